package check

import "boardwise/core/process"

var unclassifiedShape = rule{"unclassified-shape", Warning, func(p *pass) {
	for _, shape := range p.Unclassified {
		args := position(shape.Bounds())
		args["name"] = p.name(shape.ID)
		p.report(shape.Type, args, shape.ID)
	}
	var inferred []string
	for _, node := range p.Nodes {
		if p.Shapes[node.ID].Inferred && node.Kind != process.Rule {
			inferred = append(inferred, node.ID)
		}
	}
	if len(inferred) > 0 {
		p.rule.severity = Info
		p.reportAll("inferred", inferred)
	}
}}
