package probe

func examineDecision(*pass) {}
