// Boardwise serves the page, and runs the page's operations from the command line.
package main

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"strings"

	"github.com/alecthomas/kong"

	"boardwise/core/message"
	"boardwise/proxy/internal/graph"
	"boardwise/proxy/internal/help"
	"boardwise/proxy/internal/settings"
	"boardwise/proxy/internal/store"
	"boardwise/proxy/internal/syncing"
)

// version is set by the Makefile.
var version = "dev"

const (
	exitDone     = 0
	exitFindings = 1
	exitFailed   = 2
)

// errFindings ends a command that worked, but found something at or above --fail-on.
var errFindings = errors.New("findings")

// commandLine is the grammar. Its help is in the catalogue, under "proxy.help." and each name.
type commandLine struct {
	BoardsDir string           `placeholder:"DIR"`
	Config    string           `placeholder:"FILE"`
	Lang      message.Lang     `enum:"en,ru" default:"en" placeholder:"en|ru"`
	Version   kong.VersionFlag `short:"v"`

	Serve   serveCommand   `cmd:"" default:"withargs"`
	Analyze analyzeCommand `cmd:""`
	Import  importCommand  `cmd:""`
	Read    readCommand    `cmd:""`
	Sync    syncCommand    `cmd:""`
	Pull    pullCommand    `cmd:""`
	Review  reviewCommand  `cmd:""`
	Export  exportCommand  `cmd:""`
}

// environment is what every command works with.
type environment struct {
	settings.Settings
	boards *store.Folder
	graph  syncing.Graph // nil if none is configured
	lang   message.Lang
	stdout io.Writer
	stderr io.Writer
}

func main() {
	args := os.Args[1:]
	switch err := run(args); {
	case err == nil:
		os.Exit(exitDone)
	case errors.Is(err, errFindings):
		os.Exit(exitFindings)
	default:
		fmt.Fprintln(os.Stderr, "boardwise:", langIn(args).Explain(err))
		os.Exit(exitFailed)
	}
}

func run(args []string) error {
	var line commandLine
	parser := kong.Must(&line, kong.Name("boardwise"), kong.Vars{"version": "boardwise " + version}, help.In(langIn(args)))
	command, err := parser.Parse(args)
	if err != nil {
		return help.UsageError(err, langIn(args))
	}
	loaded, err := settings.Load(settings.Flags{Config: line.Config, BoardsDir: line.BoardsDir})
	if err != nil {
		return err
	}
	env := &environment{Settings: loaded, boards: store.At(loaded.BoardsDir), lang: line.Lang, stdout: os.Stdout, stderr: os.Stderr}
	if loaded.Neo4j != nil {
		db := graph.Open(*loaded.Neo4j)
		defer db.Close()
		env.graph = db
	}
	return command.Run(env)
}

// langIn finds --lang ahead of parsing, so that help and usage errors follow it too.
func langIn(args []string) message.Lang {
	lang := message.English
	for i, arg := range args {
		if value, found := strings.CutPrefix(arg, "--lang="); found {
			lang = message.Lang(value)
		} else if arg == "--lang" && i+1 < len(args) {
			lang = message.Lang(args[i+1])
		}
	}
	return lang
}

// tell writes progress, which stays out of the results on standard output.
func (env *environment) tell(key string, args message.Args) {
	_, _ = fmt.Fprintln(env.stderr, env.lang.Text(key, args))
}

// reportFlags belong to every command that reports.
type reportFlags struct {
	Format string `enum:"md,json" default:"md" placeholder:"md|json"`
}

func (f reportFlags) print(out io.Writer, report any, markdown string) error {
	if f.Format == "md" {
		_, err := io.WriteString(out, markdown)
		return err
	}
	encoder := json.NewEncoder(out)
	encoder.SetEscapeHTML(false)
	encoder.SetIndent("", "  ")
	return encoder.Encode(report)
}
