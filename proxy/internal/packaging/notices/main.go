// Notices is a build step: it prints the licences of the Go modules and npm packages that are built into the binary.
// Its argument is the list that Vite makes of the page's packages.
package main

import (
	"cmp"
	_ "embed"
	"encoding/json"
	"fmt"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
)

// preamble covers what comes with no licence file of its own.
//
//go:embed preamble.txt
var preamble string

var licenceFile = regexp.MustCompile(`(?i)^(licen[cs]e|copying|notice|patents)([.-](md|txt))?$`)

// programs are what is shipped. Each system links modules of its own.
var programs = []struct{ system, processor, pattern string }{
	{"linux", "amd64", "./proxy"}, {"darwin", "arm64", "./proxy"}, {"windows", "amd64", "./proxy"}, {"js", "wasm", "./wasm/..."},
}

// work has the fields of Vite's list. Identifier is the licence's SPDX name.
type work struct{ Name, Version, Identifier, Text string }

func main() {
	if len(os.Args) != 2 {
		log.Fatal("usage: notices PAGE_LICENCES.json")
	}
	modules, err := goModules()
	if err != nil {
		log.Fatal(err)
	}
	packages, err := npmPackages(os.Args[1])
	if err != nil {
		log.Fatal(err)
	}
	fmt.Print(preamble)
	for _, w := range slices.Concat(modules, packages) {
		if w.Text == "" && w.Identifier != "MIT" {
			log.Fatalf("%s has no licence file, and preamble.txt lacks its licence (%s)", w.Name, cmp.Or(w.Identifier, "unknown"))
		}
		text := cmp.Or(w.Text, "Copyright its authors, under the MIT licence above.")
		fmt.Printf("\n======== %s %s\n\n%s\n", w.Name, w.Version, strings.TrimSpace(text))
	}
}

func npmPackages(list string) (packages []work, err error) {
	data, err := os.ReadFile(list)
	if err == nil {
		err = json.Unmarshal(data, &packages)
	}
	return packages, err
}

func goModules() ([]work, error) {
	var lines []string
	for _, program := range programs {
		list := exec.Command("go", "list", "-deps", "-f", "{{with .Module}}{{if not .Main}}{{.Path}} {{.Version}} {{.Dir}}{{end}}{{end}}", program.pattern)
		list.Env = append(os.Environ(), "CGO_ENABLED=0", "GOOS="+program.system, "GOARCH="+program.processor)
		list.Stderr = os.Stderr
		output, err := list.Output()
		if err != nil {
			return nil, err
		}
		lines = slices.AppendSeq(lines, strings.Lines(string(output)))
	}
	slices.Sort(lines)
	var modules []work
	for _, line := range slices.Compact(lines) {
		fields := strings.SplitN(strings.TrimSpace(line), " ", 3)
		text, err := licencesIn(fields[2])
		if err != nil {
			return nil, err
		}
		modules = append(modules, work{Name: fields[0], Version: fields[1], Text: text})
	}
	return modules, nil
}

func licencesIn(dir string) (string, error) {
	files, err := os.ReadDir(dir)
	var texts []string
	for _, file := range files {
		if licenceFile.MatchString(file.Name()) {
			text, err := os.ReadFile(filepath.Join(dir, file.Name()))
			if err != nil {
				return "", err
			}
			texts = append(texts, string(text))
		}
	}
	return strings.Join(texts, "\n"), err
}
