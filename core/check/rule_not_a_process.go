package check

var notAProcess = rule{"not-a-process", Info, func(p *pass) {
	if p.NotAProcess {
		p.report("message", nil)
	}
}}
