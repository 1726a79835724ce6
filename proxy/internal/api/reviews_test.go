package api

import (
	"context"
	"encoding/json"
	"net/url"
	"os"
	"testing"
	"time"

	"boardwise/core/review"
	"boardwise/core/scene"
	"boardwise/proxy/internal/store"
)

func TestReviews(t *testing.T) {
	reviews := store.ReviewsOf(t.TempDir())
	c := client{t, New(nil, nil, Project{Reviews: reviews}, Settings{}, time.Now)}
	world := review.World{Now: time.Date(2026, 3, 19, 14, 30, 0, 0, time.UTC)}
	first, err := review.Start(review.Opening{Topic: "Закупка"}, world)
	if err != nil {
		t.Fatal(err)
	}
	second, err := review.Next(first.State, review.Answer{Prompt: first.Prompt.ID, Automatic: true}, world)
	if err != nil {
		t.Fatal(err)
	}
	saving := func(replaces string, files ...review.File) string {
		body, _ := json.Marshal(map[string]any{"files": files, "replaces": replaces})
		return string(body)
	}
	address, version := "/api/reviews/"+url.PathEscape(first.ID), store.VersionOf([]byte(first.State))

	c.expect(200, "[]", "GET /api/reviews", "")
	c.expect(404, store.ReviewMissing, "GET "+address, "")
	c.expect(200, version, "PUT "+address, saving("", first.Files...))
	c.expect(412, store.ReviewConflict, "PUT "+address, saving("", second.Files...))
	c.expect(422, "state.json", "PUT "+address, saving(version, review.File{Path: "state.json", Content: "{}"}))
	c.expect(400, store.StateNotLast, "PUT "+address, saving(version))
	c.expect(400, store.BadReviewID, "PUT /api/reviews/notes", saving("", first.Files...))
	c.expect(200, version, "GET "+address, "")
	c.expect(200, "folder", "PUT "+address, saving(version, second.Files...))
	c.expect(412, store.ReviewConflict, "PUT "+address, saving(version, first.Files...))
	c.expect(200, second.Files[0].Content, "GET "+address+"/files/discussion.md", "")
	c.expect(404, store.ReviewMissing, "GET "+address+"/files/handoff.json", "")
	c.expect(400, store.BadReviewPath, "GET "+address+"/files/..%2Fother", "")

	if err := os.Mkdir(reviews.Path("ANL-damaged"), 0o777); err != nil {
		t.Fatal(err)
	}
	c.expect(200, `[{"id":"`+first.ID+`","topic":"Закупка"`, "GET /api/reviews", "")
	c.expect(200, `"damaged":true`, "GET /api/reviews", "")
}

func TestReviewsFollowARenamedBoard(t *testing.T) {
	reviews := store.ReviewsOf(t.TempDir())
	c := client{t, New(store.At(t.TempDir()), nil, Project{Reviews: reviews, BoardsDir: "boards"}, Settings{}, time.Now)}
	started := func(topic, file string) string {
		turn, err := review.Start(review.Opening{Topic: topic}, review.World{Board: scene.New(), BoardName: "Orders", BoardFile: file})
		if err == nil {
			_, err = reviews.Save(turn.ID, turn.Files, "")
		}
		if err != nil {
			t.Fatal(err)
		}
		return "GET /api/reviews/" + turn.ID + "/files/state.json"
	}
	own, namesake := started("Own", "boards/Orders.excalidraw"), started("Namesake", "drafts/Orders.excalidraw")
	c.create("Orders")
	c.create("Taken")
	c.expect(409, store.NameTaken, "POST /api/boards/Orders/rename", `{"name":"Taken"}`)
	c.expect(200, `"board": "Orders"`, own, "")
	c.expect(200, "Заказы", "POST /api/boards/Orders/rename", `{"name":"Заказы"}`)
	c.expect(200, `"topic":"Own","board":"Заказы"`, "GET /api/reviews", "")
	c.expect(200, `"board_file": "boards/Заказы.excalidraw"`, own, "")
	c.expect(200, `"board": "Orders"`, namesake, "")
}

func TestProjectAndSearch(t *testing.T) {
	project := Project{BoardsDir: "boards", Read: func() (*review.Project, error) { return &review.Project{Skipped: 2}, nil }}
	c := client{t, New(nil, nil, project, Settings{}, time.Now)}
	c.expect(200, `{"boardsDir":"boards","files":[],"skipped":2}`, "GET /api/project", "")
	c.expect(503, searchNotConfigured, "POST /api/search", `{"query":"refunds"}`)

	project.Search = func(_ context.Context, query string) review.Search { return review.Search{Query: query, Body: "{}"} }
	c = client{t, New(nil, nil, project, Settings{}, time.Now)}
	c.expect(200, `"search":true`, "GET /api/settings", "")
	c.expect(400, badRequest, "POST /api/search", `{"query":" "}`)
	c.expect(200, `{"query":"refunds","body":"{}"}`, "POST /api/search", `{"query":"refunds"}`)
}
