package probe

func examinePerformance(*pass) {}
