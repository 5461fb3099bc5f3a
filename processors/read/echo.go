package read

import (
	"slices"
	"strings"

	"github.com/tacet-gate/tacet/processors/read/internal/mail"
	"github.com/tacet-gate/tacet/processors/read/internal/model"
)

// copies reports that a text has the wording of a send of ours.
func copies(gist Gist, sends []Send) bool {
	return gist.has(traitEchoable) && slices.ContainsFunc(sends, func(send Send) bool {
		return !send.Masked && send.Gist.sameWording(gist) && send.Gist.has(traitQuestion) == gist.has(traitQuestion)
	})
}

func wordingOf(text string) Gist {
	s := builtin().scan(text)
	defer s.release()
	return Gist(s.newGist(nil).bytes)
}

// echoesCode reports a copy of a message of ours that held a code.
func echoesCode(text string, sends []Send) bool {
	if !slices.ContainsFunc(sends, func(send Send) bool { return send.Masked }) {
		return false
	}
	s := builtin().scan(text)
	defer s.release()
	gist := s.maskedGist()
	return gist.has(traitEchoable) && wordingOf(text).has(traitEchoable) &&
		slices.ContainsFunc(sends, func(send Send) bool { return send.Masked && send.Gist.sameWording(gist) })
}

// maskedGist is the gist of a message's wording less whatever may be a code: enough to know
// its echo. It is empty if nothing looks like one, since the code is then among the words.
func (s *scan) maskedGist() Gist {
	const codeShapes = shapeNumber | shapeCode | shapeLink | shapeShout | shapeLetter
	if s.shapes&codeShapes == 0 {
		return ""
	}
	wording, all := mix(hashSeed, uint64(s.shapes&shapeQuestion)), traits(0)
	for i := range s.tokens {
		switch t := &s.tokens[i]; {
		case t.is(shapeBreak):
		case t.is(codeShapes) || t.has(roleNumber):
			wording = mix(wording, uint64(t.shape&codeShapes))
		default:
			wording, all = mix(wording, t.hash), traitEchoable
		}
	}
	return Gist(newGistWriter(nil, all, wording).bytes)
}

func isAlarming(r model.Reading) bool { return r.Maybe(model.OptOut) || r.Maybe(model.Danger) }

// quotable returns a hash of each sentence of ours that might read as an opt-out or as danger if it came back.
func (s *scan) quotable(lines []line) (hashes []uint64) {
	const minTokens, maxQuotable = 5, 8 // a shorter one, the person may as well write
	for _, l := range lines {
		words := s.tokensOf(l.span)
		if len(words) >= minTokens && (isAlarming(l.Reading) || tagsOf(words)&tagOfferPurpose != 0) {
			hashes = append(hashes, hashOfWords(words))
		}
	}
	return hashes[max(0, len(hashes)-maxQuotable):] // footers come last
}

// withoutOurs drops the sentences of ours that have come back.
func (s *scan) withoutOurs(quotable []uint64) (text string, dropped bool) {
	var own strings.Builder
	for part := range s.spans(s.whole(), shapeSentence) {
		if slices.Contains(quotable, hashOfWords(s.tokensOf(part))) {
			dropped = true
		} else {
			own.WriteString(s.textOf(part))
		}
	}
	return own.String(), dropped
}

// withSubject adds a subject of ours to what is quotable, if a reply that repeats it would raise an alarm.
func (r *Reader) withSubject(quotable []uint64, subject string) []uint64 {
	var in Inbound
	if subject != "" {
		r.heedSubject(&in, mail.Message{Subject: subject}, byMail, &Context{})
	}
	if in.Quotable == 0 {
		return quotable
	}
	return append(quotable, in.Quotable)
}

func hashOfSubject(subject string) uint64 {
	return hashOf(strings.ToLower(strings.Join(strings.Fields(subject), " ")))
}
