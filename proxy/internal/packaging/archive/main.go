// Archive is a build step: it packs each binary, named SYSTEM-PROCESSOR, with the papers, and lists the checksums.
package main

import (
	"bytes"
	"crypto/sha256"
	"flag"
	"fmt"
	"io/fs"
	"log"
	"os"
	"path"
	"path/filepath"
	"strings"
)

type entry struct {
	name string
	mode fs.FileMode
	data []byte
}

func main() {
	version := flag.String("version", "", "the version in the archives' names")
	out := flag.String("out", "dist", "the folder for the archives; earlier ones there are removed")
	roots := flag.String("papers", "", "files and folders that go in under their own paths, separated by spaces")
	notices := flag.String("notices", "", "the file of licence notices")
	flag.Parse()
	papers, err := readPapers(strings.Fields(*roots), *notices)
	if err == nil {
		err = release(*out, *version, flag.Args(), papers)
	}
	if err != nil {
		log.Fatal(err)
	}
}

func readPapers(roots []string, notices string) ([]entry, error) {
	text, err := os.ReadFile(notices)
	if err != nil {
		return nil, err
	}
	papers := []entry{{filepath.Base(notices), 0o644, text}}
	for _, root := range roots {
		err := filepath.WalkDir(root, func(name string, file fs.DirEntry, err error) error {
			if err != nil || file.IsDir() || strings.HasPrefix(file.Name(), ".") {
				return err
			}
			data, err := os.ReadFile(name)
			papers = append(papers, entry{filepath.ToSlash(name), 0o644, data})
			return err
		})
		if err != nil {
			return nil, err
		}
	}
	return papers, nil
}

func release(out, version string, binaries []string, papers []entry) error {
	if err := prepare(out); err != nil {
		return err
	}
	var sums bytes.Buffer
	for _, binary := range binaries {
		name, data, err := pack(version, binary, papers)
		if err != nil {
			return err
		}
		if err := os.WriteFile(filepath.Join(out, name), data, 0o666); err != nil {
			return err
		}
		fmt.Fprintf(&sums, "%x  %s\n", sha256.Sum256(data), name)
		fmt.Printf("%s, %.1f MB\n", filepath.Join(out, name), float64(len(data))/1e6)
	}
	return os.WriteFile(filepath.Join(out, "SHA256SUMS"), sums.Bytes(), 0o666)
}

// prepare leaves no archive in the folder that the new checksums would not cover.
func prepare(out string) error {
	for _, pattern := range []string{"boardwise-*.tar.gz", "boardwise-*.zip"} {
		earlier, _ := fs.Glob(os.DirFS(out), pattern)
		for _, name := range earlier {
			if err := os.Remove(filepath.Join(out, name)); err != nil {
				return err
			}
		}
	}
	return os.MkdirAll(out, 0o777)
}

// pack makes an archive that unpacks into one folder of its own name.
func pack(version, binary string, papers []entry) (name string, data []byte, err error) {
	program, err := os.ReadFile(binary)
	if err != nil {
		return "", nil, err
	}
	platform := filepath.Base(binary)
	command, extension, write := "boardwise", ".tar.gz", writeTarGz
	if strings.HasPrefix(platform, "windows-") {
		command, extension, write = "boardwise.exe", ".zip", writeZip
	}
	folder := "boardwise-" + version + "-" + platform
	entries := append([]entry{{command, 0o755, program}}, papers...)
	for i := range entries {
		entries[i].name = path.Join(folder, entries[i].name)
	}
	var archive bytes.Buffer
	err = write(&archive, entries)
	return folder + extension, archive.Bytes(), err
}
