package main

import (
	"context"
	"path/filepath"
	"slices"
	"strings"

	"boardwise/core/message"
	"boardwise/core/review"
	"boardwise/core/scene"
	"boardwise/proxy/internal/dialogue"
	"boardwise/proxy/internal/search"
	"boardwise/proxy/internal/store"
)

// converse takes turns until the review is done, or left.
func (s *sitting) converse(ctx context.Context) error {
	if !s.automatic {
		s.terminal.Say("review-proxy.how-to-leave", nil)
	}
	for !s.done() {
		answer, err := s.answer(ctx)
		if err != nil {
			return err
		}
		if ctx.Err() != nil {
			return dialogue.ErrLeft
		}
		if err := s.advance(answer); err != nil {
			return err
		}
	}
	s.terminal.Show(s.turn)
	return nil
}

func (s *sitting) answer(ctx context.Context) (answer review.Answer, err error) {
	prompt := s.turn.Prompt
	answer = review.Answer{Prompt: prompt.ID, Automatic: s.automatic}
	if s.automatic {
		answer.References = s.references
		return answer, nil
	}
	s.terminal.Show(s.turn)
	if answer.Replies, err = s.terminal.Ask(prompt); err != nil {
		return answer, err
	}
	for _, option := range chosen(prompt, answer.Replies) {
		switch {
		case prompt.Kind == "search":
			s.terminal.Say("review-proxy.searching", message.Args{"query": option.Label})
			answer.Searches = append(answer.Searches, search.Ask(ctx, s.SearchURL, option.Label))
		case prompt.Kind == "research" && option.ID == "references":
			err = s.askForReferences()
			answer.References = s.references
		case prompt.Kind == "research" && option.ID == "web":
			answer.References = s.references
		}
	}
	return answer, err
}

func chosen(prompt review.Prompt, replies []review.Reply) (options []review.Option) {
	for i, question := range prompt.Questions {
		for _, option := range question.Options {
			if slices.Contains(replies[i].Options, option.ID) {
				options = append(options, option)
			}
		}
	}
	return options
}

// advance reads the board again, because it may have been edited while the question waited.
func (s *sitting) advance(answer review.Answer) error {
	world, err := s.world()
	if err != nil {
		return err
	}
	turn, err := review.Next(s.turn.State, answer, world.World)
	if err != nil {
		if s.automatic {
			return err
		}
		s.terminal.Say("review-proxy.refused", message.Args{"cause": err})
		return s.refresh()
	}
	if s.turn.Prompt.Kind == "research" {
		s.references = s.references[len(answer.References):]
	}
	if err := s.save(turn); err != nil {
		return err
	}
	if turn.Edit == nil || s.automatic {
		return nil
	}
	return s.edit(world.stored, *turn.Edit)
}

// edit saves what an answer implied, and offers to undo it. The answer stands whatever becomes of the edit.
func (s *sitting) edit(before storedBoard, delta scene.Delta) error {
	undo, err := s.saveEdit(before, delta)
	if err != nil {
		s.terminal.Say("review-proxy.not-edited", message.Args{"cause": err})
		return s.refresh()
	}
	undone, err := s.terminal.OfferUndo(s.board.name)
	if err != nil || !undone {
		return err
	}
	if err := undo(); err != nil {
		s.terminal.Say("review-proxy.not-undone", message.Args{"cause": err})
	} else {
		s.terminal.Say("review-proxy.undone", nil)
	}
	return s.refresh()
}

func (s *sitting) saveEdit(before storedBoard, delta scene.Delta) (undo func() error, err error) {
	folder, name, err := s.homeOf(*s.board)
	if err != nil {
		return nil, err
	}
	drawing, err := scene.Parse(s.board.path, before.data)
	if err != nil {
		return nil, err
	}
	if err := drawing.Apply(delta); err != nil {
		return nil, err
	}
	if _, err := s.boards.KeepVersion(s.board.name, before.data, store.WhileEditing, "", s.Now()); err != nil {
		return nil, err
	}
	version, err := folder.Save(name, drawing.Marshal(), before.version)
	return func() error {
		_, err := folder.Save(name, before.data, version)
		return err
	}, err
}

func (s *sitting) askForReferences() error {
	for {
		file, err := s.terminal.Line("review-proxy.attach")
		if err != nil || file == "" {
			return err
		}
		// A terminal quotes the path of a file that is dropped on it.
		if err := s.attach(strings.Trim(file, `"'`)); err != nil {
			s.terminal.Say("review-proxy.not-attached", message.Args{"cause": err})
		}
	}
}

func (s *sitting) attach(file string) error {
	data, err := store.ReadPath(file)
	if err != nil {
		return err
	}
	doc, err := readDocument(filepath.Base(file), data, false)
	if err != nil {
		return err
	}
	s.references = append(s.references, doc)
	s.terminal.Say("review-proxy.attached", message.Args{"file": file})
	return nil
}
