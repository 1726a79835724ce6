package main

import (
	"context"
	"path/filepath"

	"boardwise/core/review"
	"boardwise/proxy/internal/api"
	"boardwise/proxy/internal/project"
	"boardwise/proxy/internal/search"
	"boardwise/proxy/internal/store"
)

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

// relativeTo leaves a path absolute if there is no way to it from the root.
func relativeTo(root, path string) string {
	if absolute, err := filepath.Abs(path); err == nil {
		path = absolute
	}
	if relative, err := filepath.Rel(root, path); err == nil {
		path = relative
	}
	return filepath.ToSlash(path)
}
