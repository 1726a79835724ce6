package settings

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/google/go-cmp/cmp"

	"boardwise/proxy/internal/graph"
)

func TestTheGraphIsOffUnlessASettingIsGiven(t *testing.T) {
	const both = "graph: {neo4j_bolt_port: 7000, neo4j_password: 0123}"
	for _, c := range []struct {
		config string
		env    map[string]string
		want   *graph.Config
	}{
		{"graph: {excalidraw_port: 4000}", nil, nil},
		{"graph: {neo4j_bolt_port: 7000}", nil, &graph.Config{URI: "bolt://127.0.0.1:7000", User: "neo4j"}},
		{both, nil, &graph.Config{URI: "bolt://127.0.0.1:7000", User: "neo4j", Password: "0123"}},
		{"", map[string]string{"NEO4J_DATABASE": "work"}, &graph.Config{URI: "bolt://127.0.0.1:3587", User: "neo4j", Database: "work"}},
		{
			both, map[string]string{"NEO4J_URI": "neo4j://localhost", "NEO4J_USER": "analyst", "NEO4J_PASSWORD": "other"},
			&graph.Config{URI: "neo4j://localhost", User: "analyst", Password: "other"},
		},
	} {
		for _, name := range []string{"NEO4J_URI", "NEO4J_USER", "NEO4J_PASSWORD", "NEO4J_DATABASE"} {
			t.Setenv(name, c.env[name])
		}
		file := filepath.Join(t.TempDir(), "config.yaml")
		if err := os.WriteFile(file, []byte(c.config), 0o666); err != nil {
			t.Fatal(err)
		}
		got, err := Load(Flags{Config: file})
		if diff := cmp.Diff(c.want, got.Neo4j); err != nil || diff != "" {
			t.Errorf("%q with %v: %v\n%s", c.config, c.env, err, diff)
		}
	}
}
