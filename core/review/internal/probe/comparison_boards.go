package probe

import (
	"slices"
	"strings"

	"boardwise/core/check"
	"boardwise/core/fix"
	"boardwise/core/internal/lists"
	"boardwise/core/process"
	"boardwise/core/review/internal/model"
	"boardwise/core/review/internal/phrase"
)

// counterpartKey is the same for nodes of two boards that stand for one thing, and "" if a node cannot be told.
func counterpartKey(node *process.Node) string {
	key := ""
	switch label := counterPattern.ReplaceAllString(node.Label, ""); node.Kind {
	case process.Role, process.Document:
		key = nameKey(label)
	case process.Step:
		if len(rootsOf(label)) > 1 {
			key = gist(label)
		}
	case process.Rule, process.Decision:
		if words := figurePattern.ReplaceAllString(label, " "); words != label && len(rootsOf(words)) > 1 {
			key = gist(words)
		}
	default:
	}
	if key == "" {
		return ""
	}
	return string(node.Kind) + ":" + key
}

// differencesFromOthers sets each element against its counterparts on the other boards.
func (p *pass) differencesFromOthers() (drafts []draft) {
	own, asked := map[string][]*process.Node{}, map[string]bool{}
	for i := range p.Board.Nodes {
		key := counterpartKey(&p.Board.Nodes[i])
		own[key] = append(own[key], &p.Board.Nodes[i])
	}
	for _, other := range p.Others {
		if other.Board == nil || other.Board.NotAProcess {
			continue
		}
		theirs, index := map[string][]*process.Node{}, other.Board.Index()
		var keys, agreed []string
		for i := range other.Board.Nodes {
			if key := counterpartKey(&other.Board.Nodes[i]); key != "" && own[key] != nil {
				theirs[key], keys = append(theirs[key], &other.Board.Nodes[i]), append(keys, key)
			}
		}
		for _, key := range lists.Unique(keys) {
			node, said := own[key][0], map[string]bool{}
			for _, ours := range own[key] {
				said[stance(ours, p.index)] = true
			}
			switch {
			case said[""] || stance(theirs[key][0], index) == "":
			case slices.ContainsFunc(theirs[key], func(their *process.Node) bool { return said[stance(their, index)] }):
				agreed = append(agreed, node.ID)
			case !asked[key]:
				asked[key], drafts = true, append(drafts, p.difference(node, theirs[key][0], index, other.Name))
			}
		}
		if len(agreed) > 0 && len(p.Established) < 4 {
			p.establish("other-role.sound", map[string]any{"names": p.names(agreed), "board": p.quoted(other.Name)})
		}
	}
	return drafts
}

// stance is what counterparts should agree on: a step's performers, a limit's figures, a name's spelling.
func stance(node *process.Node, index *process.Index) string {
	switch node.Kind {
	case process.Step:
		var roles []string
		for _, role := range index.Performers(node.ID) {
			roles = append(roles, nameKey(role))
		}
		slices.Sort(roles)
		return strings.Join(roles, ",")
	case process.Rule, process.Decision:
		return strings.Join(figuresOf(node.Label), " ")
	default:
		return strings.Join(phrase.Words(node.Label), " ")
	}
}

func (p *pass) difference(node, their *process.Node, index *process.Index, board string) draft {
	d := draft{probe: "other-name", severity: check.Info, views: []string{architecturalView}, elements: []string{node.ID}, args: p.argsOn(node.ID),
		evidence: append(p.evidence(node.ID), model.Evidence{Kind: "board", Where: board, Quote: their.Label})}
	d.args["board"], d.args["theirs"] = p.quoted(board), p.quoted(their.Label)
	var follow []fix.Action
	switch node.Kind {
	case process.Step:
		role := index.Performers(their.ID)[0]
		d.probe, d.severity, d.args["theirs"], follow = "other-role", check.Warning, p.quoted(role), reassigning(node.ID)(role, "")
	case process.Rule, process.Decision:
		d.probe, d.severity = "other-limit", check.Warning
		fallthrough
	default:
		follow = relabelling(node.ID)(their.Label, "")
	}
	d.options = []option{standing, {id: "theirs", outcome: Corrected, edit: fixedEdit(follow...)}, {id: "ours", outcome: Stands}, {id: "both", outcome: Intended}}
	return d
}
