// Package packs embeds the language packs. The WebAssembly modules do not use it: the page fetches a
// pack only when it meets its language.
package packs

import (
	_ "embed"
	"sync"

	"boardwise/core/language"
	"boardwise/core/message"
)

var (
	//go:embed en.pack
	english []byte
	//go:embed ru.pack
	russian []byte

	loaders = map[string]func() (*language.Pack, error){"en": once(english), "ru": once(russian)}
)

func once(data []byte) func() (*language.Pack, error) {
	return sync.OnceValues(func() (*language.Pack, error) { return language.Load(data) })
}

// Load returns the pack for "en" or "ru", reading it on first use.
func Load(code string) (*language.Pack, error) {
	if load, ok := loaders[code]; ok {
		return load()
	}
	return nil, message.Fail("language.no-pack", message.Args{"language": code})
}
