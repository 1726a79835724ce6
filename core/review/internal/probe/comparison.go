package probe

func examineComparison(*pass) {}
