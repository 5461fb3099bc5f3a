package read

import (
	"slices"

	"github.com/tacet-gate/tacet/processors/read/internal/model"
)

// maxCompared is how many of our latest messages a sentence may restate.
const maxCompared = 8

// News says whether the draft adds anything to what we have said and heard.
func (d Draft) News(said, heard []Gist) News {
	news := NoNews
	for st := range d.content.sentences() {
		if st.is(markAsk) {
			return HasNews // a question asked again is no pleasantry
		}
		if news = max(news, d.newsIn(st, said, heard)); news == HasNews {
			break
		}
	}
	return news
}

func (d Draft) newsIn(st sentence, said, heard []Gist) News {
	isNew := func(t term) bool {
		return (t.isFirm() || t.kind() == kindMeridiem && anyHolds(said, t.isLike)) && !isSettled(t, said, heard)
	}
	if !st.tells() {
		switch {
		case st.terms.contains(isNew):
			return HasNews
		case st.is(markPadding) && !d.Farewell:
			return MaybeNews
		}
		return NoNews
	}
	best := model.Differs
	for _, earlier := range slices.Backward(said[max(0, len(said)-maxCompared):]) {
		if best = max(best, likeness([]sentence{st}, earlier)); best == model.Same {
			return NoNews
		}
	}
	switch {
	case best == model.MaybeSame && st.is(markDoubtful):
		return NoNews // it reads half like a courtesy and half like what we said: "You're all set for Friday!"
	case best == model.MaybeSame, st.is(markDoubtful) && !st.terms.contains(isNew):
		return MaybeNews
	}
	return HasNews
}

// isSettled reports that a sign-off which names the fact tells the person nothing.
func isSettled(t term, said, heard []Gist) bool {
	if anyHolds(said, t.means) || anyHolds(heard[max(0, len(heard)-1):], t.means) {
		return true
	}
	// A day that they once asked for is news if we gave another.
	return anyHolds(heard, t.means) && !anyHolds(said, t.isLike)
}

// Repeats reports that the draft says the same thing as an earlier message, in
// any words, and changes no fact.
func (d Draft) Repeats(earlier Gist) bool {
	if d.Gist == earlier {
		return earlier.isValid()
	}
	var room [8]sentence
	telling := room[:0]
	for st := range d.Gist.sentences() {
		switch {
		case st.tells():
			telling = append(telling, st)
		case st.terms.contains(func(t term) bool { return t.isFirm() && !earlier.holds(t.means) }), st.is(markAttached) && swaps(st.terms, earlier, kindSubject):
			return false
		}
	}
	// Courtesies may follow one another, and a gist of version 1 has only its wording to go by.
	if len(telling) == 0 || !earlier.isValid() || earlier.IsVersion1() || d.Gist.IsVersion1() {
		return d.Gist.sameWording(earlier) && d.Gist.has(traitQuestion) == earlier.has(traitQuestion)
	}
	if d.Status && earlier.marked(markStall) {
		return likeness(telling, earlier) >= model.MaybeSame // a status line has little to change
	}
	return likeness(telling, earlier) == model.Same
}

// likeness is whether the sentences say only what an earlier message did.
func likeness(later []sentence, earlier Gist) model.Likeness {
	for i := range later {
		if changesFact(later[i].terms, earlier) {
			return model.Differs
		}
	}
	var room [16]sentence
	said := slices.AppendSeq(room[:0], earlier.sentences())
	var restRoom [8]sentence
	rest, result := restRoom[:0], model.Same
	for _, st := range later {
		if edit, isEdit := asEdit(st, said); isEdit {
			result = min(result, edit)
		} else {
			rest = append(rest, st)
		}
	}
	if result == model.Differs || len(rest) == 0 {
		return result
	}
	return min(result, compare(rest, said))
}

