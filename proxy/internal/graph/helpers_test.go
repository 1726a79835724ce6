package graph

import (
	"bytes"
	"fmt"
	"io"
	"net"
	"strings"
	"sync"
	"testing"
	"time"

	"boardwise/core/knowledge"
	"boardwise/proxy/internal/neo4jtest"
)

type properties = map[string]any

func emptyServer(t testing.TB) *neo4jtest.Server {
	t.Helper()
	server := neo4jtest.Shared(t)
	server.Clear()
	return server
}

// open gives a handle that is patient with a server on a busy machine.
func open(t testing.TB, server *neo4jtest.Server, uri string) *DB {
	db := Open(Config{URI: uri, User: server.User, Password: server.Password})
	db.reading = db.writing
	t.Cleanup(func() { db.Close() })
	return db
}

func write(t testing.TB, db *DB, writes knowledge.Writes) {
	t.Helper()
	if err := db.Update(t.Context(), fixed(writes)); err != nil {
		t.Fatal(err)
	}
}

func fixed(writes knowledge.Writes) func(knowledge.Reader) (knowledge.Writes, error) {
	return func(knowledge.Reader) (knowledge.Writes, error) { return writes, nil }
}

func read(t testing.TB, db *DB, query knowledge.Query) *knowledge.View {
	t.Helper()
	view, err := db.Read(t.Context(), query)
	if err != nil {
		t.Fatal(err)
	}
	return view
}

func count(server *neo4jtest.Server, match string) int {
	return int(server.Run("MATCH "+match+" RETURN count(*) AS n", nil)[0]["n"].(int64))
}

func dropSchema(server *neo4jtest.Server) {
	for _, kind := range [][2]string{{"CONSTRAINT", "CONSTRAINTS"}, {"INDEX", "RANGE INDEXES"}} {
		for _, row := range server.Run("SHOW "+kind[1]+" YIELD name", nil) {
			server.Run(fmt.Sprintf("DROP %s %s", kind[0], row["name"]), nil)
		}
	}
}

func ref(label, id string) knowledge.Ref { return knowledge.Ref{Label: label, ID: id} }

func step(id string) knowledge.Ref { return ref(knowledge.LabelStep, id) }

// chain is a process of so many steps in a row, each with a performer and a document.
func chain(id string, steps int) (writes knowledge.Writes, query knowledge.Query) {
	process, role := ref(knowledge.LabelProcess, id), ref(knowledge.LabelRole, "ROL-"+id)
	writes.Put = []knowledge.Node{{Ref: process}, {Ref: role}}
	query.Processes = []string{id}
	for i := range steps {
		this, document := step(fmt.Sprintf("%s-S%02d", id, i+1)), ref(knowledge.LabelDocument, fmt.Sprintf("OBJ-%s-%d", id, i/10))
		writes.Put = append(writes.Put, knowledge.Node{Ref: this, Properties: properties{"function_name": fmt.Sprint("Check form ", i)}}, knowledge.Node{Ref: document})
		writes.Link = append(writes.Link,
			knowledge.Link{Type: knowledge.HasStep, From: process, To: this, Properties: properties{"order": i + 1}},
			knowledge.Link{Type: knowledge.PerformedBy, From: this, To: role},
			knowledge.Link{Type: knowledge.Reads, From: this, To: document})
		if i > 0 {
			writes.Link = append(writes.Link, knowledge.Link{Type: knowledge.NextStep, From: step(query.IDs[i-1]), To: this})
		}
		query.IDs = append(query.IDs, this.ID)
	}
	return writes, query
}

// How Bolt's messages start.
var runMessage, commitMessage = []byte{0xb3, 0x10}, []byte{0x00, 0x02, 0xb0, 0x12}

// relay stands between a client and the server, and keeps what the client sends.
type relay struct {
	uri   string
	mutex sync.Mutex
	sent  []byte
}

// newRelay shows pass each piece that a client sends. From the first that it refuses, that connection is silent.
func newRelay(t *testing.T, server *neo4jtest.Server, pass func(piece []byte) bool) *relay {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { listener.Close() })
	r := &relay{uri: "bolt://" + listener.Addr().String()}
	go func() {
		for {
			client, err := listener.Accept()
			if err != nil {
				return
			}
			go r.carry(client, strings.TrimPrefix(server.URI, "bolt://"), pass)
		}
	}()
	return r
}

func (r *relay) carry(client net.Conn, address string, pass func([]byte) bool) {
	defer client.Close()
	upstream, err := net.DialTimeout("tcp", address, time.Minute)
	if err != nil {
		return
	}
	defer upstream.Close()
	go func() {
		_, _ = io.Copy(client, upstream)
		client.Close()
	}()
	buffer := make([]byte, 1<<16)
	for {
		n, err := client.Read(buffer)
		if err != nil {
			return
		}
		r.mutex.Lock()
		r.sent = append(r.sent, buffer[:n]...)
		r.mutex.Unlock()
		if pass != nil && !pass(buffer[:n]) {
			_, _ = io.Copy(io.Discard, client)
			return
		}
		_, _ = upstream.Write(buffer[:n])
	}
}

// tally counts the statements and commits since it was last called.
func (r *relay) tally() (statements, commits int) {
	r.mutex.Lock()
	defer r.mutex.Unlock()
	statements, commits = bytes.Count(r.sent, runMessage), bytes.Count(r.sent, commitMessage)
	r.sent = nil
	return statements, commits
}
