package outline

import (
	"slices"
	"strings"

	"boardwise/core/internal/prose"
	"boardwise/core/message"
	"boardwise/core/process"
)

// way leads to a numbered step or to an end, past any gateways and merges.
type way struct {
	to        *process.Node
	condition string
	split     string // the id of the gateway that starts it alongside others
	joins     bool   // it waits for other parallel work
	back      bool
}

func (o *Outline) ways(from string) (ways []way) {
	var follow func(link *process.Link, w way, passed map[string]bool)
	follow = func(link *process.Link, w way, passed map[string]bool) {
		if passed[link.To] {
			return
		}
		passed[link.To] = true
		w.to, w.condition, w.back = o.Node(link.To), prose.Join(", ", w.condition, link.Label), w.back || o.loops[link]
		onward := o.Out(link.To, process.Flow)
		if o.numbers[link.To] > 0 || len(onward) == 0 {
			ways = append(ways, w)
			return
		}
		if w.to.Kind == process.Gateway {
			w.joins = w.joins || len(o.In(link.To, process.Flow)) > 1
			if len(onward) > 1 && w.split == "" {
				w.split = link.To
			}
		}
		for _, next := range onward {
			follow(next, w, passed)
		}
	}
	for _, link := range o.Out(from, process.Flow) {
		follow(link, way{}, map[string]bool{})
	}
	return ways
}

// Next words what follows a node, one line for each alternative.
func (o *Outline) Next(id string) (lines []string) {
	for ways := o.ways(id); len(ways) > 0; {
		w, together := ways[0], 1
		for w.split != "" && together < len(ways) && ways[together].split == w.split && ways[together].condition == w.condition {
			together++
		}
		slices.SortStableFunc(ways[:together], func(a, b way) int { return o.numbers[a.to.ID] - o.numbers[b.to.ID] })
		var targets []string
		for _, parallel := range ways[:together] {
			targets = append(targets, o.target(parallel))
		}
		line := strings.Join(targets, "; ")
		if w.split != "" {
			line = o.Say("next.parallel", message.Args{"steps": line})
		}
		if w.joins {
			line = o.Say("next.joined", message.Args{"next": line})
		}
		lines, ways = append(lines, prose.Join(" → ", w.condition, line)), ways[together:]
	}
	return lines
}

func (o *Outline) target(w way) string {
	switch {
	case o.numbers[w.to.ID] > 0 && w.back:
		return o.Say("next.back", message.Args{"step": o.mention(w.to.ID)})
	case o.numbers[w.to.ID] > 0:
		return o.mention(w.to.ID)
	case saysNothing(w.to.Label):
		return o.Word("next.end")
	}
	return o.Say("next.named-end", message.Args{"name": w.to.Label})
}

// saysNothing reports whether an event's label only calls it a start or an end.
func saysNothing(label string) bool {
	for _, lang := range []message.Lang{message.English, message.Russian} {
		if strings.EqualFold(label, lang.Text("draw.start", nil)) || strings.EqualFold(label, lang.Text("draw.end", nil)) {
			return true
		}
	}
	return label == ""
}

// RunsOn reports whether all that follows a step is the next in number.
func (o *Outline) RunsOn(id string) bool {
	ways := o.ways(id)
	return len(ways) == 1 && ways[0] == way{to: ways[0].to} && o.numbers[ways[0].to.ID] == o.numbers[id]+1
}

// Starts words where the process begins, one line for each start that is drawn.
func (o *Outline) Starts() (lines []string) {
	for _, node := range o.Nodes {
		if o.numbers[node.ID] > 0 || len(o.In(node.ID, process.Flow)) > 0 {
			continue
		}
		for _, next := range o.Next(node.ID) {
			if !saysNothing(node.Label) {
				next = o.mention(node.ID) + " → " + next
			}
			lines = append(lines, next)
		}
	}
	return lines
}
