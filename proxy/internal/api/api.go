// Package api is the HTTP API of docs/api.md: a plain handler over a storage interface.
package api

import (
	"context"
	"errors"
	"net/http"
	"time"

	"boardwise/core/message"
	"boardwise/proxy/internal/reply"
	"boardwise/proxy/internal/store"
	"boardwise/proxy/internal/syncing"
)

// Storage is all that the API needs of a host. store.Folder documents each method.
type Storage interface {
	List() ([]store.Board, error)
	Read(name string) (data []byte, version string, err error)
	Save(name string, data []byte, replaces string) (version string, err error)
	Rename(name, newName string) error
	Delete(name string, now time.Time) (id string, err error)
	Trash() ([]store.Trashed, error)
	Restore(id string) (name string, err error)
	LatestSnapshot(board string) (store.Snapshot, error)
	AddSnapshot(board string, data []byte, now time.Time) (name string, err error)
	SaveReport(board string, markdown []byte, now time.Time) (path string, err error)
	Versions(board string) ([]store.Version, error)
	ReadVersion(board, id string) ([]byte, error)
	KeepVersion(board string, data []byte, reason, name string, now time.Time) (store.Version, error)
	KeepBeforeSave(board string, now time.Time) error
	NameVersion(board, id, name string) (store.Version, error)
	DeleteVersion(board, id string) error
	SyncOf(board string) *store.Sync
	syncing.States
	RecordPull(board, hash string, now time.Time) error
	RecordSyncedContent(board, hash string) error
	ReadSource(id string) ([]byte, error)
	AddSource(id string, data []byte) error
	Watch(ctx context.Context) <-chan store.Change
}

// Settings is what the page may know of the settings.
type Settings struct {
	Version   string            `json:"version"`
	BoardsDir string            `json:"boardsDir"`
	Timezone  string            `json:"timezone"`
	Rules     map[string]string `json:"rules"`
	// Graph says that one is configured. New sets it.
	Graph bool `json:"graph"`
	// Search says that a search service is configured. New sets it.
	Search bool `json:"search"`
}

const (
	badRequest      = "proxy.bad-request"
	noSuchAddress   = "proxy.no-such-address"
	versionRequired = "proxy.version-required"
)

var statuses = map[string]int{
	badRequest:            http.StatusBadRequest,
	noSuchAddress:         http.StatusNotFound,
	versionRequired:       http.StatusPreconditionRequired,
	requestTooLarge:       http.StatusRequestEntityTooLarge,
	tooManyObjects:        http.StatusUnprocessableEntity,
	tooDeep:               http.StatusUnprocessableEntity,
	store.BadName:         http.StatusBadRequest,
	store.BoardMissing:    http.StatusNotFound,
	store.TrashMissing:    http.StatusNotFound,
	store.BadSourceID:     http.StatusBadRequest,
	store.SourceMissing:   http.StatusNotFound,
	store.SourceDamaged:   http.StatusUnprocessableEntity,
	store.SourceNewer:     http.StatusUnprocessableEntity,
	store.BadBaseline:     http.StatusBadRequest,
	store.BaselineTaken:   http.StatusConflict,
	store.VersionMissing:  http.StatusNotFound,
	store.HistoryDamaged:  http.StatusUnprocessableEntity,
	store.HistoryNewer:    http.StatusUnprocessableEntity,
	store.NameTaken:       http.StatusConflict,
	store.Conflict:        http.StatusPreconditionFailed,
	store.ReadOnly:        http.StatusUnprocessableEntity,
	store.TooLarge:        http.StatusRequestEntityTooLarge,
	store.MetaDamaged:     http.StatusUnprocessableEntity,
	syncing.PlanChanged:   http.StatusConflict,
	syncing.NotConfigured: http.StatusServiceUnavailable,
	"graph.off":           http.StatusServiceUnavailable,
	"graph.hung":          http.StatusServiceUnavailable,
	"graph.password":      http.StatusServiceUnavailable,
	"graph.failed":        http.StatusServiceUnavailable,
	store.BadReviewID:     http.StatusBadRequest,
	store.BadReviewPath:   http.StatusBadRequest,
	store.StateNotLast:    http.StatusBadRequest,
	store.ReviewMissing:   http.StatusNotFound,
	store.ReviewConflict:  http.StatusPreconditionFailed,
	searchNotConfigured:   http.StatusServiceUnavailable,
	store.LinkOutside:     http.StatusForbidden,
}

