package read

import "slices"

// News says whether the draft adds anything to what we have said and heard.
func (d Draft) News(said, heard []Gist) News {
	c := &d.content
	news := NoNews
	for _, t := range c.mentions {
		switch {
		case isSettled(t, said, heard):
		case t.kind() >= kindNegation, t.kind() == kindMeridiem:
			return HasNews
		default:
			news = MaybeNews
		}
	}
	return max(news, c.statedNews(said))
}

// isSettled reports that a sign-off which names the term tells the person nothing.
func isSettled(t term, said, heard []Gist) bool {
	if anyMentions(said, t) || anyMentions(heard[max(0, len(heard)-1):], t) {
		return true
	}
	// A day that they once asked for is news if we gave another, as "2am" is after "2pm".
	rivalled := t.kind() >= kindMeridiem && slices.ContainsFunc(said, func(g Gist) bool { return g.holdsKind(t.kind()) })
	return !rivalled && (t.kind() == kindMeridiem || anyMentions(heard, t))
}

func (c *content) statedNews(said []Gist) News {
	if c.overflowed {
		return HasNews
	}
	news := NoNews
	if c.unread {
		news = MaybeNews
	}
	for _, st := range c.statements {
		if slices.ContainsFunc(said, st.madeIn) {
			continue
		}
		if !st.doubtful {
			return HasNews
		}
		news = MaybeNews
	}
	return news
}

func (st statement) madeIn(g Gist) bool {
	var room [maxTerms]term
	earlier, ok := g.decode(room[:0])
	if !ok || st.traits&^earlier.traits&(traitStatus|traitPromise) != 0 {
		return false
	}
	for _, t := range st.terms {
		if t.kind() != kindMeridiem && indexOfMeaning(earlier.terms, t) < 0 {
			return false
		}
	}
	return agrees(digest{traits: st.traits, terms: st.terms}, earlier)
}

// Repeats reports that the draft says the same thing as an earlier message, in
// any words, and changes no fact.
func (d Draft) Repeats(earlier Gist) bool {
	var room, earlierRoom [maxTerms]term
	now, ok := d.Gist.decode(room[:0])
	then, earlierOK := earlier.decode(earlierRoom[:0])
	switch {
	case !ok || !earlierOK:
		return false
	case d.Gist == earlier:
		return true
	case now.traits&^then.traits&(traitStatus|traitPromise) != 0 && (then.traits&traitStatus == 0 || !d.Status):
		return false
	case !d.Status && restates(now, then, earlier):
		return true
	case !agrees(now, then):
		return false
	case d.Status:
		return true
	case len(now.terms) == 0:
		// Courtesies have no terms, and one may follow another.
		return now.wording == then.wording && len(then.terms) == 0
	}
	return coversMost(now, then)
}

// restates reports that now is some whole sentences of an earlier message, so
// that a "not" or a time in the other sentences has no bearing on it.
func restates(now, then digest, earlier Gist) bool {
	const minTerms = 2
	if len(now.terms) < minTerms || len(now.terms) >= len(then.terms) || !slices.ContainsFunc(now.terms, func(t term) bool { return t.kind() == kindWord }) {
		return false
	}
	var room [maxTerms]term
	part := digest{traits: then.traits, terms: earlier.sentencesWithin(now.terms, room[:0])}
	return agrees(now, part) && coversMost(now, part)
}

// agrees reports that now holds nothing that then lacks, and contradicts nothing.
func agrees(now, then digest) bool {
	var count, earlierCount [kindCount + 1]int
	for _, t := range then.terms {
		earlierCount[t.kind()]++
	}
	for _, t := range now.terms {
		count[t.kind()]++
		if !holds(then, t) {
			return false
		}
	}
	status := now.traits&then.traits&traitStatus != 0
	if count[kindNegation] != earlierCount[kindNegation] && (!status || count[kindNegation] > 0) {
		return false
	}
	// "We will refund it" is not "we refunded it", but a date makes the tense idle.
	if !status && (now.traits^then.traits)&traitFuture != 0 && count[kindDay]+count[kindClock]+count[kindOrdinal] == 0 {
		return false
	}
	// With two facts of a kind, the same terms can be put together another way.
	tangled := count[kindNegation] > 0 || now.traits&then.traits&traitDirected != 0
	for k := kindContrast; k < kindCount; k++ {
		if count[k] > 0 && earlierCount[k] > 1 {
			if tangled = true; !sameSequence(now.terms, then.terms, k) {
				return false
			}
		}
	}
	return !tangled || inOrder(now.terms, then.terms)
}

