package model

// Head is a question that the model answers about a text.
type Head uint8

// The heads, in the order of training/trainer/heads.py.
const (
	// Of a message of theirs.
	Closes         Head = iota // needs no answer, after a statement of ours
	ClosesOffer                // the same after "anything else?"
	ClosesQuestion             // the same after a specific question
	Refuses
	Hold
	Question
	Correction
	Decline
	OptOut
	OptIn
	Erasure
	Upset
	Danger
	Human
	Away      // a machine's notice
	Menu      // another bot's menu or "invalid response"
	Assistant // another assistant's prose

	Foreign // of either side: in a language that the model was not taught

	// Of a sentence of ours.
	Idle     // a pleasantry or a stock line
	Empty    // that, or an apology, a check-in or a progress line
	Filler   // a greeting or a check-in with nothing concrete
	MoreHelp // "Anything else?"
	Ask      // a specific question or offer
	Pending  // only a status line or a promise
	Promise
	Progress
	Stock
	Guilt
	Machine // never meant for the person
	Notes   // a model's notes to itself
	Silence // notes that choose to say nothing

	headCount
)

// Heads is a set of them.
type Heads uint32

// Set returns the set of these heads.
func Set(heads ...Head) Heads {
	var set Heads
	for _, h := range heads {
		set |= 1 << h
	}
	return set
}

// ofWhole are the heads that hold of a long text only if they hold of all its parts.
var ofWhole = Set(Closes, ClosesOffer, ClosesQuestion, Hold, Away, Assistant, Idle, Empty, Filler, Pending, Progress, Stock, Machine, Silence)

// Reading is the model's answers. Each head has two thresholds, and between them it cannot tell.
type Reading struct{ sure, maybe Heads }

// Sure reports that the head holds.
func (r Reading) Sure(h Head) bool { return r.sure&(1<<h) != 0 }

// Maybe reports that the head holds or cannot be ruled out.
func (r Reading) Maybe(h Head) bool { return r.maybe&(1<<h) != 0 }

// With returns the reading with these heads holding.
func (r Reading) With(set Heads) Reading { return Reading{r.sure | set, r.maybe | set} }

// Without returns the reading with these heads ruled out.
func (r Reading) Without(set Heads) Reading { return Reading{r.sure &^ set, r.maybe &^ set} }

// Or returns the reading with what another one says of these heads added.
func (r Reading) Or(other Reading, set Heads) Reading {
	return Reading{r.sure | other.sure&set, r.maybe | other.maybe&set}
}

type scores [headCount]uint8

func (s *scores) against(thresholds *[headCount]threshold) (r Reading) {
	for h, t := range thresholds {
		if s[h] >= t.sure {
			r.sure |= 1 << h
		}
		if s[h] >= t.maybe {
			r.maybe |= 1 << h
		}
	}
	return r
}

// and joins the readings of two parts of a text.
func (r Reading) and(next Reading) Reading {
	join := func(a, b Heads) Heads { return a&b | (a|b)&^ofWhole }
	return Reading{join(r.sure, next.sure), join(r.maybe, next.maybe)}
}
