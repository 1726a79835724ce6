package review

import (
	"encoding/json"
	"slices"
	"strings"
	"time"

	"boardwise/core/internal/lists"
	"boardwise/core/internal/prose"
	"boardwise/core/message"
	"boardwise/core/review/internal/model"
	"boardwise/core/review/internal/phrase"
	"boardwise/core/review/internal/record"
)

const stateFile = "state.json"

// Summary is what a list of reviews shows of one.
type Summary struct {
	ID      string    `json:"id"`
	Topic   string    `json:"topic"`
	Board   string    `json:"board"`
	Phase   string    `json:"phase"`
	Round   int       `json:"round"`
	Done    bool      `json:"done"`
	Updated time.Time `json:"updated"`
}

// Start opens a review, and asks for its scope.
func Start(opening Opening, world World) (*Turn, error) {
	topic := prose.OneLine(opening.Topic)
	if !strings.ContainsFunc(topic, phrase.InWord) {
		return nil, message.Fail("review.error.no-topic", nil)
	}
	if opening.Depth != "" && !slices.Contains(depths, opening.Depth) {
		return nil, message.Fail("review.error.depth", args{"depth": opening.Depth})
	}
	state := &model.State{
		Version: model.Version, SessionID: sessionID(topic, world.Now, opening.Taken), Topic: topic, Depth: opening.Depth,
		Lang: message.English, Started: world.Now, Updated: world.Now,
		Cursor: model.Cursor{Stage: stageScope, DepthGiven: opening.Depth != ""},
	}
	if world.Lang == message.Russian {
		state.Lang = message.Russian
	}
	m := newMachine(state, world)
	m.begin(opening.Topic)
	return m.turn()
}

// Resume returns the prompt that a review stopped at, as it stands on the board of today.
func Resume(state string, world World) (*Turn, error) {
	m, err := load(state, world)
	if err != nil {
		return nil, err
	}
	return m.turn()
}

// Next takes the answer to the current prompt. If it fails, the state that was given still stands.
func Next(state string, answer Answer, world World) (*Turn, error) {
	m, err := load(state, world)
	if err != nil {
		return nil, err
	}
	shown := len(m.Cursor.Notices)
	current := m.advance()
	if m.Cursor.Stage == stageDone {
		return nil, message.Fail("review.error.done", args{"id": m.SessionID})
	}
	if answer.Prompt != m.promptID(current) {
		return nil, message.Fail("review.error.stale", args{"id": m.SessionID})
	}
	given, err := current.read(answer)
	if err != nil {
		return nil, err
	}
	m.Cursor.Notices, m.Updated, m.automatic = m.Cursor.Notices[shown:], world.Now, answer.Automatic
	m.Attended = m.Attended || !answer.Automatic && m.Cursor.Stage != stageScope
	m.Cursor.Step++
	if current.take(given); m.failure != nil {
		return nil, m.failure
	}
	return m.turn()
}

// Describe reads what a list of reviews shows.
func Describe(state string) (Summary, error) {
	s, err := parse(state)
	if err != nil {
		return Summary{}, err
	}
	return Summary{s.SessionID, s.Topic, s.Board, s.CurrentPhase, s.CurrentRound, s.CurrentPhase == model.PhaseDone, s.Updated}, nil
}

// Unfinished returns the id of the latest unfinished review of this topic and board, or "".
// An empty topic stands for any.
func Unfinished(summaries []Summary, topic, board string) (id string) {
	var latest time.Time
	for _, s := range summaries {
		same := topic == "" || slices.Equal(phrase.Words(s.Topic), phrase.Words(topic))
		if same && !s.Done && s.Board == board && (id == "" || s.Updated.After(latest)) {
			id, latest = s.ID, s.Updated
		}
	}
	return id
}

func parse(text string) (*model.State, error) {
	var format struct {
		Version int `json:"format_version"`
	}
	if json.Unmarshal([]byte(text), &format) == nil && format.Version > model.Version {
		return nil, message.Fail("review.error.newer", args{"file": stateFile})
	}
	var s model.State
	if json.Unmarshal([]byte(text), &s) != nil || !sound(&s) {
		return nil, message.Fail("review.error.damaged", args{"file": stateFile})
	}
	return &s, nil
}

func stateText(s *model.State) (string, error) {
	text, err := json.MarshalIndent(s, "", "  ")
	return string(text) + "\n", err
}

// sound checks what the machine takes for granted.
func sound(s *model.State) bool {
	_, knownStage := phases[s.Cursor.Stage]
	unknown := func(d model.Dimension) bool { return !slices.Contains(model.Dimensions(), d) }
	begun := len(s.Rounds) > 0 && len(s.Confidence.History) > 0 && slices.Contains(depths, s.Depth)
	return s.Version == model.Version && validID(s.SessionID) && knownStage && (begun || s.Cursor.Stage == stageScope) &&
		len(s.Dimensions) > 0 && !slices.ContainsFunc(s.Dimensions, unknown)
}

func load(text string, world World) (*machine, error) {
	state, err := parse(text)
	if err != nil {
		return nil, err
	}
	if state.Board == "" {
		world.Board = nil // it began with the files alone
	}
	m := newMachine(state, world)
	if m.onItsBoard() {
		m.followBoard()
	} else if state.Cursor.Stage != stageDone {
		return nil, message.Fail("review.error.other-board", args{"id": state.SessionID, "board": state.Board})
	}
	return m, nil
}

// turn moves on to the next prompt, and writes everything down.
func (m *machine) turn() (*Turn, error) {
	current := m.advance()
	m.CurrentPhase, m.CurrentRound = phases[m.Cursor.Stage], len(m.Rounds)
	if current.Kind == kindNextStep {
		m.CurrentPhase = model.PhaseNextStep
	}
	m.emptyLists()
	state, err := stateText(m.State)
	if err != nil {
		return nil, err
	}
	progress := Progress{Topic: m.Topic, Phase: m.CurrentPhase, Round: m.CurrentRound, Confidence: m.Confidence}
	if current.Kind == kindRound {
		progress.Round = m.nextRound()
	}
	return &Turn{
		ID: m.SessionID, State: state, Edit: m.edit, Progress: progress, Prompt: m.prompt(current),
		Files: append(record.Files(m.State, m.Lang), File{Path: stateFile, Content: state}),
	}, nil
}

// emptyLists keeps null out of the keys that other programs read.
func (m *machine) emptyLists() {
	m.Perspectives, m.FocusAreas = lists.OrEmpty(m.Perspectives), lists.OrEmpty(m.FocusAreas)
	m.Confidence.History = lists.OrEmpty(m.Confidence.History)
	if m.Confidence.Dimensions == nil {
		m.Confidence.Dimensions = map[model.Dimension]model.Score{}
	}
	m.Quality.ChallengeModesUsed, m.Quality.ResidualRisks = lists.OrEmpty(m.Quality.ChallengeModesUsed), lists.OrEmpty(m.Quality.ResidualRisks)
}
