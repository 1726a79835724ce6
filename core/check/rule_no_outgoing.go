package check

var noOutgoing = rule{"no-outgoing", Info, func(p *pass) { p.reportOpenSteps("end", p.hasFlowOut) }}
