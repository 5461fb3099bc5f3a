package sweep

import (
	"fmt"
	"testing"

	"github.com/tacet-gate/tacet/events"
)

func eventLine(verb string, minute int, data string) string {
	return fmt.Sprintf(`{"specversion":"1.0","type":"tacet.%s.v1","id":"e%d","source":"s","subject":"t",`+
		`"time":"2026-03-04T15:%02[2]d:00Z","data":%s}`+"\n", verb, minute, data)
}

func TestASentNoticeIsNoAnswer(t *testing.T) {
	for kind, unanswered := range map[string]int{"notice": 1, "reply": 0} {
		r := sweepText(t, eventLine("inbound", 0, `{"text":"Where do I park?"}`)+
			eventLine("sent", 1, `{"author":"machine","kind":"`+kind+`","text":"The north lot is open."}`), Options{})
		check(t, "unanswered after a "+kind, unanswered, len(r.Unanswered.NeverAnswered))
	}
}

func TestAFaultyOptOutCountsAsItDoesLive(t *testing.T) {
	r := sweepText(t, eventLine("inbound", 0, `{"channel":"sms","text":"STOP","media":5}`)+
		eventLine("draft", 30, `{"channel":"sms","kind":"notice","text":"Rent is due on Friday."}`), Options{})
	check(t, "withheld", map[events.Reason]int{"opted_out": 1}, reasons(r))
}
