// Package settings works out each setting from its flag, the environment, config.yaml and its default, in that order.
package settings

import (
	"cmp"
	"net/url"
	"os"
	"path/filepath"
	"strconv"
	"time"
	_ "time/tzdata" // Windows and small containers have no zone database

	"go.yaml.in/yaml/v3"

	"boardwise/core/check"
	"boardwise/core/message"
	"boardwise/proxy/internal/graph"
	"boardwise/proxy/internal/store"
)

const (
	configName       = "config.yaml"
	defaultBoardsDir = "graph-infra/boards"
	defaultPort      = "3580"
)

// Flags are the settings given on the command line. An empty one was not given.
type Flags struct{ Config, BoardsDir string }

// Settings are the settings in force.
type Settings struct {
	BoardsDir string // absolute
	Port      int
	Rules     map[string]string
	Timezone  string        // empty for the machine's own
	Neo4j     *graph.Config // nil if the graph is off
	SearchURL string        // of a SearXNG service; empty if there is none
	location  *time.Location
}

// config is the part of config.yaml that is ours. Other keys belong to other tools.
type config struct {
	Graph     graphSection
	Boardwise boardwiseSection
}

type graphSection struct {
	BoardsDir string `yaml:"boards_dir"`
	Port      string `yaml:"excalidraw_port"`
	BoltPort  string `yaml:"neo4j_bolt_port"`
	Password  string `yaml:"neo4j_password"`
}

type boardwiseSection struct {
	Rules     map[string]string
	Timezone  string
	SearchURL string `yaml:"search_url"`
}

// Load returns the settings for the working directory.
func Load(flags Flags) (Settings, error) {
	file := flags.Config
	if file == "" {
		file = findConfig()
	}
	var found config
	if file != "" {
		data, err := store.ReadPath(file)
		if err != nil {
			return Settings{}, err
		}
		if err := yaml.Unmarshal(data, &found); err != nil {
			return Settings{}, invalid(file, err)
		}
	}
	settings, err := found.validate()
	if err != nil {
		return Settings{}, invalid(file, err)
	}
	configured := cmp.Or(found.Graph.BoardsDir, defaultBoardsDir)
	if !filepath.IsAbs(configured) {
		configured = filepath.Join(filepath.Dir(file), configured)
	}
	settings.BoardsDir, err = filepath.Abs(cmp.Or(flags.BoardsDir, os.Getenv("NACL_BOARDS_DIR"), configured))
	return settings, err
}

// Now is the time in the configured zone.
func (s Settings) Now() time.Time { return time.Now().In(s.location) }

func (c config) validate() (Settings, error) {
	port, err := strconv.ParseUint(cmp.Or(c.Graph.Port, defaultPort), 10, 16)
	if err != nil {
		return Settings{}, message.Fail("proxy.bad-port", message.Args{"value": c.Graph.Port})
	}
	location, err := time.LoadLocation(cmp.Or(c.Boardwise.Timezone, "Local"))
	if err != nil {
		return Settings{}, message.Fail("proxy.bad-timezone", message.Args{"value": c.Boardwise.Timezone})
	}
	neo4j, err := c.Graph.neo4j()
	if err != nil {
		return Settings{}, err
	}
	if address := c.Boardwise.SearchURL; address != "" {
		if parsed, err := url.Parse(address); err != nil || parsed.Host == "" || parsed.Scheme != "http" && parsed.Scheme != "https" {
			return Settings{}, message.Fail("review-proxy.bad-search-url", nil)
		}
	}
	rules := c.Boardwise.Rules
	if rules == nil {
		rules = map[string]string{}
	}
	return Settings{
		Port: int(port), Rules: rules, Timezone: c.Boardwise.Timezone, Neo4j: neo4j, SearchURL: c.Boardwise.SearchURL, location: location,
	}, check.ValidateSeverities(rules)
}

// findConfig looks from the working directory up to the project root, which is the folder that holds .git.
func findConfig() string {
	dir, err := os.Getwd()
	if err != nil {
		return ""
	}
	for {
		file := filepath.Join(dir, configName)
		if info, err := os.Stat(file); err == nil && !info.IsDir() {
			return file
		}
		if _, err := os.Lstat(filepath.Join(dir, ".git")); err == nil || dir == filepath.Dir(dir) {
			return ""
		}
		dir = filepath.Dir(dir)
	}
}

func invalid(file string, cause error) error {
	return message.Fail("proxy.bad-config", message.Args{"file": file, "cause": cause})
}
