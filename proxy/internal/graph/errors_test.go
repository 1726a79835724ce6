package graph

import (
	"bytes"
	"net"
	"strings"
	"testing"
	"time"

	"boardwise/core/knowledge"
)

func TestFailuresAreToldApart(t *testing.T) {
	server := emptyServer(t)
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	silent := newRelay(t, server, func([]byte) bool { return false })
	freezing := newRelay(t, server, func(piece []byte) bool { return !bytes.Contains(piece, runMessage) })
	listener.Close()
	closed := listener.Addr().String()
	routed := func(uri string) string { return strings.Replace(uri, "bolt", "neo4j", 1) }
	const wrong = "not-the-password"
	writes, query := chain("BP-001", 2)

	for name, c := range map[string]struct{ uri, password, database, cause string }{
		"off":                 {"bolt://" + closed, server.Password, "", "off"},
		"off, routed":         {"neo4j://" + closed, server.Password, "", "off"},
		"silent":              {silent.uri, server.Password, "", "hung"},
		"silent, routed":      {routed(silent.uri), server.Password, "", "hung"},
		"frozen in a query":   {freezing.uri, server.Password, "", "hung"},
		"password":            {server.URI, wrong, "", "password"},
		"password, routed":    {routed(server.URI), wrong, "", "password"},
		"no such database":    {server.URI, server.Password, "absent", "other"},
		"no encryption":       {strings.Replace(server.URI, "bolt", "bolt+s", 1), server.Password, "", "other"},
		"no scheme":           {closed, server.Password, "", "other"},
		"password in the URI": {"bolt://neo4j:" + wrong + "@" + closed, wrong, "", "other"},
	} {
		t.Run(name, func(t *testing.T) {
			db := Open(Config{URI: c.uri, User: server.User, Password: c.password, Database: c.database})
			defer db.Close()
			db.reading = db.writing
			if c.cause == "hung" {
				db.reading.silence = 200 * time.Millisecond
				db.waiting, db.writing = db.reading, db.reading
			}
			_, readErr := db.Read(t.Context(), query)
			for _, err := range []error{readErr, db.Update(t.Context(), fixed(writes))} {
				if err == nil || CauseOf(err) != c.cause || strings.Contains(err.Error(), c.password) {
					t.Errorf("got %v (%s), want %s", err, CauseOf(err), c.cause)
				}
			}
		})
	}
	if readLimits.silence >= 3*time.Second {
		t.Error("a silent server must be reported within three seconds")
	}
	read(t, open(t, server, routed(server.URI)), knowledge.Query{Directory: true})
}
