package serving

import (
	"net"
	"regexp"
	"strings"
	"testing"
)

func TestOnlyLoopbackGoesWithoutAToken(t *testing.T) {
	for _, c := range []struct{ asked, bound, token, link string }{
		{"127.0.0.1:0", "127.0.0.1", "", `^http://127\.0\.0\.1:80$`},
		{"[::1]:80", "::1", "", `^http://\[::1\]:80$`},
		{"localhost:80", "127.0.0.1", "a b", `^http://localhost:80/\?token=a\+b$`},
		{":80", "::", "", `^http://127\.0\.0\.1:80/\?token=\w{26}$`},
		{"boards.example:80", "192.0.2.7", "", `^http://boards\.example:80/\?token=\w{26}$`},
	} {
		policy, link := Access(c.asked, &net.TCPAddr{IP: net.ParseIP(c.bound), Port: 80}, c.token)
		if !regexp.MustCompile(c.link).MatchString(link) || (policy.Token != "") != strings.Contains(link, "token") {
			t.Errorf("%s gives %s and %+v, want %s", c.asked, link, policy, c.link)
		}
	}
}
