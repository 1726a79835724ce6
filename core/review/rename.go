package review

import (
	"path"
	"slices"
)

// Rename returns the state.json of a review whose board has a new name, and a file to match.
// It reports false if the review is not of the board that was in oldFile, or cannot be read.
func Rename(state, oldFile, name, file string) (File, bool) {
	s, err := parse(state)
	if err != nil || s.Board == "" || !sameBoardFile(s.BoardFile, oldFile) {
		return File{}, false
	}
	s.Board, s.BoardFile = name, file
	text, err := stateText(s)
	return File{Path: stateFile, Content: text}, err == nil
}

// sameBoardFile allows for a review that began while its front could not tell the boards' folder.
func sameBoardFile(recorded, file string) bool {
	return recorded == file || recorded == path.Base(file)
}

// followBoard takes the name that the board has now. While the old name is in use, this board is only a copy.
func (m *machine) followBoard() {
	w := m.world
	inUse := slices.ContainsFunc(w.Others, func(other Board) bool { return other.Name == m.Board })
	if w.Board != nil && w.BoardName != m.Board && !inUse {
		m.Board, m.BoardFile = w.BoardName, w.BoardFile
	}
}
