package probe

func examineImplementation(*pass) {}
