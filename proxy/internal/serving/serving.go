// Package serving puts a handler on the network: its address, who is admitted there, and a clean stop.
package serving

import (
	"cmp"
	"context"
	"crypto/rand"
	"errors"
	"net"
	"net/http"
	"net/url"
	"os"
	"os/exec"
	"runtime"
	"strconv"
	"syscall"
	"time"

	"boardwise/core/message"
	"boardwise/proxy/internal/guard"
)

const (
	// shutdownGrace is how long saves under way get to finish.
	shutdownGrace = 5 * time.Second
	// windowsAddressInUse is WSAEADDRINUSE, which package syscall does not name.
	windowsAddressInUse = syscall.Errno(10048)
)

// Listen binds an address, or says why it cannot.
func Listen(addr string) (net.Listener, error) {
	listener, err := net.Listen("tcp", addr)
	switch {
	case errors.Is(err, syscall.EADDRINUSE) || errors.Is(err, windowsAddressInUse):
		return nil, message.Fail("proxy.port-busy", message.Args{"addr": addr})
	case err != nil:
		return nil, message.Fail("proxy.cannot-listen", message.Args{"addr": addr, "cause": err})
	}
	return listener, nil
}

// Access returns who is admitted at the address that was asked for and then bound, and the link that lets them in.
func Access(asked string, bound *net.TCPAddr, token string) (guard.Policy, string) {
	host, _, _ := net.SplitHostPort(asked)
	port := strconv.Itoa(bound.Port)
	policy := guard.Policy{Names: []string{host}, Remote: !bound.IP.IsLoopback(), Token: token, Cookie: "boardwise-" + port}
	if policy.Remote {
		machine, _ := os.Hostname()
		policy.Names = append(policy.Names, machine, machine+".local")
		policy.Token = cmp.Or(token, rand.Text())
	}
	if bound.IP.IsUnspecified() {
		host = "127.0.0.1"
	}
	link := url.URL{Scheme: "http", Host: net.JoinHostPort(host, port)}
	if policy.Token != "" {
		link.Path, link.RawQuery = "/", url.Values{"token": {policy.Token}}.Encode()
	}
	return policy, link.String()
}

// Until serves until the context ends, and then lets the requests under way finish.
func Until(ctx context.Context, listener net.Listener, handler http.Handler) error {
	server := &http.Server{
		Handler:           handler,
		ReadHeaderTimeout: 10 * time.Second,
		IdleTimeout:       2 * time.Minute,
		// Event streams end with this context; otherwise they would hold up the shutdown.
		BaseContext: func(net.Listener) context.Context { return ctx },
	}
	failed := make(chan error, 1)
	go func() { failed <- server.Serve(listener) }()
	select {
	case err := <-failed:
		return err
	case <-ctx.Done():
	}
	grace, cancel := context.WithTimeout(context.Background(), shutdownGrace)
	defer cancel()
	if server.Shutdown(grace) != nil {
		return server.Close()
	}
	return nil
}

// OpenBrowser shows a link in $BROWSER, or else in the system's browser.
func OpenBrowser(link string) error {
	switch {
	case os.Getenv("BROWSER") != "":
		return exec.Command(os.Getenv("BROWSER"), link).Run()
	case runtime.GOOS == "darwin":
		return exec.Command("open", link).Run()
	case runtime.GOOS == "windows":
		return exec.Command("rundll32", "url.dll,FileProtocolHandler", link).Run()
	default:
		return exec.Command("xdg-open", link).Run()
	}
}
