package probe

func examineArchitecture(*pass) {}