func holds(then digest, t term) bool {
	switch k := t.kind(); {
	case k == kindWeak, k == kindSubject && then.traits&traitSubject == 0:
		if indexOfMeaning(then.terms, t) < 0 {
			return true
		}
	case k == kindMeridiem, k == kindUnit:
		// "3" may be "3pm", but "3am" is not.
		return indexOfMeaning(then.terms, t) >= 0 || !slices.ContainsFunc(then.terms, func(held term) bool { return held.kind() == k })
	}
	// Having asked "shall I book it?" is not having said "it is booked".
	return slices.ContainsFunc(then.terms, func(held term) bool {
		return held.meaning() == t.meaning() && (held.asked() == t.asked() || t.kind() == kindSubject)
	})
}

func sameSequence(a, b []term, k kind) bool {
	ofKind := func(t term) bool { return t.kind() == k }
	for {
		i, j := slices.IndexFunc(a, ofKind), slices.IndexFunc(b, ofKind)
		if i < 0 || j < 0 {
			return i == j
		}
		if a[i].meaning() != b[j].meaning() {
			return false
		}
		a, b = a[i+1:], b[j+1:]
	}
}

// inOrder reports that the words and negations of now come as they do in then.
func inOrder(now, then []term) bool {
	for _, t := range now {
		if k := t.kind(); k != kindWord && k != kindNegation {
			continue
		}
		i := indexOfMeaning(then, t)
		if i < 0 {
			return false
		}
		then = then[i+1:]
	}
	return true
}

// coversMost reports that now is the earlier message again, and not another
// that happens to use a few of its words.
func coversMost(now, then digest) bool {
	var total, kept, words, keptWords int
	for _, t := range then.terms {
		held := indexOfMeaning(now.terms, t) >= 0
		switch k := t.kind(); {
		case k == kindContrast && !held && !t.asked():
			return false
		case k >= kindSubject && k <= kindUnit, k == kindWeak && !held, t.asked() && !held:
			continue
		case k == kindWord:
			if words++; held {
				keptWords++
			}
		}
		if total++; held {
			kept++
		}
	}
	// A weak word may be added, but not in the place of another word.
	added := slices.ContainsFunc(now.terms, func(t term) bool {
		return t.kind() == kindWeak && indexOfMeaning(then.terms, t) < 0
	})
	if added && (keptWords < words || kept == 0 || words == 0 && !sharesStatement(now, then)) {
		return false
	}
	// A small part counts only as it stood: in order, and with enough to be no accident.
	const minPart = 3
	return kept > 0 && 2*kept >= total || kept >= minPart && keptWords > 0 && inOrder(now.terms, then.terms)
}

func sharesStatement(now, then digest) bool {
	return slices.ContainsFunc(now.terms, func(t term) bool {
		return (t.kind() == kindWeak || t.kind() == kindContrast) && indexOfMeaning(then.terms, t) >= 0
	})
}

// Novel reports that a message holds something that the earlier messages of its
// side do not. Courtesies, rewording and a changed reference number are not new.
func Novel(g Gist, earlier []Gist) bool {
	var room, earlierRoom [maxTerms]term
	now, ok := g.decode(room[:0])
	if !ok {
		return true
	}
	// Weak words count only where they are all there is: "book it".
	hasStronger := slices.ContainsFunc(now.terms, func(t term) bool { return t.kind() != kindWeak })
	fresh := slices.DeleteFunc(now.terms, func(t term) bool {
		return t.kind() == kindReference || t.kind() == kindSubject || t.kind() == kindWeak && hasStronger
	})
	for _, other := range earlier {
		then, _ := other.decode(earlierRoom[:0])
		fresh = slices.DeleteFunc(fresh, func(t term) bool { return indexOfMeaning(then.terms, t) >= 0 })
	}
	return len(fresh) > 0
}
