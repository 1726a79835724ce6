package project

import (
	"context"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"time"
)

const (
	specs     = ".workflow/specs"
	gitLimit  = 10 * time.Second
	walkDepth = 6
	walkLimit = 20000 // entries, since the working directory may be a whole home folder
)

// topLevel looks for .git itself, so that reviews stay in one place whether or not git is installed.
func topLevel(directory string) string {
	for at := directory; ; at = filepath.Dir(at) {
		if isRepository(at) {
			return at
		}
		if at == filepath.Dir(at) {
			return directory
		}
	}
}

func isRepository(directory string) bool {
	_, err := os.Stat(filepath.Join(directory, ".git"))
	return err == nil
}

// list may name a file twice.
func list(root string, files fs.FS) []string {
	paths, ok := tracked(root)
	if !ok {
		paths = walk(files, ".")
	}
	return append(paths, walk(files, specs)...)
}

func tracked(root string) ([]string, bool) {
	if !isRepository(topLevel(root)) {
		return nil, false
	}
	ctx, cancel := context.WithTimeout(context.Background(), gitLimit)
	defer cancel()
	// A repository that came from a client may name a program as its file monitor.
	command := exec.CommandContext(ctx, "git", "-c", "core.fsmonitor=false", "ls-files", "-z")
	command.Dir = root
	output, err := command.Output()
	if err != nil {
		return nil, false
	}
	return strings.FieldsFunc(string(output), func(r rune) bool { return r == 0 }), true
}

// walk goes breadth first, so that its limit cuts off the deepest files.
func walk(files fs.FS, start string) []string {
	var paths []string
	seen := 0
	for queue := []string{start}; len(queue) > 0 && seen < walkLimit; queue = queue[1:] {
		entries, _ := fs.ReadDir(files, queue[0]) // a folder that cannot be read has nothing to give
		seen += len(entries)
		for _, entry := range entries {
			path := strings.TrimPrefix(queue[0]+"/"+entry.Name(), "./")
			switch {
			case strings.HasPrefix(entry.Name(), "."):
			case !entry.IsDir():
				paths = append(paths, path)
			case !dependencyFolders[entry.Name()] && !outputFolders[entry.Name()] && strings.Count(path, "/") < walkDepth:
				queue = append(queue, path)
			}
		}
	}
	return paths
}
