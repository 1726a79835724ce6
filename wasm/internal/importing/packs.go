package importing

import (
	"sync"

	"boardwise/core/language"
	"boardwise/core/message"
	"boardwise/wasm/internal/rpc"
)

// shelf keeps the language packs that the module has parsed. They come from the page, one when first needed.
type shelf struct {
	guard sync.Mutex
	packs map[string]*language.Pack
}

// pack returns a language's pack for the import of a file. The import waits for it, so nothing is read again.
func (s *shelf) pack(call rpc.Call, file, code string) (*language.Pack, error) {
	s.guard.Lock()
	defer s.guard.Unlock()
	if pack := s.packs[code]; pack != nil {
		return pack, nil
	}
	call.Progress(rpc.Progress{Stage: "language"})
	data, ok := call.Fetch(code)
	if !ok {
		return nil, message.Fail("pack.not-fetched", message.Args{"file": file})
	}
	pack, err := language.Load(data)
	if err != nil {
		return nil, message.Fail("pack.not-usable", message.Args{"file": file})
	}
	s.packs[code] = pack
	call.Progress(rpc.Progress{Stage: "extracting"})
	return pack, nil
}
