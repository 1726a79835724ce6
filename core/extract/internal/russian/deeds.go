package russian

import (
	"slices"
	"strings"

	"boardwise/core/extract/internal/statement"
	"boardwise/core/language"
)

func (r *Reader) carriesDeed(p parts) bool {
	return r.lists["light"].Has(p.verb) || slices.Contains([]string{"провести", "выполнить"}, p.verb)
}

// unpack turns «осуществляет приём и проверку заявки» into the deeds themselves.
func (r *Reader) unpack(p parts) []parts {
	if r.lists["light"].Has(p.verb) && !p.object.empty() {
		// «Приём на учёт граждан осуществляется…»: what follows a fronted noun is its own.
		if own := slices.IndexFunc(p.others[p.leading:], func(g group) bool { return g.start == p.object.end() && len(g.prep) > 0 }); own >= 0 {
			own += p.leading
			p.others, p.leading = slices.Concat(p.others[own:own+1], p.others[:own], p.others[own+1:]), p.leading+1
		}
		if deeds := r.deeds(append([]group{p.object}, p.others...), p); len(deeds) > 0 {
			return deeds
		}
	}
	return []parts{p}
}

// deeds reads a row of groups that opens with a noun for a deed. Each further one that is joined on is another.
func (r *Reader) deeds(groups []group, frame parts) []parts {
	var found []parts
	for i, g := range groups {
		verb := ""
		if len(g.prep) == 0 && (i == 0 || g.link != "" && g.cases&groups[0].cases != 0 && !r.kindred(g)) {
			verb = r.deed(g.head.Lemma)
		}
		switch {
		case verb == "" && i == 0:
			return nil
		case verb == "":
			last := &found[len(found)-1]
			if i > frame.leading && frame.leading > 0 {
				last.others = append(last.others, g)
			} else if g.bare(language.Instrumental) && r.acts(g) && last.actor.Empty() && !g.cases.Any(language.Dative) {
				last.actor = r.performer(g)
			} else if recipient, thing := r.splitRecipient(g, language.Genitive); !thing.empty() && last.object.empty() {
				last.object, last.others, last.leading = thing.in(language.Genitive), append(last.others, recipient), last.leading+1
			} else if thing := r.group(slices.Concat(g.tail, g.topic)); g.after("от", "у") && last.object.empty() && !thing.empty() && !r.acts(thing) && !thing.head.opaque() {
				source := r.core(g.all) // «получение от банка выписки»
				source.prep = g.prep
				last.object, last.others, last.leading = thing.in(language.Genitive), append(last.others, source), last.leading+1
			} else if g.bare(language.Genitive) && last.object.empty() && g.link == "" {
				last.object = g.in(language.Genitive)
			} else {
				last.others, last.leading = append(last.others, g), last.leading+1
			}
		default:
			p := r.nounDeed(verb, g, frame)
			if n := len(found) - 1; n >= 0 && found[n].object.empty() && len(found[n].others) == 0 {
				p.verb, found = found[n].verb+strings.Replace(" "+g.link+" ", " ,", ",", 1)+p.verb, found[:n]
			}
			found = append(found, p)
		}
	}
	return found
}

// kindred reports whether a noun is likelier a document than a deed.
func (r *Reader) kindred(g group) bool {
	return r.lists["document"].Has(g.head.Lemma) && len(g.tail) == 0
}

func (r *Reader) nounDeed(verb string, g group, frame parts) parts {
	p := parts{verb: verb, actor: frame.actor, voice: frame.voice}
	if g.head.Lemma == "контроль" && frame.verb != "" {
		p.doubt = statement.WeakVerb
	}
	p.others = r.groups(slices.Concat(g.tail, g.topic))
	if len(p.others) > 0 && len(p.others[0].prep) == 0 {
		if !r.known(verb, language.Transitive) {
			return parts{verb: "выполнить", actor: frame.actor, voice: frame.voice, object: g}
		}
		p.object, p.others = p.others[0].in(language.Genitive), p.others[1:]
	} else if g.modifiers.at(0).is("его", "ее", "их") {
		p.object = r.group(g.modifiers[:1])
	}
	p.leading = len(p.others)
	return p
}
