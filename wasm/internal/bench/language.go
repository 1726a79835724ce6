//go:build js && wasm

package main

import (
	"boardwise/core/language"
	"boardwise/wasm/internal/rpc"
)

// analyser holds the pack that was loaded last.
type analyser struct{ pack *language.Pack }

// load reads the pack in the call's data, and reports whether it knows a word.
func (a *analyser) load(call rpc.Call, word string) (known bool, err error) {
	if a.pack, err = language.Load(call.Data); err != nil {
		return false, err
	}
	readings := a.pack.Readings(word)
	return len(readings) > 0 && !readings[0].Traits.Has(language.Guessed), nil
}

// analyse counts the tokens that get a tag and a relation.
func (a *analyser) analyse(_ rpc.Call, sentences []string) (int, error) {
	count := 0
	for _, sentence := range sentences {
		for _, token := range a.pack.Tag(sentence).Parse() {
			if token.Tag != "" && token.Rel != "" {
				count++
			}
		}
	}
	return count, nil
}
