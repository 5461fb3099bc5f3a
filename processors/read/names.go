package read

import "github.com/tacet-gate/tacet/processors/read/internal/pattern"

const (
	maxNameWords      = 3
	maxSignatureWords = 10
)

// markNames tags who is addressed after one of the phrases, and who signs. A
// name elsewhere is a fact like any other word.
func (s *scan) markNames(after pattern.Tags) {
	for i := 1; i < len(s.tokens)-1; i++ {
		t, next := &s.tokens[i], &s.tokens[i+1]
		if i == 1 && isListedName(t) && next.is(shapeBreak) && s.words > 1 {
			t.tags |= tagName
		}
		if !t.in(after | tagAck | tagNothingElse) {
			continue
		}
		if !next.is(shapeBreak) {
			if t.in(tagHelpOffer) && t.has(roleSignal) {
				continue // "if anything comes up, call Dr. Lee" addresses nobody
			}
			markAddressee(s.tokens[i+1:], t.in(after))
			continue
		}
		rest := s.tokens[i+2:]
		markAddressee(rest, t.in(after) && !next.is(shapeSentence))
		if next.is(shapeLine) && t.in(tagThanks|tagGoodbye) {
			markSignature(rest)
		}
	}
}

func isListedName(t *token) bool {
	return t.has(roleName) && (t.is(shapeCapital) || !t.has(roleSignal|roleStop))
}

// markAddressee tags a name that starts tokens and ends its clause, or leads
// into another courtesy. With guess, any unknown capitalised word is a name.
func markAddressee(tokens []token, guess bool) {
	n := 0
	for ; n < min(len(tokens), maxNameWords); n++ {
		t := &tokens[n]
		unknown := t.word == nil && t.is(shapeCapital) && t.roles == 0
		if !isListedName(t) && (!unknown || !guess && n == 0) {
			break
		}
	}
	if n == 0 || !tokens[n].is(shapeBreak) && !tokens[n].in(courtesyTags) {
		return
	}
	for i := range n {
		tokens[i].tags |= tagName
	}
}

// markSignature tags the capitalised lines that end a message.
func markSignature(tokens []token) {
	if len(tokens) > maxSignatureWords {
		return
	}
	for i := range tokens {
		t := &tokens[i]
		switch {
		case t.is(shapeQuestion), t.isFact(), t.has(roleNegation):
			return
		case t.is(shapeBreak), isListedName(t), t.has(roleSoft):
		case !t.is(shapeCapital), t.has(roleSignal | roleContrast):
			return
		}
	}
	for i := range tokens {
		if !tokens[i].is(shapeBreak) {
			tokens[i].tags |= tagName
		}
	}
}
