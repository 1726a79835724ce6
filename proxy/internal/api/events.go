package api

import (
	"encoding/json"
	"fmt"
	"net/http"
	"time"
)

// heartbeatInterval keeps whatever lies between the page and the proxy from closing a quiet stream.
const heartbeatInterval = 25 * time.Second

func (s server) streamEvents(w http.ResponseWriter, r *http.Request) error {
	changes := s.storage.Watch(r.Context())
	w.Header().Set("Content-Type", "text/event-stream")
	send := func(text string) bool {
		_, err := fmt.Fprint(w, text, "\n\n")
		return err == nil && http.NewResponseController(w).Flush() == nil
	}
	for next := "retry: 1000"; send(next); {
		select {
		case change, watching := <-changes:
			if !watching {
				return nil
			}
			data, _ := json.Marshal(change)
			next = "data: " + string(data)
		case <-time.After(heartbeatInterval):
			next = ":"
		}
	}
	return nil
}
