package search

import (
	"context"
	"io"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
	"time"

	"boardwise/core/review"
)

const results = `{"results":[{"url":"https://example.org/a","title":"A","content":"B"}]}`

func serve(t *testing.T, handler http.HandlerFunc) *httptest.Server {
	server := httptest.NewServer(handler)
	t.Cleanup(server.Close)
	return server
}

func answering(status int, body string) http.HandlerFunc {
	return func(w http.ResponseWriter, _ *http.Request) {
		w.WriteHeader(status)
		_, _ = io.WriteString(w, body)
	}
}

func TestTheQueryIsSentAsItIs(t *testing.T) {
	const query = "закупки & best practices"
	server := serve(t, func(w http.ResponseWriter, r *http.Request) {
		if r.URL.Path != "/searx/search" || r.FormValue("q") != query || r.FormValue("format") != "json" {
			t.Errorf("asked for %s", r.URL)
		}
		answering(http.StatusOK, results)(w, r)
	})
	for _, path := range []string{"/searx", "/searx/", "/searx/search"} {
		if got := Ask(t.Context(), server.URL+path, query); got != (review.Search{Query: query, Body: results}) {
			t.Errorf("%s: %+v", path, got)
		}
	}
}

func TestReplies(t *testing.T) {
	other := serve(t, func(http.ResponseWriter, *http.Request) { t.Error("the query went to another service") })
	for failure, handler := range map[string]http.HandlerFunc{
		"":           answering(http.StatusOK, `{"results":[]}`),
		"malformed":  answering(http.StatusOK, "<html>"),
		"forbidden":  answering(http.StatusForbidden, ""),
		"status 429": answering(http.StatusTooManyRequests, ""),
		"large":      answering(http.StatusOK, strings.Repeat(" ", sizeLimit)+results),
		"redirected": http.RedirectHandler(other.URL, http.StatusFound).ServeHTTP,
	} {
		if got := Ask(t.Context(), serve(t, handler).URL, "q"); got.Failure != failure || (got.Body == "") != (failure != "") {
			t.Errorf("want %q, got %+v", failure, got)
		}
	}
}

func TestASlowServiceIsLeft(t *testing.T) {
	server := serve(t, func(_ http.ResponseWriter, r *http.Request) { <-r.Context().Done() })
	ctx, cancel := context.WithTimeout(t.Context(), 50*time.Millisecond)
	defer cancel()
	if got := Ask(ctx, server.URL, "q"); got.Failure != "slow" {
		t.Errorf("%+v", got)
	}
}

func TestAServiceThatHangsUp(t *testing.T) {
	server := serve(t, func(http.ResponseWriter, *http.Request) { panic(http.ErrAbortHandler) })
	if got := Ask(t.Context(), server.URL, "q"); got.Failure != "unreachable" {
		t.Errorf("%+v", got)
	}
}

func TestNothingIsSentWithoutAnAddressAndAQuery(t *testing.T) {
	server := serve(t, func(http.ResponseWriter, *http.Request) { t.Error("a request was sent") })
	for failure, got := range map[string]review.Search{
		"unset":   Ask(t.Context(), "", "q"),
		"blank":   Ask(t.Context(), server.URL, " "),
		"address": Ask(t.Context(), strings.TrimPrefix(server.URL, "http://"), "q"),
	} {
		if got.Failure != failure {
			t.Errorf("want %q, got %+v", failure, got)
		}
	}
}
