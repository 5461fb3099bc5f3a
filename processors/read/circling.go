package read

import (
	"slices"

	"github.com/tacet-gate/tacet/processors/read/internal/model"
)

var wordlessGist = Gist(newGistWriter(nil, 0, 0).bytes)

// inboundGist holds their words and facts as hashes. A machine's changing numbers are left out,
// and so are the words of a bot that only stalls.
func (s *scan) inboundGist(media []string, meaning model.Reading) Gist {
	var m marks
	if meaning.Sure(model.Menu) || meaning.Sure(model.Stock) || meaning.Sure(model.MoreHelp) && meaning.Maybe(model.Idle) {
		m = markStall
	}
	stamped := meaning.Maybe(model.Away) || meaning.Sure(model.Menu)
	s.terms = s.terms[:0]
	s.addMedia(media)
	var rest uint64
	for i := range s.tokens {
		t := &s.tokens[i]
		found, isFact := s.factAt(i)
		switch {
		case isFact && stamped, found.kind() == kindReference:
			continue
		case isFact && found.kind() != kindNegation:
		case t.is(shapeBreak) || t.has(roleStop|roleReference) || t.in(tagStamp) || m == markStall:
			continue
		case !isFact:
			found = newTerm(kindWord, t.meaning)
		}
		if len(s.terms) == maxTerms-1 {
			rest = mix(rest|1, uint64(found))
		} else if !slices.Contains(s.terms, found) {
			s.terms = append(s.terms, found)
		}
	}
	if rest != 0 {
		s.terms = append(s.terms, newTerm(kindWord, rest))
	}
	var room [MaxGistBytes]byte
	w := s.newGist(room[:])
	w.add(0, 0, m, s.terms, nil)
	return w.gist()
}

// Novel reports that a message of theirs holds a word or a fact that their earlier ones do not.
func Novel(g Gist, earlier []Gist) bool {
	return !g.isValid() || g.holds(func(t term) bool { return !anyHolds(earlier, t.means) })
}

// circles reports that the last of their messages only stalls, or says again
// what they have said. A short answer does neither, however often it is given.
func circles(heard []Gist) (again, stalls bool) {
	const minTerms = 2
	last := len(heard) - 1
	if last < 0 || Novel(heard[last], heard[:last]) {
		return false, false
	}
	for st := range heard[last].sentences() {
		again, stalls = len(st.terms) >= minTerms*termBytes || heard[last].has(traitQuestion), st.is(markStall)
	}
	return again || stalls, stalls
}

// Advances reports that the draft moves the conversation on. While the other side
// circles, a question must surely be new, and to a bot that stalls none counts.
func (d Draft) Advances(said, heard []Gist) bool {
	if d.content.holds(func(t term) bool { return t.isFirm() && t.kind() != kindReference && !anyHolds(said, t.means) }) {
		return true
	}
	again, stalls := circles(heard)
	for st := range d.content.sentences() {
		if !st.tells() || again && st.is(markDoubtful) || stalls && (st.is(markAsk) || d.Farewell) {
			continue
		}
		if news := d.newsIn(st, said, heard); news == HasNews || news == MaybeNews && !st.is(markDoubtful) && (!again || !st.is(markAsk)) {
			return true
		}
	}
	return false
}
