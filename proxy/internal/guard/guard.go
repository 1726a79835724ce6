// Package guard decides who may talk to the proxy, and what its page may load.
package guard

import (
	"crypto/subtle"
	"net/http"
	"net/netip"
	"net/url"
	"slices"
	"strings"

	"boardwise/core/message"
	"boardwise/proxy/internal/reply"
)

// Excalidraw sets inline styles, and holds images and exported fonts as data: and blob: URLs.
const contentSecurityPolicy = "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; worker-src 'self'; " +
	"style-src 'self' 'unsafe-inline'; img-src 'self' data: blob:; font-src 'self' data:; " +
	"connect-src 'self' data: blob:; manifest-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"

// Policy says how the proxy is reached. The zero value admits loopback names alone, with no token.
type Policy struct {
	// Names are the host names, besides localhost, that mean this proxy.
	Names []string
	// Remote admits any IP address as the host. Unlike a name, an address cannot be pointed here by a stranger.
	Remote bool
	// Token, if set, is required of every request.
	Token string
	// Cookie names the cookie that carries the token. Cookies are shared by all the ports of a host.
	Cookie string
}

// Wrap refuses what the policy does not admit, and adds the security headers to every answer.
func (p Policy) Wrap(next http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		header := w.Header()
		header.Set("Content-Security-Policy", contentSecurityPolicy)
		header.Set("X-Content-Type-Options", "nosniff")
		header.Set("Referrer-Policy", "same-origin")
		header.Set("Cross-Origin-Opener-Policy", "same-origin")
		header.Set("Cross-Origin-Resource-Policy", "same-origin")
		switch {
		case !p.knowsHost(r.Host):
			reply.Error(w, r, http.StatusForbidden, message.Fail("proxy.foreign-host", message.Args{"host": r.Host}))
		case fromAnotherSite(r):
			reply.Error(w, r, http.StatusForbidden, message.Fail("proxy.foreign-origin", nil))
		case p.Token == "":
			next.ServeHTTP(w, r)
		case r.Method == http.MethodGet && r.URL.Path == "/" && p.isToken(r.URL.Query().Get("token")):
			p.exchangeToken(w, r)
		case p.carriesToken(r):
			next.ServeHTTP(w, r)
		default:
			header.Set("WWW-Authenticate", "Bearer")
			reply.Error(w, r, http.StatusUnauthorized, message.Fail("proxy.token-required", nil))
		}
	})
}

func (p Policy) knowsHost(hostAndPort string) bool {
	host := (&url.URL{Host: hostAndPort}).Hostname()
	if address, err := netip.ParseAddr(host); err == nil {
		return address.IsLoopback() || p.Remote
	}
	isHost := func(name string) bool { return name != "" && strings.EqualFold(name, host) }
	return isHost("localhost") || slices.ContainsFunc(p.Names, isHost)
}

// fromAnotherSite lets another site link to the page, and nothing more.
func fromAnotherSite(r *http.Request) bool {
	if origin := r.Header.Get("Origin"); origin != "" {
		return !strings.EqualFold(origin, "http://"+r.Host) && !strings.EqualFold(origin, "https://"+r.Host)
	}
	site := r.Header.Get("Sec-Fetch-Site")
	return (site == "cross-site" || site == "same-site") && r.URL.Path != "/"
}

func (p Policy) isToken(offered string) bool {
	return subtle.ConstantTimeCompare([]byte(offered), []byte(p.Token)) == 1
}

func (p Policy) carriesToken(r *http.Request) bool {
	if bearer, found := strings.CutPrefix(r.Header.Get("Authorization"), "Bearer "); found {
		return p.isToken(bearer)
	}
	cookie, err := r.Cookie(p.Cookie)
	if err != nil {
		return false
	}
	offered, err := url.QueryUnescape(cookie.Value)
	return err == nil && p.isToken(offered)
}

// exchangeToken moves the token from the address bar to a cookie that scripts cannot read.
func (p Policy) exchangeToken(w http.ResponseWriter, r *http.Request) {
	http.SetCookie(w, &http.Cookie{
		Name: p.Cookie, Value: url.QueryEscape(p.Token), Path: "/", HttpOnly: true, SameSite: http.SameSiteLaxMode,
	})
	query := r.URL.Query()
	query.Del("token")
	w.Header().Set("Cache-Control", "no-store")
	http.Redirect(w, r, (&url.URL{Path: "/", RawQuery: query.Encode()}).String(), http.StatusSeeOther)
}
