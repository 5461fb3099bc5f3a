package read

import (
	"slices"

	"github.com/tacet-gate/tacet/processors/read/internal/pattern"
)

const (
	// politeTags are the phrases of ours that tell the person nothing.
	politeTags = tagThanks | tagGoodbye | tagMeeting | tagAck | tagCourtesy | tagHelpOffer | tagGreeting |
		tagPleasantry | tagAnythingElse | tagCheckIn | tagName
	statusTags = tagStatus | tagPromise
	// maxStatements bounds the work of News. A draft with more has news.
	maxStatements = 32
)

// content is what a draft tells the person, as News needs it.
type content struct {
	statements []statement
	mentions   []term // named in a sign-off: news only if neither side has said it
	unread     bool   // a part is neither courtesy nor content: "It is!"
	overflowed bool
}

// statement is a sentence with content, or an attachment.
type statement struct {
	terms    []term
	traits   traits
	doubtful bool // it may be a courtesy in words that we do not know
}

// prose is the reading of a draft's sentences.
type prose struct {
	content
	asks         Ask
	tags         pattern.Tags // the courtesies in it
	traits       traits
	weighed      bool // the model, and no phrase, found a sentence idle
	particular   bool // see Draft.Particular
	beyondStatus bool // some content is not part of a status line
}

// readProse reads each sentence, and leaves the terms of the gist in s.terms.
func (s *scan) readProse(media []string) prose {
	var p prose
	s.addMedia(media)
	for i := range s.terms {
		p.addStatement(statement{}, s.terms[i:i+1])
	}
	for sentence, end := range sentences(s.tokens) {
		s.terms = append(s.terms, sentenceEnd)
		s.readSentence(&p, sentence, end)
	}
	if s.words == 0 && s.shapes&(shapeOtherSymbol|shapeQuestion) != 0 {
		p.unread = true
	}
	return p
}

func (p *prose) addStatement(st statement, terms []term) {
	p.beyondStatus = p.beyondStatus || st.traits&traitStatus == 0
	if len(p.statements) == maxStatements || len(terms) > maxTerms {
		p.overflowed = true
		return
	}
	st.terms = condense(append([]term(nil), terms...))
	p.statements = append(p.statements, st)
}

func (s *scan) readSentence(p *prose, sentence []token, end shape) {
	tags := tagsOf(sentence)
	p.tags |= tags & politeTags
	question := end&shapeQuestion != 0 || startsQuestion(sentence)
	asks := question || asksInWords(sentence)
	p.particular = p.particular || isUnreadable(sentence)
	st := statement{traits: statusOf(tags)}
	p.traits |= st.traits
	pending := st.traits != 0 && tags&tagNotStatus == 0
	p.beyondStatus = p.beyondStatus || st.traits != 0 && !pending
	st.doubtful = st.traits == 0 && !asks

	var room [16]term
	stated := room[:0]
	var vague, asksContent bool
	mentioned := len(p.mentions)
	for clause, clauseEnd := range clauses(sentence) {
		clauseTags := tagsOf(clause)
		if isSpareNo(clause, sentence) {
			continue
		}
		if isCourtesy(clause, clauseTags, tags) {
			// In "Friday, or something else?" the question began earlier.
			asksContent = asksContent || len(stated) > 0 && clause[0].in(tagAsk) && !clause[0].in(tagQuestion|politeTags)
			continue
		}
		p.particular = p.particular || namesPlace(clause)
		asking := question && clauseEnd&shapeSentence != 0 || asks && clauseTags&(tagAsk|tagQuestion) != 0
		asksContent = asksContent || asking
		// The topic of a status line is as open as that of a question.
		added := s.addClauseTerms(clause, asking || pending)
		switch {
		case len(added) == 0:
			vague = vague || clauseTags&statusTags == 0 && (len(clause) > 1 || tags&politeTags == 0)
		case st.doubtful && clauseTags&(tagGoodbye|tagMeeting) != 0 && len(p.mentions)+len(added) < maxTerms && !slices.ContainsFunc(added, turnsMeaning):
			p.mentions = append(p.mentions, added...)
		default:
			stated = append(stated, added...)
			st.doubtful = st.doubtful && !isPlainStatement(clause, clauseTags, added)
			st.traits |= tenseOf(clause)
		}
	}
	switch unexplained := len(stated) > 0 || vague || len(p.mentions) > mentioned; {
	case unexplained && s.isPleasantByModel(sentence, tags, asks):
		// Its terms stay in the gist, which must not change with the weights.
		p.mentions, p.weighed, asksContent = p.mentions[:mentioned], true, false
	case len(stated) > 0 || st.traits&traitStatus != 0:
		st.doubtful = st.doubtful || !asks && st.traits&traitStatus == 0 && isFlowery(sentence)
		p.addStatement(st, stated)
	case vague:
		p.unread = true
	}
	p.asks = max(p.asks, askOf(asks, asksContent, tags))
}

func statusOf(tags pattern.Tags) traits {
	switch {
	case tags&tagPromise != 0 && tags&tagNotPromise == 0:
		return traitStatus | traitPromise
	case tags&statusTags != 0:
		return traitStatus
	}
	return 0
}

