package guard

import (
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
)

const admitted = http.StatusNoContent

// ask hands the guard a request in memory, with an optional "Name: value" header.
func ask(policy Policy, target, header string) *httptest.ResponseRecorder {
	request := httptest.NewRequest(http.MethodGet, target, nil)
	if name, value, found := strings.Cut(header, ": "); found {
		request.Header.Set(name, value)
	}
	answer := httptest.NewRecorder()
	policy.Wrap(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) { w.WriteHeader(admitted) })).ServeHTTP(answer, request)
	return answer
}

var remote = Policy{Names: []string{"boards.example"}, Remote: true, Token: "se;cret", Cookie: "boardwise-80"}

func TestWhoIsAdmitted(t *testing.T) {
	const api, bearer = "http://127.0.0.1:80/api/boards", "Authorization: Bearer se;cret"
	for _, c := range []struct {
		policy         Policy
		target, header string
		want           int
	}{
		{Policy{}, api, "", admitted},
		{Policy{}, "http://LOCALHOST:9000/", "", admitted},
		{Policy{}, "http://[::1]:80/", "", admitted},
		{Policy{}, "http://other.example/", "", 403},
		{Policy{}, "http://localhost.other.example/", "", 403},
		{Policy{}, "http://192.0.2.7/", "", 403},
		{Policy{}, api, "Origin: http://127.0.0.1:80", admitted},
		{Policy{}, api, "Origin: http://127.0.0.1:81", 403},
		{Policy{}, api, "Origin: http://other.example", 403},
		{Policy{}, api, "Origin: null", 403},
		{Policy{}, api, "Sec-Fetch-Site: cross-site", 403},
		{Policy{}, "http://127.0.0.1/", "Sec-Fetch-Site: cross-site", admitted},
		{remote, api, "", 401},
		{remote, "http://boards.example/?token=wrong", "", 401},
		{remote, api, "Cookie: boardwise-80=wrong", 401},
		{remote, api, "Authorization: Bearer ", 401},
		{remote, "http://boards.example/", bearer, admitted},
		{remote, "http://192.0.2.7/", bearer, admitted},
		{remote, "http://other.example/", bearer, 403},
	} {
		if got := ask(c.policy, c.target, c.header); got.Code != c.want {
			t.Errorf("%+v, %s, %q: got %d, want %d", c.policy, c.target, c.header, got.Code, c.want)
		}
	}
}

func TestTokenIsExchangedForACookie(t *testing.T) {
	answer := ask(remote, "http://boards.example/?board=a&token=se%3Bcret", "")
	cookie, err := http.ParseSetCookie(answer.Header().Get("Set-Cookie"))
	if err != nil || !cookie.HttpOnly || answer.Code != http.StatusSeeOther || answer.Header().Get("Location") != "/?board=a" {
		t.Fatalf("got %d %v", answer.Code, answer.Header())
	}
	if got := ask(remote, "http://boards.example/api/boards", "Cookie: "+cookie.Name+"="+cookie.Value); got.Code != admitted {
		t.Errorf("with the cookie: %d", got.Code)
	}
}

func TestPolicyNamesNoOtherOriginAndNoInlineScript(t *testing.T) {
	policy := ask(Policy{}, "http://localhost/", "").Header().Get("Content-Security-Policy")
	if !strings.HasPrefix(policy, "default-src 'none'; script-src 'self' 'wasm-unsafe-eval';") ||
		strings.Contains(policy, "*") || strings.Contains(policy, "http") {
		t.Errorf("got %s", policy)
	}
}
