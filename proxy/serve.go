package main

import (
	"cmp"
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"net"
	"net/http"
	"net/url"
	"os"
	"os/exec"
	"os/signal"
	"runtime"
	"strconv"
	"syscall"
	"time"

	"boardwise/core/message"
	"boardwise/proxy/internal/api"
	"boardwise/proxy/internal/guard"
	"boardwise/proxy/internal/page"
)

const (
	// shutdownGrace is how long saves under way get to finish.
	shutdownGrace = 5 * time.Second
	// windowsAddressInUse is WSAEADDRINUSE, which package syscall does not name.
	windowsAddressInUse = syscall.Errno(10048)
)

type serveCommand struct {
	Addr   string `placeholder:"HOST:PORT"`
	NoOpen bool
	Token  string `env:"BOARDWISE_TOKEN" placeholder:"TOKEN"`
}

func (c *serveCommand) Run(env *environment) error {
	addr := cmp.Or(c.Addr, "127.0.0.1:"+strconv.Itoa(env.Port))
	listener, err := listen(addr)
	if err != nil {
		return err
	}
	policy, link := access(addr, listener.Addr().(*net.TCPAddr), c.Token)
	site := page.Embedded()
	routes := http.NewServeMux()
	routes.Handle("/", site)
	routes.Handle("/api/", api.New(env.boards, env.graph, env.servedProject(),
		api.Settings{Version: version, BoardsDir: env.BoardsDir, Timezone: env.Timezone, Rules: env.Rules}, env.Now))

	interrupted, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	defer stop()
	_, _ = fmt.Fprintln(env.stdout, env.lang.Text("proxy.serving", message.Args{"url": link}))
	env.tell("proxy.serving-from", message.Args{"dir": env.BoardsDir})
	if err := site.Check(); err != nil {
		_, _ = fmt.Fprintln(env.stderr, env.lang.Explain(err))
	} else if !c.NoOpen {
		go func() {
			if openBrowser(link) != nil {
				env.tell("proxy.cannot-open-browser", nil)
			}
		}()
	}
	return serveUntil(interrupted, listener, policy.Wrap(routes))
}

func listen(addr string) (net.Listener, error) {
	listener, err := net.Listen("tcp", addr)
	switch {
	case errors.Is(err, syscall.EADDRINUSE) || errors.Is(err, windowsAddressInUse):
		return nil, message.Fail("proxy.port-busy", message.Args{"addr": addr})
	case err != nil:
		return nil, message.Fail("proxy.cannot-listen", message.Args{"addr": addr, "cause": err})
	}
	return listener, nil
}

// access returns who is admitted at the address that was asked for and then bound, and the link that lets them in.
func access(asked string, bound *net.TCPAddr, token string) (guard.Policy, string) {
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

func serveUntil(ctx context.Context, listener net.Listener, handler http.Handler) error {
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

func openBrowser(link string) error {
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
