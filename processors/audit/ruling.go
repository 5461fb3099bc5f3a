package audit

import (
	"github.com/tacet-gate/tacet/events"
	"github.com/tacet-gate/tacet/events/wire"
)

// ruling is what the rules said of a draft, whether or not it was enforced.
type ruling struct {
	outcome events.Outcome
	reason  events.Reason
	would   bool
}

// rulingOf takes a real silence as it is, even if an earlier rule in shadow also left a `would` on it.
func rulingOf(out wire.Output) ruling {
	v := out.Verdict
	if v.Would != nil && (v.Reason == events.ReasonShadow || v.Reason == events.ReasonObserved) {
		return ruling{v.Would.Verdict, v.Would.Reason, true}
	}
	return ruling{out.Outcome(), v.Reason, false}
}

func (r ruling) silences() bool { return r.outcome == events.OutcomeSilence }
