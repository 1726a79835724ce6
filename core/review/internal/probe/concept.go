package probe

func examineConcept(*pass) {}
