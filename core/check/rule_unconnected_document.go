package check

import "boardwise/core/process"

var unconnectedDocument = rule{"unconnected-document", Warning, func(p *pass) {
	unused := idsOf(p.NodesOf(process.Document), func(document *process.Node) bool { return !p.index.Used(document.ID) })
	if len(unused) > 1 && len(p.flows) == 0 {
		p.reportAll("no-steps", unused)
		return
	}
	for _, id := range unused {
		p.reportNode("message", id)
	}
}}
