package main

import (
	"bytes"
	"io"
	"net"
	"os/exec"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
)

// boltCommit is a whole COMMIT message: a chunk of two bytes, a structure of no fields, the end mark.
var boltCommit = []byte{0x00, 0x02, 0xb0, 0x12, 0x00, 0x00}

// relay passes Bolt on to a server, and holds back the answer to the commit that creates a process.
type relay struct {
	uri           string
	held, release chan struct{}
	hold          func()
}

func listenLocally(t *testing.T) net.Listener {
	t.Helper()
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { listener.Close() })
	return listener
}

func holdCommit(t *testing.T, serverURI string) *relay {
	t.Helper()
	listener := listenLocally(t)
	r := &relay{uri: "bolt://" + listener.Addr().String(), held: make(chan struct{}), release: make(chan struct{})}
	r.hold = sync.OnceFunc(func() {
		close(r.held)
		select {
		case <-r.release:
		case <-t.Context().Done():
		}
	})
	go func() {
		for {
			client, err := listener.Accept()
			if err != nil {
				return
			}
			go r.pass(client, strings.TrimPrefix(serverURI, "bolt://"))
		}
	}()
	return r
}

func (r *relay) pass(client net.Conn, address string) {
	defer client.Close()
	server, err := net.Dial("tcp", address)
	if err != nil {
		return
	}
	var committing atomic.Bool
	go func() {
		defer server.Close()
		var sent []byte
		_, _ = io.Copy(watched{server, func(data []byte) {
			sent = append(sent, data...)
			committing.Store(bytes.HasSuffix(sent, boltCommit) && bytes.Contains(sent, []byte("BP-001-S01")))
		}}, client)
	}()
	_, _ = io.Copy(watched{client, func([]byte) {
		if committing.Load() {
			r.hold()
		}
	}}, server)
}

// startUntilHeld returns once the server has committed and the command does not know it.
func (r *relay) startUntilHeld(t *testing.T, command *exec.Cmd) (exited chan error) {
	t.Helper()
	if err := command.Start(); err != nil {
		t.Fatal(err)
	}
	exited = make(chan error, 1)
	go func() { exited <- command.Wait() }()
	select {
	case <-r.held:
	case err := <-exited:
		t.Fatalf("the command ended without a commit: %v", err)
	}
	return exited
}

// watched shows what is about to be written.
type watched struct {
	to   io.Writer
	show func([]byte)
}

func (w watched) Write(data []byte) (int, error) {
	w.show(data)
	return w.to.Write(data)
}
