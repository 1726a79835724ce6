// Package reply writes the proxy's HTTP answers: JSON, and failures in the reader's language.
package reply

import (
	"encoding/json"
	"errors"
	"io"
	"net/http"
	"strings"

	"golang.org/x/text/language"

	"boardwise/core/message"
)

// JSON answers with a value.
func JSON(w http.ResponseWriter, status int, value any) {
	w.Header().Set("Content-Type", "application/json")
	w.WriteHeader(status)
	_ = json.NewEncoder(w).Encode(value) // it fails only when the client has gone
}

// Error answers with a failure: as JSON to the API's callers, and as plain text to someone opening a page.
func Error(w http.ResponseWriter, r *http.Request, status int, err error) {
	text := LangOf(r).Explain(err)
	w.Header().Set("Cache-Control", "no-store")
	if !strings.HasPrefix(r.URL.Path, "/api/") {
		w.Header().Set("Content-Type", "text/plain; charset=utf-8")
		w.WriteHeader(status)
		_, _ = io.WriteString(w, text+"\n")
		return
	}
	JSON(w, status, map[string]any{"error": map[string]string{"code": Code(err), "message": text}})
}

// Code is the failure's catalogue key.
func Code(err error) string {
	if known, ok := errors.AsType[*message.Error](err); ok {
		return known.Key
	}
	return "proxy.internal"
}

// LangOf is the language that the request asks for.
func LangOf(r *http.Request) message.Lang {
	wanted, _, _ := language.ParseAcceptLanguage(r.Header.Get("Accept-Language"))
	for _, tag := range wanted {
		base, _ := tag.Base()
		if lang := message.Lang(base.String()); lang == message.English || lang == message.Russian {
			return lang
		}
	}
	return message.English
}
