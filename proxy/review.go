package main

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"os/signal"
	"path/filepath"
	"strings"
	"syscall"

	"boardwise/core/document"
	"boardwise/core/message"
	"boardwise/core/review"
	"boardwise/proxy/internal/dialogue"
	"boardwise/proxy/internal/project"
	"boardwise/proxy/internal/store"
)

const recordFile = "discussion.md"

type reviewCommand struct {
	Topic     string `arg:"" optional:""`
	Board     string `arg:"" optional:""`
	Yes       bool   `short:"y"`
	Continue  bool
	Depth     *string  `enum:"quick,standard,deep" placeholder:"quick|standard|deep"`
	Reference []string `sep:"none" placeholder:"FILE"`
	reportFlags
}

// sitting is one run of the command: a review from where it stands to where it is left.
type sitting struct {
	*environment
	terminal  *dialogue.Terminal
	automatic bool
	root      string // the project's
	reviews   *store.Reviews
	board     *boardFile // nil for a review of the project's files alone
	// references wait for the analyst to turn to research.
	references []*document.Document
	noted      map[string]bool // the missing sources that were reported

	id      string
	version string // of the stored state
	turn    *review.Turn
}

func (c *reviewCommand) Run(env *environment) error {
	if c.Topic = strings.TrimSpace(c.Topic); c.Topic == "" && !c.Continue {
		return message.Fail("review-proxy.no-topic", nil)
	}
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	defer stop()
	root := project.Root()
	s := &sitting{
		environment: env, terminal: dialogue.New(ctx, os.Stdin, env.stderr, env.lang), automatic: c.Yes,
		root: root, reviews: store.ReviewsOf(root), noted: map[string]bool{},
	}
	for _, file := range c.Reference {
		if err := s.attach(file); err != nil {
			return err
		}
	}
	if err := c.open(s); err != nil {
		return err
	}
	if len(s.references) > 0 && !s.automatic {
		s.terminal.Say("review-proxy.references-wait", nil)
	}
	err := s.converse(ctx)
	if len(s.references) > 0 {
		s.terminal.Say("review-proxy.references-unused", nil)
	}
	if errors.Is(err, dialogue.ErrLeft) {
		s.terminal.Say("review-proxy.left", nil)
		_, _ = fmt.Fprintln(env.stderr, "  boardwise review --continue")
	} else if err != nil {
		return err
	}
	return c.report(s)
}

// open resumes the review that the command line means, or starts it.
func (c *reviewCommand) open(s *sitting) error {
	listed, err := s.reviews.List()
	if err != nil {
		return err
	}
	opening := review.Opening{Topic: c.Topic}
	if c.Depth != nil {
		opening.Depth = *c.Depth
	}
	var summaries []review.Summary
	for _, entry := range listed {
		opening.Taken, summaries = append(opening.Taken, entry.ID), append(summaries, entry.Summary)
		if entry.Damaged && c.Continue {
			s.terminal.Say("review-proxy.damaged", message.Args{"folder": s.reviews.Path(entry.ID)})
		}
	}
	if c.Continue && c.Board == "" {
		s.id = latestUnfinished(summaries, c.Topic)
	} else {
		if err := s.chooseBoard(c.Board); err != nil {
			return err
		}
		s.id = review.Unfinished(summaries, c.Topic, s.boardName())
	}
	switch {
	case s.id != "":
		return s.resume()
	case c.Continue:
		return message.Fail("review-proxy.none-unfinished", message.Args{"folder": s.reviews.Path("")})
	default:
		return s.start(opening)
	}
}

// latestUnfinished looks on every board, and at every topic if none is given.
func latestUnfinished(newestFirst []review.Summary, topic string) string {
	for i, summary := range newestFirst {
		if review.Unfinished(newestFirst[i:i+1], topic, summary.Board) != "" {
			return summary.ID
		}
	}
	return ""
}

func (s *sitting) start(opening review.Opening) error {
	world, err := s.world()
	if err != nil {
		return err
	}
	if s.board == nil {
		s.terminal.Say("review-proxy.no-board", message.Args{"dir": s.BoardsDir})
	}
	world.Project, err = project.Read(s.root)
	s.doWithout(err)
	turn, err := review.Start(opening, world.World)
	if err != nil {
		return err
	}
	s.id = turn.ID
	if err := s.save(turn); err != nil {
		return err
	}
	s.terminal.Say("review-proxy.started", message.Args{"folder": s.reviews.Path(s.id)})
	return nil
}

func (s *sitting) resume() error {
	state, version, err := s.reviews.State(s.id)
	if err != nil {
		return err
	}
	var started struct {
		Lang      message.Lang `json:"language"`
		Board     string       `json:"board"`
		BoardFile string       `json:"board_file"`
	}
	if err := json.Unmarshal([]byte(state), &started); err != nil {
		return err
	}
	if s.board == nil && started.Board != "" {
		s.board = s.boardAt(started.Board, started.BoardFile)
	}
	// The questions stay in the language of the record, and so does all that stands round them.
	s.lang, s.terminal.Lang = started.Lang, started.Lang
	s.version, s.turn = version, &review.Turn{State: state}
	s.terminal.Say("review-proxy.resumed", message.Args{"folder": s.reviews.Path(s.id)})
	return s.refresh()
}

// refresh words the current prompt for the board as it is now.
func (s *sitting) refresh() error {
	world, err := s.world()
	if err != nil {
		return err
	}
	turn, err := review.Resume(s.turn.State, world.World)
	if err != nil {
		return err
	}
	return s.save(turn)
}

func (s *sitting) save(turn *review.Turn) error {
	if len(turn.Files) > 0 {
		version, err := s.reviews.Save(s.id, turn.Files, s.version)
		if err != nil {
			return err
		}
		s.version = version
	}
	s.turn = turn
	return nil
}

func (s *sitting) done() bool { return s.turn.Progress.Phase == "done" }

// report prints the finished record, or only its path where it would scroll the last screen away.
func (c *reviewCommand) report(s *sitting) error {
	folder, markdown := s.reviews.Path(s.id), ""
	if s.done() && dialogue.IsTerminal(s.stdout) {
		markdown = "\n" + filepath.Join(folder, recordFile) + "\n"
	} else if s.done() {
		record, err := s.reviews.ReadFile(s.id, recordFile)
		if err != nil {
			return err
		}
		markdown = string(record)
	}
	return c.print(s.stdout, struct {
		ID     string          `json:"id"`
		Folder string          `json:"folder"`
		Done   bool            `json:"done"`
		State  json.RawMessage `json:"state"`
	}{s.id, folder, s.done(), json.RawMessage(s.turn.State)}, markdown)
}
