// Package packs embeds the language packs. The WebAssembly modules do not use it: the page fetches a
// pack only when it meets its language.
package packs

import (
	"embed"
	"sync"

	"boardwise/core/language"
	"boardwise/core/message"
)

// files is a file system rather than byte slices so that the linker shares it with the page's copy.
//
//go:embed *.pack
var files embed.FS

var loaders = map[string]func() (*language.Pack, error){"en": once("en.pack"), "ru": once("ru.pack")}

func once(name string) func() (*language.Pack, error) {
	return sync.OnceValues(func() (*language.Pack, error) {
		data, err := files.ReadFile(name)
		if err != nil {
			return nil, err
		}
		return language.Load(data)
	})
}

// Load returns the pack for "en" or "ru", reading it on first use.
func Load(code string) (*language.Pack, error) {
	if load, ok := loaders[code]; ok {
		return load()
	}
	return nil, message.Fail("language.no-pack", message.Args{"language": code})
}
