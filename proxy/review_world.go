package main

import (
	"os"
	"path/filepath"

	"boardwise/core/analysis"
	"boardwise/core/message"
	"boardwise/core/review"
	"boardwise/core/scene"
	"boardwise/proxy/internal/store"
)

// chooseBoard takes the board given, else the latest, else none.
func (s *sitting) chooseBoard(given string) error {
	board, err := s.givenOrLatestBoard(given)
	if store.Is(err, noBoards) {
		return nil
	}
	s.board = &board
	return err
}

// boardAt finds the board that a review was started on: where it was, or else in the boards folder.
func (s *sitting) boardAt(name, file string) *boardFile {
	board, file := s.namedBoard(name), filepath.FromSlash(file)
	if !filepath.IsAbs(file) {
		file = filepath.Join(s.root, file)
	}
	if info, err := os.Stat(file); err == nil && !info.IsDir() {
		board = s.findBoard(file)
	}
	return &board
}

func (s *sitting) boardName() string {
	if s.board == nil {
		return ""
	}
	return s.board.name
}

// world adds what a review compares the board with.
func (s *sitting) world() (w world, err error) {
	if s.board == nil {
		return s.emptyWorld(), nil
	}
	if w, err = s.worldOf(*s.board); err != nil {
		return w, err
	}
	s.consultSources(&w, s.doWithout)
	w.BoardFile = relativeTo(s.root, s.board.path)
	w.Baseline, err = s.baseline()
	s.doWithout(err)
	w.Others = s.otherBoards()
	return w, nil
}

// doWithout says, once, that a source cannot be read.
func (s *sitting) doWithout(err error) {
	if err != nil && !s.noted[err.Error()] {
		s.noted[err.Error()] = true
		s.terminal.Say("review-proxy.without", message.Args{"cause": err})
	}
}

// baseline is the latest named version, else the last snapshot.
func (s *sitting) baseline() (analysis.Previous, error) {
	versions, err := s.boards.Versions(s.board.name)
	s.doWithout(err)
	for _, version := range versions {
		if version.Name != "" {
			return s.earlierVersion(s.board.name, version.Name)
		}
	}
	return s.lastSnapshot(s.board.name)
}

func (s *sitting) otherBoards() (others []review.Board) {
	boards, err := s.boards.List()
	s.doWithout(err)
	for _, board := range boards {
		if board.Name == s.board.name {
			continue
		}
		data, _, err := s.boards.Read(board.Name)
		if err == nil {
			other := review.Board{Name: board.Name}
			if other.Scene, err = scene.Parse(s.boards.Path(board.Name), data); err == nil {
				others = append(others, other)
			}
		}
		s.doWithout(err)
	}
	return others
}

// relativeTo leaves a path absolute if there is no way to it from the root.
func relativeTo(root, path string) string {
	if absolute, err := filepath.Abs(path); err == nil {
		path = absolute
	}
	if relative, err := filepath.Rel(root, path); err == nil {
		path = relative
	}
	return filepath.ToSlash(path)
}
