package russian

import (
	"slices"

	"boardwise/core/extract/internal/statement"
	"boardwise/core/language"
)

// brackets removes what is in brackets, unless it steers the flow or sets a time, and returns the short names given there.
func (r *Reader) brackets(w words) (rest words, aliases []statement.Alias) {
	for i := 0; i < len(w); i++ {
		if !w[i].is("(") {
			rest = append(rest, w[i])
			continue
		}
		end := i + 1
		for depth := 1; end < len(w); end++ {
			if w[end].is("(") {
				depth++
			} else if w[end].is(")") {
				if depth--; depth == 0 {
					break
				}
			}
		}
		inner := w[i+1 : end]
		if alias, ok := r.alias(rest, inner); ok {
			aliases = append(aliases, alias)
		} else {
			rest = append(rest, r.keptOf(inner, rest)...)
		}
		i = end
	}
	return rest, aliases
}

func (r *Reader) keptOf(inner, before words) words {
	comma := word{text: ",", low: ","}
	var probe statement.Statement
	r.takeJump(inner, &probe)
	_, deadlines := r.takeDeadlines(inner)
	switch at, _ := r.reference(inner); {
	case probe.Jump != nil || probe.With != "":
		return slices.Concat(words{comma}, inner)
	case at >= 0 && at <= 1 && len(inner) == at+2 && r.sendsBack(before):
		return slices.Concat(words{comma, {text: "к", low: "к"}}, inner[at:])
	case len(deadlines) > 0 && !inner.hasVerb():
		return inner
	}
	return nil
}

// alias reads «(далее – Заказчик)», «(ОТК)» or «Иванова (бухгалтер)» against the words before it.
func (r *Reader) alias(before, inner words) (statement.Alias, bool) {
	n, _ := inner.match(r.lists["hereinafter"])
	short := r.group(inner[n:].trimmed())
	groups := r.groups(before)
	if short.empty() || len(groups) == 0 {
		return statement.Alias{}, false
	}
	full := groups[len(groups)-1]
	if n == 0 && r.named(full) && r.acts(short) {
		return statement.Alias{Full: r.phrase(short), Short: r.phrase(full)}, true
	}
	if n == 0 && (len(inner) > 1 || !inner[0].abbreviation()) {
		return statement.Alias{}, false
	}
	for _, g := range slices.Backward(groups[max(0, len(groups)-longestName):]) {
		if g.head.Lemma == short.head.Lemma || r.kind(full) == statement.Thing && r.kind(g) != statement.Thing && (short.head.opaque() || r.kind(g) == r.kind(short)) {
			if full = g; g.head.Lemma == short.head.Lemma {
				break
			}
		}
	}
	alias := statement.Alias{Full: r.phrase(full), Short: r.phrase(short)}
	if (full.head.Lemma == "лицо" || len(alias.Full.Lemmas) == 1 && !short.head.opaque()) && r.acts(short) {
		alias.Full, alias.Short = alias.Short, alias.Full // a bare «лицо» or «организация» says less than the short name
	}
	if short.head.opaque() {
		alias.Short.Kind = alias.Full.Kind
	}
	return alias, alias.Full.Kind != statement.Thing
}

// introductions finds a name beside a post: «Анна — бухгалтер», «менеджер Олег», «я работаю кассиром».
func (r *Reader) introductions(w words) []statement.Alias {
	var aliases []statement.Alias
	groups := r.groups(w)
	for i, g := range groups {
		if len(g.prep) > 0 {
			continue
		}
		if holder := r.group(g.tail[max(0, slices.IndexFunc(g.tail, func(x word) bool { return x.Tag == "PROPN" || x.Traits.Has(language.Name) })):]); r.named(holder) && holder.cases&g.cases != 0 && r.acts(g) && !r.named(g) {
			aliases = append(aliases, statement.Alias{Full: r.phrase(g), Short: r.phrase(holder)})
		}
		if next := groups[min(i+1, len(groups)-1)]; r.named(next) && r.kind(g) == statement.Person && !r.named(g) && next.link == "," && next.start == g.end()+1 && next.cases&g.cases != 0 && closes(w, next) {
			aliases = append(aliases, statement.Alias{Full: r.phrase(g), Short: r.phrase(next)})
		}
		if i+1 == len(groups) || !r.named(g) && !g.head.is("я") {
			continue
		}
		post, between := groups[i+1], w[g.end():groups[i+1].start]
		stated := len(between) == 0 || len(between) == 1 && (between[0].is("—") || between[0].is(",") && closes(w, post))
		works := len(between) == 1 && between[0].Lemma == "работать" && post.bare(language.Instrumental)
		if r.kind(post) == statement.Person && !r.named(post) && (works || stated && post.bare(language.Nominative) && g.bare(language.Nominative)) {
			aliases = append(aliases, statement.Alias{Full: r.phrase(post), Short: r.phrase(g)})
		}
	}
	return aliases
}

// closes reports whether a group ends at a mark, as an apposition does and a new clause's subject does not.
func closes(w words, g group) bool { return g.end() == len(w) || w.at(g.end()).mark() }
