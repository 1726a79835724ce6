package main

import (
	"cmp"
	"context"
	"fmt"
	"net"
	"net/http"
	"os"
	"os/signal"
	"strconv"
	"syscall"

	"boardwise/core/message"
	"boardwise/core/review"
	"boardwise/proxy/internal/api"
	"boardwise/proxy/internal/page"
	"boardwise/proxy/internal/project"
	"boardwise/proxy/internal/search"
	"boardwise/proxy/internal/serving"
	"boardwise/proxy/internal/store"
)

type serveCommand struct {
	Addr   string `placeholder:"HOST:PORT"`
	NoOpen bool
	Token  string `env:"BOARDWISE_TOKEN" placeholder:"TOKEN"`
}

func (c *serveCommand) Run(env *environment) error {
	addr := cmp.Or(c.Addr, "127.0.0.1:"+strconv.Itoa(env.Port))
	listener, err := serving.Listen(addr)
	if err != nil {
		return err
	}
	policy, link := serving.Access(addr, listener.Addr().(*net.TCPAddr), c.Token)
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
			if serving.OpenBrowser(link) != nil {
				env.tell("proxy.cannot-open-browser", nil)
			}
		}()
	}
	return serving.Until(interrupted, listener, policy.Wrap(routes))
}

// servedProject gives the page's reviews what the command's have.
func (env *environment) servedProject() api.Project {
	root := project.Root()
	served := api.Project{
		Reviews: store.ReviewsOf(root), BoardsDir: relativeTo(root, env.BoardsDir),
		Read: func() (*review.Project, error) { return project.Read(root) },
	}
	if env.SearchURL != "" {
		served.Search = func(ctx context.Context, query string) review.Search { return search.Ask(ctx, env.SearchURL, query) }
	}
	return served
}
