package check

var noIncoming = rule{"no-incoming", Info, func(p *pass) { p.reportOpenSteps("start", (*drawn).hasFlowIn) }}
