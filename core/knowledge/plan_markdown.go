package knowledge

import (
	"fmt"
	"strings"

	"boardwise/core/internal/markdown"
	"boardwise/core/message"
)

// Markdown reports a plan, as a preview or as applied.
func (p *Plan) Markdown(lang message.Lang, applied bool) string {
	var out strings.Builder
	text := func(key string, count int) string { return lang.Text("sync.report."+key, message.Args{"count": count}) }
	title, outcome, count := "preview", "would-change", len(p.Changes)
	switch {
	case p.Blocked():
		title, outcome, count = "stopped", "blocked", len(p.Conflicts)
	case len(p.Changes) == 0:
		outcome = "in-step"
	case applied:
		outcome = "changed"
	}
	if applied && !p.Blocked() {
		title = "done"
	}
	fmt.Fprintf(&out, "## %s\n\n", text(title, 0))
	target := func(key string, t Target) {
		if t.New {
			key = "new-" + key
		}
		if t.ID != "" {
			fmt.Fprintf(&out, "- **%s:** %s (%s)\n", text(key, 0), markdown.Escape(t.Name), markdown.Escape(t.ID))
		}
	}
	target("process", p.Process)
	target("group", p.Group)
	if p.Process.ID != "" {
		out.WriteString("\n")
	}
	out.WriteString(text(outcome, count) + "\n")
	list := func(key string, changes []Change) {
		if len(changes) > 0 {
			fmt.Fprintf(&out, "\n### %s\n\n", text(key, 0))
		}
		for _, change := range changes {
			line := change.Message
			if change.Action == "create" && !strings.Contains(line, change.NodeID) {
				line += " (" + change.NodeID + ")"
			}
			fmt.Fprintf(&out, "- %s\n", markdown.Escape(line))
		}
	}
	if p.Blocked() {
		list("conflicts", p.Conflicts)
		list("changes-if-forced", p.Changes)
	} else {
		list("overruled", p.Conflicts)
		list("changes", p.Changes)
	}
	list("left", p.Left)
	for _, left := range p.Left {
		if left.Action == "remove" {
			fmt.Fprintf(&out, "\n%s\n", text("prune", 0))
			break
		}
	}
	return out.String()
}
