package project

import (
	"path"
	"regexp"
	"slices"
	"strings"
)

// The ranks of files, in the order in which they are read.
const (
	marker = iota
	spec
	prose
	code
	data
	unwanted
)

var (
	markers = set(`go.mod package.json pyproject.toml requirements.txt setup.py cargo.toml pom.xml build.gradle
		build.gradle.kts composer.json gemfile`)
	proseTypes = set(".md .markdown .txt .rst .adoc .org .feature .bpmn .dmn .puml .mmd")
	codeTypes  = set(`.go .js .jsx .mjs .cjs .ts .tsx .vue .svelte .py .rb .php .java .kt .scala .groovy .cs .fs .vb .rs .c .h
		.cc .cpp .hpp .swift .dart .ex .exs .erl .clj .lua .pl .r .sql .bsl .os .abap .cls .sh .ps1 .proto .graphql .prisma`)
	dataTypes = set(".json .yaml .yml .toml .xml .csv .tsv .html .csproj .sln")

	dependencyFolders = set("node_modules vendor bower_components venv site-packages __pycache__ Pods")
	outputFolders     = set("dist build target bin obj out coverage Library AppData")

	generated = regexp.MustCompile(`[-.]lock\.(json|ya?ml)$|^npm-shrinkwrap\.|\.min\.js$|\.excalidraw(lib)?(\.|$)`)
	boardHead = regexp.MustCompile(`^\s*\{\s*"type"\s*:\s*"excalidraw`)
)

func set(words string) map[string]bool {
	members := map[string]bool{}
	for word := range strings.FieldsSeq(words) {
		members[word] = true
	}
	return members
}

// rank admits only the types that it knows, so keys, certificates and dumps need no list of their own.
func rank(file string) int {
	inSpecs, isSpec := strings.CutPrefix(file, specs+"/")
	// Hidden folders hold earlier reviews, the boards' history and the settings of tools.
	foreign := slices.ContainsFunc(strings.Split(inSpecs, "/"), func(part string) bool {
		return strings.HasPrefix(part, ".") || dependencyFolders[part]
	})
	name := strings.ToLower(path.Base(file))
	extension := path.Ext(name)
	switch {
	case foreign || isSecret(file) || generated.MatchString(name):
		return unwanted
	case markers[name]:
		return marker
	case isSpec && (proseTypes[extension] || codeTypes[extension] || dataTypes[extension]):
		return spec
	case proseTypes[extension] || name == "readme":
		return prose
	case codeTypes[extension]:
		return code
	case dataTypes[extension]:
		return data
	}
	return unwanted
}

func isBoard(content []byte) bool { return boardHead.Match(content) }
