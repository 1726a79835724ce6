package message

import (
	"go/scanner"
	"go/token"
	"io/fs"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
)

const root = "../.."

var (
	keyPiece = regexp.MustCompile(`^[\w.-]+$`)
	// A piece of a TypeScript string starts at a quote or after ${…}, and ends at a quote or before one.
	scriptPiece = regexp.MustCompile("[\"`}]([\\w.-]+)[\"`$]")
	askedFor    = regexp.MustCompile(`(?:\b[lL]ang\.Text|message\.Fail|env\.tell|terminal\.Say|\bt)\(\s*"([\w.-]+)"\s*[,)]`)
	// Packages wrap Text in methods that add their area's stem.
	askedInShort = regexp.MustCompile(`\b[a-z]\.(?:[sS]ay|word|term)\("([\w.-]+)"[,)]`)
)

func read(t *testing.T, file string) string {
	t.Helper()
	data, err := os.ReadFile(file)
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

// sources maps the product's Go and TypeScript files under these folders to their text.
func sources(t *testing.T, folders ...string) map[string]string {
	t.Helper()
	found := map[string]string{}
	for _, folder := range folders {
		err := filepath.WalkDir(filepath.Join(root, folder), func(file string, _ fs.DirEntry, err error) error {
			isTest := strings.HasSuffix(file, "_test.go") || strings.Contains(file, ".test.")
			if !isTest && slices.Contains([]string{".go", ".ts", ".tsx"}, filepath.Ext(file)) {
				found[file] = read(t, file)
			}
			return err
		})
		if err != nil {
			t.Fatal(err)
		}
	}
	return found
}

// piecesIn returns the strings of a file that could be a key or a part of one.
func piecesIn(file, text string) (pieces []string) {
	if filepath.Ext(file) != ".go" {
		for _, match := range scriptPiece.FindAllStringSubmatch(text, -1) {
			pieces = append(pieces, match[1])
		}
		return pieces
	}
	var tokens scanner.Scanner
	tokens.Init(token.NewFileSet().AddFile(file, -1, len(text)), []byte(text), nil, 0)
	for _, kind, literal := tokens.Scan(); kind != token.EOF; _, kind, literal = tokens.Scan() {
		if piece, _ := strconv.Unquote(literal); kind == token.STRING && keyPiece.MatchString(piece) {
			pieces = append(pieces, piece)
		}
	}
	return pieces
}

// isStem tells the start of a key that code completes, as in "rule." + name.
func isStem(piece string) bool {
	return strings.Contains(piece, ".") && strings.TrimRight(piece, ".-") != piece
}

func TestEveryKeyAskedForExists(t *testing.T) {
	keys := slices.Collect(maps.Keys(english()))
	pageKeys := load(pageAreas{os.DirFS(".")}, English)
	for file, text := range sources(t, "core", "proxy", "wasm", "web/src") {
		for _, match := range askedFor.FindAllStringSubmatch(text, -1) {
			key := match[1]
			_, found := English.find(key)
			if filepath.Ext(file) != ".go" {
				_, found = pageKeys[key]
			}
			if !found {
				t.Errorf("%s asks for %s, which its catalogue lacks", file, key)
			}
		}
		if strings.Contains(text, ") word(") && !strings.Contains(text, ") word(key") { // a method of that name that takes no key
			continue
		}
		for _, match := range askedInShort.FindAllStringSubmatch(text, -1) {
			if !slices.ContainsFunc(keys, func(key string) bool { return strings.HasSuffix(key, "."+match[1]) }) {
				t.Errorf("%s asks for %s, which ends no key", file, match[1])
			}
		}
	}
}

// Code builds many keys, so a key counts as used if the strings in the source can spell it,
// but for a number or a plural "s" at its end.
func TestEveryKeyIsUsed(t *testing.T) {
	pieces := map[string]bool{}
	for file, text := range sources(t, "core", "proxy", "wasm", "web/src") {
		for _, piece := range piecesIn(file, text) {
			pieces[strings.Trim(strings.ToLower(piece), ".-")] = true
		}
	}
	var spelt func(key string) bool
	spelt = func(key string) bool {
		for i, letter := range key {
			if (letter == '.' || letter == '-') && pieces[key[:i]] && spelt(key[i+1:]) {
				return true
			}
		}
		return pieces[key] || pieces[strings.TrimSuffix(key, "s")]
	}
	for key := range english() {
		// The proxy's tests check the help, whose keys come from the names of fields.
		if !strings.Contains(key, "help.") && !spelt(strings.TrimRight(strings.ToLower(key), "0123456789")) {
			t.Errorf("nothing uses %s", key)
		}
	}
}

func TestEveryAreaHasACarrier(t *testing.T) {
	onPage := load(pageAreas{os.DirFS(".")}, English)
	for key := range english() {
		if _, inGo := English.find(key); !inGo && onPage[key] == nil {
			t.Errorf("%s is in an area that areas.go does not list", key)
		}
	}
}

// pageAreas shows only the files that the page bundles.
type pageAreas struct{ fs.FS }

func (p pageAreas) Glob(pattern string) ([]string, error) {
	return fs.Glob(p.FS, strings.Replace(pattern, "*", "page*", 1))
}

func TestEveryModuleCarriesTheKeysThatItsCodeNames(t *testing.T) {
	mains, _ := filepath.Glob(root + "/wasm/*/main.go")
	if len(mains) == 0 {
		t.Fatal("no modules")
	}
	for _, main := range mains {
		lacking := load(commandAreas, English)
		for call, areas := range map[string]fs.FS{"message.AddDocuments()": documentAreas, "message.AddReview()": reviewAreas} {
			if !strings.Contains(read(t, main), call) {
				maps.Copy(lacking, load(areas, English))
			}
		}
		for _, file := range linkedFiles(t, filepath.Dir(main)) {
			for _, piece := range piecesIn(file, read(t, file)) {
				if key, found := namedBy(piece, lacking); found {
					t.Errorf("%s lacks %s, which %s may ask for", main, key, file)
				}
			}
		}
	}
}

func namedBy(piece string, catalogue map[string]forms) (string, bool) {
	// The checks write "graph." in the middle of their fixes' keys.
	if isStem(piece) && piece != "graph." {
		for key := range catalogue {
			if strings.HasPrefix(key, piece) {
				return key, true
			}
		}
	}
	return piece, catalogue[piece] != nil
}

func linkedFiles(t *testing.T, module string) []string {
	t.Helper()
	const ours = `{{if and .Module .Module.Main}}{{range .GoFiles}}{{$.Dir}}/{{.}}{{"\n"}}{{end}}{{end}}`
	list := exec.CommandContext(t.Context(), "go", "list", "-deps", "-f", ours, module)
	list.Env = append(os.Environ(), "GOOS=js", "GOARCH=wasm")
	out, err := list.Output()
	if err != nil {
		t.Fatal(err)
	}
	return strings.FieldsFunc(string(out), func(r rune) bool { return r == '\n' })
}
