package main

import (
	"os"
	"path/filepath"
	"strings"

	"boardwise/core/message"
	"boardwise/core/scene"
	"boardwise/proxy/internal/store"
)

const noBoards = "proxy.no-boards"

// boardFile is what a BOARD argument means.
type boardFile struct {
	name string // under which its snapshots and reports are kept
	path string
	// outside says that the user gave a path to somewhere other than the boards folder.
	outside bool
}

// findBoard takes BOARD as a path if it has a folder in it or names a file here with an extension, and else as a name.
func (env *environment) findBoard(board string) boardFile {
	_, statErr := os.Stat(board)
	isPath := filepath.Base(board) != board || (statErr == nil && filepath.Ext(board) != "")
	if !isPath {
		return env.namedBoard(strings.TrimSuffix(board, store.Extension))
	}
	if statErr != nil && filepath.Ext(board) == "" {
		board += store.Extension
	}
	name := strings.TrimSuffix(filepath.Base(board), filepath.Ext(board))
	if filepath.Ext(board) == store.Extension && sameFile(filepath.Dir(board), env.BoardsDir) {
		return env.namedBoard(name)
	}
	return boardFile{name: strings.TrimLeft(name, "."), path: board, outside: true}
}

func (env *environment) namedBoard(name string) boardFile {
	return boardFile{name: name, path: env.boards.Path(name)}
}

func (env *environment) givenOrLatestBoard(given string) (boardFile, error) {
	if given != "" {
		return env.findBoard(given), nil
	}
	boards, err := env.boards.List()
	if err != nil {
		return boardFile{}, err
	}
	if len(boards) == 0 {
		return boardFile{}, message.Fail(noBoards, message.Args{"dir": env.BoardsDir})
	}
	return env.namedBoard(boards[0].Name), nil
}

func (env *environment) readBoard(board boardFile) ([]byte, error) {
	if board.outside {
		return store.ReadPath(board.path)
	}
	data, _, err := env.boards.Read(board.name)
	return data, err
}

// homeOf returns the folder through which a board is saved, and its name there.
func (env *environment) homeOf(board boardFile) (*store.Folder, string, error) {
	if !board.outside {
		return env.boards, board.name, nil
	}
	path := board.path
	if target, err := filepath.EvalSymlinks(path); err == nil {
		path = target
	}
	name, isBoard := strings.CutSuffix(filepath.Base(path), store.Extension)
	if !isBoard {
		return nil, "", message.Fail("proxy.not-a-board-path", message.Args{"file": board.path})
	}
	return store.At(filepath.Dir(path)), name, nil
}

// openToChange returns a board that may be saved again, and its version.
func openToChange(folder *store.Folder, name string) (*scene.Scene, string, error) {
	data, version, err := folder.Read(name)
	if err != nil {
		return nil, "", err
	}
	if err := scene.RefuseExport(folder.Path(name), data); err != nil {
		return nil, "", err
	}
	drawing, err := scene.Parse(folder.Path(name), data)
	return drawing, version, err
}

func sameFile(a, b string) bool {
	first, errFirst := os.Stat(a)
	second, errSecond := os.Stat(b)
	return errFirst == nil && errSecond == nil && os.SameFile(first, second)
}
