package explore

import (
	"cmp"
	"encoding/json"
	"slices"
	"strings"

	"boardwise/core/internal/lists"
	"boardwise/core/internal/prose"
	"boardwise/core/message"
	"boardwise/core/review/internal/model"
)

const mostResults = 10

// failures are the codes that the proxy gives a failed search. Any other failure is shown as it is.
var failures = lists.Set(strings.Fields("unset blank address forbidden large malformed redirected slow unreachable"))

// searchReply is what matters of SearXNG's JSON.
type searchReply struct {
	Results []struct {
		URL     string `json:"url"`
		Title   string `json:"title"`
		Content string `json:"content"`
	} `json:"results"`
}

func (q inquiry) readSearch(search model.Search) {
	addOnce(&q.Metadata.Queries, search.Query)
	var reply searchReply
	if search.Failure == "" && (json.Unmarshal([]byte(search.Body), &reply) != nil || reply.Results == nil) {
		search.Failure = "malformed"
	}
	if search.Failure != "" {
		q.remark("explore.search-failed", message.Args{"query": search.Query, "cause": q.cause(search.Failure)})
		return
	}
	var passages []passage
	titles := map[string]string{}
	for _, result := range reply.Results[:min(len(reply.Results), mostResults)] {
		if !isWebAddress(result.URL) || len(result.Content) > longestPassage {
			continue
		}
		titles[result.URL] = cmp.Or(quotation(result.Title), result.URL)
		underTopic := len(lists.Common(q.topic, q.stems(result.Title))) > 0
		for _, sentence := range sentences(result.Content) {
			passages = append(passages, q.weigh(sentence, underTopic, model.Evidence{Kind: "web", Where: result.URL}))
		}
	}
	passages = slices.DeleteFunc(passages, func(p passage) bool { return p.score == 0 })
	if len(passages) == 0 {
		q.remark("explore.search-empty", message.Args{"query": search.Query})
	}
	q.file(passages, false)
	for _, p := range passages {
		address := p.evidence.Where
		if q.has(p.evidence.Quote) && !slices.ContainsFunc(q.Sources, func(s model.ResearchSource) bool { return s.URL == address }) {
			q.Sources = append(q.Sources, model.ResearchSource{Kind: "web", Title: titles[address], URL: address, Query: search.Query})
		}
	}
}

func isWebAddress(address string) bool {
	return (strings.HasPrefix(address, "https://") || strings.HasPrefix(address, "http://")) && !strings.ContainsAny(address, " \t\r\n<>")
}

func (q inquiry) cause(failure string) string {
	if status, ok := strings.CutPrefix(failure, "status "); ok {
		return q.lang.Text("explore.search.status", message.Args{"status": status})
	}
	if failures[failure] {
		return q.lang.Text("explore.search."+failure, nil)
	}
	return prose.OneLine(failure)
}
