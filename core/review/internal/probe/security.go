package probe

func examineSecurity(*pass) {}
