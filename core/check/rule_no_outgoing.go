package check

var noOutgoing = rule{"no-outgoing", Info, func(p *pass) { p.reportOpenSteps("end", (*drawn).hasFlowOut) }}
