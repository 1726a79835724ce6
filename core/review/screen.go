package review

import (
	"fmt"
	"hash/crc32"
	"slices"
	"strings"

	"boardwise/core/internal/lists"
	"boardwise/core/internal/prose"
	"boardwise/core/message"
)

// The kinds of prompt.
const (
	kindScope           = "scope"
	kindRound           = "round"
	kindQuestion        = "question"
	kindPressure        = "pressure"
	kindChallenge       = "challenge"
	kindStall           = "stall"
	kindResearch        = "research"
	kindSearch          = "search"
	kindGate            = "gate"
	kindIntents         = "intents"
	kindRecommendations = "recommendations"
	kindNextStep        = "next-step"
	kindHandOff         = "hand-off"
	kindDone            = "done"
)

// screen is a prompt with what its answer does.
type screen struct {
	Prompt
	// about tells it from another of its kind that a change of the board would put in its place.
	about string
	// unattended is the option that an automatic answer takes in place of the recommended one.
	unattended string
	// toResearch is the option that it takes instead when it carries references.
	toResearch string
	take       func(replies)
}

// replies is an answer that fits its prompt, with a reply for each question, in their order.
type replies struct {
	Answer
	to []reply
}

type reply struct {
	Reply
	question Question
}

// choice is the id of the option chosen, where one must be.
func (r reply) choice() string { return r.Options[0] }

func (r reply) chose(o Option) bool { return slices.Contains(r.Options, o.ID) }

func (r reply) chosen() []Option { return lists.Where(r.question.Options, r.chose) }

// String is the reply as the record shows it.
func (r reply) String() string {
	text := strings.Join(lists.Map(r.chosen(), optionLabel), "; ")
	if r.Text != "" {
		return strings.TrimRight(text, ".…:") + ": " + r.Text
	}
	return text
}

func optionLabel(o Option) string { return o.Label }

// one is a question that takes exactly one option.
func one(id, text string, options ...Option) Question {
	return Question{ID: id, Text: text, Options: options, Min: 1, Max: 1}
}

// option is labelled by the message "review.GROUP.ID".
func (m *machine) option(group, id string) Option {
	return Option{ID: id, Label: m.word(group + "." + id)}
}

// written is an option that takes words, asked for by "review.GROUP.ID.ask".
func (m *machine) written(group, id string) Option {
	o := m.option(group, id)
	o.AsksText = m.word(group + "." + id + ".ask")
	return o
}

// explained is an option with the detail "review.GROUP.ID.detail".
func (m *machine) explained(group, id string) Option {
	o := m.option(group, id)
	o.Detail = m.word(group + "." + id + ".detail")
	return o
}

func (q Question) recommending(ids ...string) Question {
	for i := range q.Options {
		q.Options[i].Recommended = slices.Contains(ids, q.Options[i].ID)
	}
	return q
}

func (m *machine) section(key string, lines ...string) Section {
	return Section{Heading: m.word("section." + key), Lines: lines}
}

func (m *machine) promptID(s *screen) string {
	return fmt.Sprintf("%s-%d-%08x", s.Kind, m.Cursor.Step, crc32.ChecksumIEEE([]byte(m.SessionID+s.about)))
}

func (m *machine) prompt(s *screen) Prompt {
	p := s.Prompt
	p.ID, p.Questions = m.promptID(s), lists.OrEmpty(p.Questions)
	sections := append([]Section{m.section("notices", m.Cursor.Notices...)}, p.Sections...)
	p.Sections = lists.OrEmpty(lists.Where(sections, func(s Section) bool { return len(s.Lines) > 0 }))
	return p
}

// read checks an answer against the questions.
func (s *screen) read(answer Answer) (replies, error) {
	given := replies{Answer: answer}
	if answer.Automatic {
		if s.toResearch != "" && len(answer.References) > 0 {
			s.unattended = s.toResearch
		}
		given.Answer = Answer{Automatic: true, Replies: lists.Map(s.Questions, s.automaticReply), References: answer.References}
	}
	byQuestion := map[string]Reply{}
	for _, r := range given.Replies {
		_, twice := byQuestion[r.Question]
		if twice || !slices.ContainsFunc(s.Questions, func(q Question) bool { return q.ID == r.Question }) {
			return replies{}, message.Fail("review.error.question", args{"question": r.Question})
		}
		byQuestion[r.Question] = r
	}
	for _, q := range s.Questions {
		r, err := q.read(byQuestion[q.ID])
		if err != nil {
			return replies{}, err
		}
		given.to = append(given.to, r)
	}
	return given, nil
}

func (s *screen) automaticReply(q Question) Reply {
	if s.unattended != "" {
		return Reply{Question: q.ID, Options: []string{s.unattended}}
	}
	recommended := lists.Where(q.Options, func(o Option) bool { return o.Recommended })
	return Reply{Question: q.ID, Options: lists.Map(recommended, func(o Option) string { return o.ID })}
}

// read drops the words and the target that no chosen option asked for.
func (q Question) read(given Reply) (reply, error) {
	r := reply{Reply{Question: q.ID, Options: lists.Unique(given.Options)}, q}
	fail := func(key, option string) (reply, error) {
		return reply{}, message.Fail("review.error."+key, args{"question": q.Text, "option": option, "min": q.Min, "max": q.Max})
	}
	for _, id := range r.Options {
		if !slices.ContainsFunc(q.Options, func(o Option) bool { return o.ID == id }) {
			return fail("option", id)
		}
	}
	if len(r.Options) < q.Min {
		return fail("too-few", "")
	}
	if len(r.Options) > q.Max {
		return fail("too-many", "")
	}
	for _, o := range r.chosen() {
		if o.AsksText != "" {
			if r.Text = prose.OneLine(given.Text); r.Text == "" {
				return fail("text", o.Label)
			}
		}
		if len(o.Targets) > 0 {
			if r.Target = given.Target; !slices.ContainsFunc(o.Targets, func(t Target) bool { return t.ID == r.Target }) {
				return fail("target", o.Label)
			}
		}
	}
	return r, nil
}