type server struct {
	storage  Storage
	graph    syncing.Graph
	project  Project
	settings Settings
	now      func() time.Time
}

// New returns the handler of /api/. The graph is nil if none is configured. The clock dates snapshots,
// versions, reports, syncs and deletions.
func New(storage Storage, graph syncing.Graph, project Project, settings Settings, now func() time.Time) http.Handler {
	settings.Graph, settings.Search = graph != nil, project.Search != nil
	s := server{storage: storage, graph: graph, project: project, settings: settings, now: now}
	mux := http.NewServeMux()
	for pattern, handler := range s.routes() {
		mux.Handle(pattern, handler)
	}
	mux.Handle("/", endpoint(func(_ http.ResponseWriter, r *http.Request) error {
		return message.Fail(noSuchAddress, message.Args{"address": r.Method + " " + r.URL.Path})
	}))
	return mux
}

func (s server) routes() map[string]endpoint {
	return map[string]endpoint{
		"GET /api/settings":                       s.getSettings,
		"GET /api/boards":                         s.listBoards,
		"GET /api/boards/{name}":                  s.getBoard,
		"PUT /api/boards/{name}":                  s.putBoard,
		"DELETE /api/boards/{name}":               s.deleteBoard,
		"POST /api/boards/{name}/rename":          s.renameBoard,
		"GET /api/boards/{name}/snapshots/latest": s.latestSnapshot,
		"POST /api/boards/{name}/snapshots":       s.addSnapshot,
		"POST /api/boards/{name}/reports":         s.saveReport,
		"GET /api/boards/{name}/history":          s.listVersions,
		"POST /api/boards/{name}/history":         s.keepVersion,
		"GET /api/boards/{name}/history/{id}":     s.getVersion,
		"PATCH /api/boards/{name}/history/{id}":   s.nameVersion,
		"DELETE /api/boards/{name}/history/{id}":  s.deleteVersion,
		"POST /api/boards/{name}/sync":            s.needingGraph(s.syncBoard),
		"POST /api/boards/{name}/synced":          s.markSynced,
		"POST /api/graph/view":                    s.needingGraph(s.viewGraph),
		"GET /api/sources/{name}":                 s.getSource,
		"PUT /api/sources/{name}":                 s.putSource,
		"GET /api/reviews":                        s.listReviews,
		"GET /api/reviews/{name}":                 s.getReview,
		"PUT /api/reviews/{name}":                 s.putReview,
		"GET /api/reviews/{name}/files/{path...}": s.getReviewFile,
		"GET /api/project":                        s.getProject,
		"POST /api/search":                        s.search,
		"GET /api/trash":                          s.listTrash,
		"POST /api/trash/{id}/restore":            s.restoreBoard,
		"GET /api/events":                         s.streamEvents,
	}
}

func (s server) getSettings(w http.ResponseWriter, _ *http.Request) error {
	return answer(w, s.settings, nil)
}

// endpoint either writes its answer or returns why it cannot.
type endpoint func(http.ResponseWriter, *http.Request) error

// unprocessable marks the core's refusal of a request's body.
type unprocessable struct{ error }

func (u unprocessable) Unwrap() error { return u.error }

func (e endpoint) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	w.Header().Set("Cache-Control", "no-store")
	err := e(w, r)
	if err == nil {
		return
	}
	status := http.StatusInternalServerError
	if known, ok := statuses[reply.Code(err)]; ok {
		status = known
	} else if errors.As(err, new(unprocessable)) {
		status = http.StatusUnprocessableEntity
	}
	reply.Error(w, r, status, err)
}

func answer(w http.ResponseWriter, value any, err error) error {
	if err == nil {
		reply.JSON(w, http.StatusOK, value)
	}
	return err
}
