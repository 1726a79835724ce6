package graph

import (
	"errors"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"boardwise/core/knowledge"
)

func TestTextStaysText(t *testing.T) {
	server := emptyServer(t)
	db := open(t, server, server.URI)
	const text = "«Счёт» \"a\" 'b' `c` {d} $given \\u0060 %s \x00\n'}) MATCH (n) DETACH DELETE n //"
	link := knowledge.Link{Type: knowledge.NextStep, From: step(text), To: step(text), Properties: properties{"label": text}}
	writes := knowledge.Writes{
		Put:  []knowledge.Node{{Ref: step(text), Properties: properties{"function_name": text, "a`}) b": text}}},
		Link: []knowledge.Link{link, link},
	}
	write(t, db, writes)
	write(t, db, writes)

	view := read(t, db, knowledge.Query{IDs: []string{text}})
	if len(view.Nodes) != 1 || view.Nodes[0].Name() != text || view.Nodes[0].Properties["a`}) b"] != text ||
		!cmp.Equal(view.Links, []knowledge.Link{link}) || count(server, "(n)") != 1 || count(server, "()-->()") != 1 {
		t.Errorf("got %+v", view)
	}
}

func TestForeignDataIsUntouched(t *testing.T) {
	server := emptyServer(t)
	server.Run(`CREATE (a:WorkflowStep:Reviewed {id: 'A', function_name: 'Old', description: 'Stale', owner: 'QA', tags: ['x'], created: 'long ago'}),
		(b:WorkflowStep {id: 'B'}), (c:WorkflowStep {id: 'C'}), (u:UseCase {id: 'A'}), (:BusinessRule {id: 'C'}),
		(u)-[:AUTOMATES {by: 'SA'}]->(a), (u)-[:NEXT_STEP]->(b), (u)-[:AUTOMATES]->(c), (a)-[:BLOCKS]->(b),
		(a)-[:NEXT_STEP {label: 'yes', weight: 2}]->(b), (a)-[:NEXT_STEP {label: 'no'}]->(b), (a)-[:NEXT_STEP]->(b)`, nil)
	flow := func(p properties) knowledge.Link {
		return knowledge.Link{Type: knowledge.NextStep, From: step("A"), To: step("B"), Properties: p}
	}
	write(t, open(t, server, server.URI), knowledge.Writes{
		Unlink: []knowledge.Link{flow(nil)},
		Delete: []knowledge.Ref{step("C")},
		Put:    []knowledge.Node{{Ref: step("A"), Properties: properties{"function_name": "New", "description": nil}}, {Ref: step("D")}},
		Link:   []knowledge.Link{flow(properties{"label": "yes", "via": "or"})},
	})

	got := server.Run(`MATCH (n) RETURN labels(n) AS labels,
		n {.*, updated: n.updated >= datetime('2000-01-01'), created: coalesce(n.created >= datetime('2000-01-01'), n.created)} AS is ORDER BY n.id, labels`, nil)
	want := []properties{
		{"labels": []any{"UseCase"}, "is": properties{"id": "A", "created": nil, "updated": nil}},
		{"labels": []any{"WorkflowStep", "Reviewed"}, "is": properties{"id": "A", "function_name": "New", "owner": "QA", "tags": []any{"x"}, "created": "long ago", "updated": true}},
		{"labels": []any{"WorkflowStep"}, "is": properties{"id": "B", "created": nil, "updated": nil}},
		{"labels": []any{"BusinessRule"}, "is": properties{"id": "C", "created": nil, "updated": nil}},
		{"labels": []any{"WorkflowStep"}, "is": properties{"id": "D", "created": true, "updated": true}},
	}
	got = append(got, server.Run("MATCH ()-[r]->() RETURN type(r) AS type, properties(r) AS is ORDER BY type, r.label", nil)...)
	want = append(want,
		properties{"type": "AUTOMATES", "is": properties{"by": "SA"}},
		properties{"type": "BLOCKS", "is": properties{}},
		properties{"type": "NEXT_STEP", "is": properties{"label": "no"}},
		properties{"type": "NEXT_STEP", "is": properties{"label": "yes", "weight": int64(2), "via": "or"}},
		properties{"type": "NEXT_STEP", "is": properties{}})
	if diff := cmp.Diff(want, got); diff != "" {
		t.Error(diff)
	}
}

func TestAFailedUpdateWritesNothing(t *testing.T) {
	server := emptyServer(t)
	db := open(t, server, server.URI)
	put := []knowledge.Node{{Ref: step("A")}}
	for want, writes := range map[string]knowledge.Writes{
		"no longer in the graph":    {Put: put, Link: []knowledge.Link{{Type: knowledge.NextStep, From: step("A"), To: step("gone")}}},
		"“BLOCKS” is not in":        {Put: put, Link: []knowledge.Link{{Type: "BLOCKS", From: step("A"), To: step("A")}}},
		"“UseCase” is not in":       {Put: put, Delete: []knowledge.Ref{ref("UseCase", "A")}},
		"only be of primitive type": {Put: append(put, knowledge.Node{Ref: step("B"), Properties: properties{"nested": properties{}}})},
	} {
		if err := db.Update(t.Context(), fixed(writes)); err == nil || !strings.Contains(err.Error(), want) || CauseOf(err) != "other" {
			t.Errorf("got %v, want %q", err, want)
		}
	}

	stale, calls := errors.New("stale"), 0
	err := db.Update(t.Context(), func(knowledge.Reader) (knowledge.Writes, error) {
		if calls++; calls == 2 {
			return knowledge.Writes{Put: put}, stale
		}
		return knowledge.Writes{Put: put}, nil
	})
	if !errors.Is(err, stale) || count(server, "(n)") != 0 {
		t.Errorf("got %v and %d nodes", err, count(server, "(n)"))
	}
}
