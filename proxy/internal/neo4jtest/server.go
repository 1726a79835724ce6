// Package neo4jtest runs a real Neo4j for tests, on a free port and in a temporary folder.
package neo4jtest

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/neo4j/neo4j-go-driver/v5/neo4j"
)

const (
	// requiredVariable is set in CI, where a test that cannot have its server fails instead of being skipped.
	requiredVariable = "BOARDWISE_REQUIRE_NEO4J"
	noRuntimeStatus  = 3
	startLimit       = 5 * time.Minute
)

// Server is a running Neo4j. Its methods fail the test that it was given to.
type Server struct {
	URI, User, Password string

	t testing.TB
	*process
}

// Shared returns the one server of this test binary, as the last test left it. It ends with the binary.
func Shared(t testing.TB) *Server {
	t.Helper()
	p, err := shared()
	if exit, ok := errors.AsType[*exec.ExitError](err); ok && exit.ExitCode() == noRuntimeStatus && os.Getenv(requiredVariable) == "" {
		t.Skip(err)
	}
	if err != nil {
		t.Fatal(err)
	}
	return &Server{URI: p.uri(), User: user, Password: password, t: t, process: p}
}

// Run runs a statement in a transaction of its own and returns its rows.
func (s *Server) Run(cypher string, params map[string]any) []map[string]any {
	s.t.Helper()
	ctx := context.Background()
	session := s.driver.NewSession(ctx, neo4j.SessionConfig{})
	defer session.Close(ctx)
	result, err := session.Run(ctx, cypher, params)
	records, err := neo4j.CollectWithContext(ctx, result, err)
	if err != nil {
		s.t.Fatalf("%s: %v", cypher, err)
	}
	rows := make([]map[string]any, len(records))
	for i, record := range records {
		rows[i] = record.AsMap()
	}
	return rows
}

// Clear removes every node and link. Indexes and constraints stay.
func (s *Server) Clear() {
	s.t.Helper()
	s.Run("MATCH (n) DETACH DELETE n", nil)
}

// Kill ends the server with SIGKILL.
func (s *Server) Kill() { s.kill() }

// Restart starts the server again with the same address and data, killing it first if it is running.
func (s *Server) Restart() {
	s.t.Helper()
	s.kill()
	if err := s.start(); err != nil {
		s.t.Fatal(err)
	}
}

var shared = sync.OnceValues(newProcess)

const user, password = "neo4j", "only-for-tests"

type process struct {
	address, folder string
	command         *exec.Cmd
	driver          neo4j.DriverWithContext
}

func (p *process) uri() string { return "bolt://" + p.address }

func newProcess() (*process, error) {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		return nil, err
	}
	p := &process{address: listener.Addr().String()}
	listener.Close()
	if p.folder, err = os.MkdirTemp("", "boardwise-neo4j-"); err != nil {
		return nil, err
	}
	if err := removeAtExit(p.folder); err != nil {
		return nil, err
	}
	return p, p.start()
}

func (p *process) start() error {
	_, port, _ := net.SplitHostPort(p.address)
	command := exec.Command("sh", launcher, port, p.folder, password)
	var complaints strings.Builder
	command.Stderr = &complaints
	output, err := command.StdoutPipe()
	if err != nil {
		return err
	}
	if err := command.Start(); err != nil {
		return err
	}
	defer time.AfterFunc(startLimit, func() { _ = command.Process.Kill() }).Stop()
	for lines := bufio.NewScanner(output); lines.Scan(); {
		if strings.HasPrefix(lines.Text(), "Neo4j is ready") {
			p.command = command
			p.driver, err = neo4j.NewDriverWithContext(p.uri(), neo4j.BasicAuth(user, password, ""))
			return err
		}
	}
	err = command.Wait()
	return fmt.Errorf("the server did not start: %w\n%s", err, complaints.String())
}

func (p *process) kill() {
	if p.command == nil {
		return
	}
	_ = p.command.Process.Kill()
	_ = p.command.Wait()
	_ = p.driver.Close(context.Background())
	p.command = nil
	// A container outlives its script by a moment.
	for range 100 {
		connection, err := net.Dial("tcp", p.address)
		if err != nil {
			return
		}
		connection.Close()
		time.Sleep(100 * time.Millisecond)
	}
}

// lifelines are pipes that close when this process ends, however it ends.
var lifelines sync.Map

func removeAtExit(folder string) error {
	janitor := exec.Command("sh", "-c", `trap '' INT; read -r _; sleep 1; rm -rf "$0"`, folder)
	lifeline, err := janitor.StdinPipe()
	if err != nil {
		return err
	}
	lifelines.Store(folder, lifeline)
	return janitor.Start()
}

// launcher is found before any test changes the working folder.
var launcher = func() string {
	folder, _ := os.Getwd()
	for {
		path := filepath.Join(folder, "testdata", "neo4j", "start")
		if _, err := os.Stat(path); err == nil || folder == filepath.Dir(folder) {
			return path
		}
		folder = filepath.Dir(folder)
	}
}()