// asEdit compares a sentence with the earlier ones that it nearly copies, if any, and with them alone.
// Otherwise "The gym is open" would pass for part of "The gym is closed. The pool is open."
func asEdit(st sentence, said []sentence) (best model.Likeness, found bool) {
	for i := range said {
		switch old := &said[i]; {
		case old.inOrder == st.inOrder:
			return model.Same, true
		case old.anyOrder == st.anyOrder:
			found = true // the same words, changed round
		case len(said) > 1 && sharesMost(st.pieces, old.pieces):
			best, found = max(best, compare([]sentence{st}, said[i:i+1])), true
		}
	}
	return best, found
}

// sharesMost reports that two sentences have three quarters of their pieces in common.
func sharesMost(a, b Gist) bool {
	id := func(g Gist) uint32 { return (model.Entry(g[0])<<14 | model.Entry(g[1])<<7 | model.Entry(g[2])).ID() }
	longest, shared := max(len(a), len(b)), 0
	for len(a) > 0 && len(b) > 0 {
		x, y := id(a), id(b)
		if x <= y {
			a = a[pieceBytes:]
		}
		if y <= x {
			b = b[pieceBytes:]
		}
		if x == y {
			shared += pieceBytes
		}
	}
	return shared > 0 && 4*shared >= 3*longest
}

// compare lets the model decide, once what can be told exactly agrees.
func compare(later, earlier []sentence) model.Likeness {
	var laterRoom, earlierRoom [model.MaxBag]model.Entry
	now, then := outline(later, laterRoom[:0]), outline(earlier, earlierRoom[:0])
	// Having asked "shall I book it?" is not having said "it is booked".
	if now.unread || now.negates != then.negates || now.asks && !then.invites || now.states && !then.states {
		return model.Differs
	}
	for i := range earlier {
		if rearranges(later, earlier[i].terms) {
			return model.Differs
		}
	}
	return model.Compare(then.bag.Distinct(), now.bag.Distinct())
}

// summary is what some sentences hold between them.
type summary struct {
	bag                                    model.Bag
	unread, negates, asks, invites, states bool
}

func outline(sentences []sentence, room model.Bag) summary {
	all := summary{bag: room}
	for i := range sentences {
		st := &sentences[i]
		if all.bag = st.addTo(all.bag); st.tells() {
			all.unread = all.unread || st.pieces == ""
			all.negates = all.negates || st.terms.contains(newTerm(kindNegation, 0).isLike)
			all.asks, all.invites = all.asks || st.is(markQuestion), all.invites || st.is(markQuestion|markAsk)
			all.states = all.states || !st.is(markQuestion)
		}
	}
	return all
}

// changesFact reports a number, a day or a link that the earlier message lacks, or one name in the place of another.
func changesFact(facts terms, earlier Gist) bool {
	return facts.contains(func(t term) bool {
		return t.kind() >= kindMeridiem && t.kind() != kindNegation && !earlier.holds(t.means) && (!t.isLoose() || earlier.holds(t.isLike))
	}) || swaps(facts, earlier, kindName)
}

// swaps reports that each side has a term of this kind that the other lacks.
func swaps(now terms, earlier Gist, k kind) bool {
	return now.contains(func(t term) bool { return t.kind() == k && !earlier.holds(t.means) }) &&
		earlier.holds(func(t term) bool { return t.kind() == k && !now.contains(t.means) })
}

// rearranges reports that the later sentences put an earlier one's facts together another way:
// in another order, or with only some of its amounts or times.
func rearranges(later []sentence, earlier terms) bool {
	var room [maxTerms]term
	now := room[:0]
	for i := range later {
		now = slices.AppendSeq(now, later[i].terms.all())
	}
	var place, kept, dropped [kindLink + 2]int
	for t := range earlier.all() {
		if !t.isFirm() {
			continue
		}
		k := t.kind()
		if !slices.Contains(now, t) {
			dropped[k]++
			continue
		}
		next := slices.Index(now[place[k]:], t)
		if next < 0 {
			return true
		}
		place[k], kept[k] = place[k]+next, kept[k]+1
	}
	return kept[kindAmount]*dropped[kindAmount] > 0 || kept[kindClock]*dropped[kindClock] > 0
}