func askOf(asks, hasContent bool, tags pattern.Tags) Ask {
	open := tags&(tagAnythingElse|tagHelpOffer) != 0
	switch {
	case asks && (hasContent || !open || tags&tagCheckIn != 0):
		return AskSpecific
	case open:
		return AskAnything
	}
	return AskNothing
}

// isCourtesy reports a clause with a polite phrase and nothing else to say.
func isCourtesy(clause []token, tags, sentenceTags pattern.Tags) bool {
	// Service words are idle beside a real courtesy, and not beside a mere "great".
	idle := roleStop | roleSoft
	if sentenceTags&politeTags&^(tagAck|tagName|tagGreeting) != 0 {
		idle |= roleWarm | roleService
	}
	anchored := tags&politeTags != 0
	for i := range clause {
		t := &clause[i]
		switch {
		case t.in(tagMeeting) && t.isFact():
			return false
		case t.in(politeTags):
		case t.in(statusTags | tagNotCourtesy), t.in(tagAsk) && sentenceTags&(tagAnythingElse|tagHelpOffer|tagPleasantry) == 0:
			return false
		case t.word == nil && t.is(shapeCapital) && t.roles == 0 && tags&(tagThanks|tagGoodbye) != 0 && tags&(tagMeeting|tagHelpOffer) == 0:
			// A place or a brand: "thanks for visiting us in Lisbon".
		case !t.has(idle|roleWarm) || t.has(roleNegation) || isLabel(clause, i):
			return false
		case t.isFact() && (idle&roleWarm == 0 || !t.has(roleSoft|roleService)):
			return false
		case t.has(idle & roleWarm), t.has(roleService) && sentenceTags&(tagAnythingElse|tagHelpOffer|tagPleasantry) != 0:
			anchored = true
		}
	}
	return anchored
}

// addClauseTerms adds the clause's content to the gist's terms, and returns it.
func (s *scan) addClauseTerms(clause []token, open bool) []term {
	const wordless = politeTags&^tagAck | statusTags
	from := len(s.terms)
	wishes := tagsOf(clause)&(tagGoodbye|tagMeeting) == tagGoodbye
	for i := range clause {
		t := &clause[i]
		if wishes && t.has(roleService) {
			continue // the "morning" of a well-wish is no appointment
		}
		// Status lines and sign-offs carry their day and time inside the phrase.
		if t.in(wordless) && (!t.isFact() || !t.in(tagMeeting|statusTags) || t.has(roleNumber)) {
			continue
		}
		content, ok := termAt(clause, i)
		if !ok || t.in(tagAck) && (i == 0 || t.in(tagInPhrase)) && !t.isFact() {
			continue
		}
		if len(clause) == 1 && t.in(tagYes) && content.kind() == kindContrast {
			content = newTerm(kindWeak, t.meaning) // "Yes, dogs are welcome" says no more than its second half
		}
		if open {
			content |= termAsked
		}
		s.terms = append(s.terms, content)
	}
	return s.terms[from:]
}

// isSpareNo reports the "No" of "No, dogs are not allowed".
func isSpareNo(clause, sentence []token) bool {
	return len(clause) == 1 && &clause[0] == &sentence[0] && clause[0].in(tagNo) && clause[0].has(roleNegation) &&
		slices.ContainsFunc(sentence[1:], func(t token) bool {
			return (t.has(roleNegation) || t.is(shapeNegated)) && !t.in(politeTags|statusTags|tagNo)
		})
}

// turnsMeaning reports a term that makes a sign-off more than a mention.
func turnsMeaning(t term) bool { return t.kind() == kindNegation || t.kind() == kindContrast }

// isPlainStatement reports content that is surely not an unknown courtesy.
func isPlainStatement(clause []token, tags pattern.Tags, terms []term) bool {
	if slices.ContainsFunc(terms, func(t term) bool { return t.kind() >= kindNegation }) {
		return true
	}
	known, warm := 0, false
	for i := range clause {
		t := &clause[i]
		if t.has(roleSignal) && !t.has(roleStop) && !t.in(politeTags) {
			return true
		}
		if t.word != nil {
			known++
		}
		warm = warm || t.has(roleWarm)
	}
	return !warm && tags&politeTags&^tagAck == 0 && 2*known >= len(clause)
}

func tenseOf(clause []token) traits {
	var all traits
	for i := range clause {
		if t := &clause[i]; !t.in(politeTags | statusTags) {
			if t.has(roleFuture) {
				all |= traitFuture
			}
			if t.has(roleDirection) {
				all |= traitDirected
			}
		}
	}
	return all
}

// startsQuestion reports a sentence that, after any "ok" or name, opens as a question does.
func startsQuestion(sentence []token) bool {
	const statedTags = tagThanks | tagGoodbye | tagCourtesy | tagPleasantry | tagMeeting | tagCompliment
	for i := range sentence {
		switch t := &sentence[i]; {
		case t.in(tagQuestion) && !t.in(statedTags):
			return true
		case !t.is(shapeBreak) && !t.in(statedTags|tagAck|tagName|tagGreeting):
			return false
		}
	}
	return false
}

// asksInWords reports an offer, a read-back or a request for a reply.
func asksInWords(sentence []token) bool {
	for i := range sentence {
		if t := &sentence[i]; t.in(tagAsk) && !t.in(politeTags&^tagAck|statusTags) {
			return true
		}
	}
	return false
}
