package report

import "boardwise/core/message"

// Update says what a new version of a document does to the board. With no changes and no conflicts,
// the process is the same.
type Update struct {
	// Previous is the file's name at the last import.
	Previous  string     `json:"previous"`
	Added     []Revision `json:"added"`
	Changed   []Revision `json:"changed"`
	Gone      []Revision `json:"gone"`
	Conflicts []Conflict `json:"conflicts"`
	// Renumbered counts the elements of which only the clause, page or quote is new.
	Renumbered int `json:"renumbered"`
	// Blind says that the last import's record is lost, so the analyst's deletions cannot be told.
	Blind bool `json:"blind"`
}

// Revision is one change to the board. The element may be one that the update adds or removes.
type Revision struct {
	Element string `json:"element"`
	Message string `json:"message"`
}

// Conflict is something that both the analyst and the document changed. The board's side stands unless
// TakenNew is set.
type Conflict struct {
	ID string `json:"id"`
	Revision
	// Board and Document word the two sides, as choices.
	Board    string `json:"board"`
	Document string `json:"document"`
	TakenNew bool   `json:"takenNew"`
}

func (p *page) update(u *Update) {
	p.heading("update")
	if u.Blind {
		p.linef("> %s\n", p.text("update.blind", nil))
	}
	start := p.Len()
	for _, group := range []struct {
		key       string
		revisions []Revision
	}{{"added", u.Added}, {"update.changed", u.Changed}, {"update.gone", u.Gone}} {
		if len(group.revisions) > 0 {
			p.linef("- **%s (%d):**", p.text(group.key, nil), len(group.revisions))
		}
		for _, r := range group.revisions {
			p.linef("  - %s%s", escape(r.Message), ids([]string{r.Element}))
		}
	}
	if u.Renumbered > 0 {
		p.linef("- %s", p.text("update.renumbered", message.Args{"count": u.Renumbered}))
	}
	if p.Len() == start && len(u.Conflicts) == 0 {
		p.say("update.same", nil)
	}
	if len(u.Added) > 0 {
		p.linef("\n%s", p.text("update.tidy", nil))
	}
	if len(u.Conflicts) > 0 {
		p.heading("update.conflicts")
	}
	for _, c := range u.Conflicts {
		stands := c.Board
		if c.TakenNew {
			stands = c.Document
		}
		p.linef("- %s → **%s**%s", escape(c.Message), escape(stands), ids([]string{c.Element}))
	}
}
