package decide

import (
	"fmt"
	"strings"
	"testing"

	"github.com/tacet-gate/tacet/processors/duration"
)

func TestAnUnclaimedDelivery(t *testing.T) {
	const (
		unclaimed = `
			0s inbound m1 {"text":"Do you allow dogs?"}
			0s draft d1 {"kind":"reply","text":"Yes, dogs are fine."}
			15m receipt r1 {"draft":"d1","status":"unclaimed"}
			`
		told = "15m open send_failed; 15m open question_unanswered"
	)
	for name, c := range map[string]struct{ script, want string }{
		"tells the team at once": {unclaimed, told},
		"is sent after all": {unclaimed + `1m receipt r2 {"draft":"d1","status":"confirmed"}
			1h tick k {}`, told + "; 16m resolved question_unanswered; 16m resolved send_failed"},
		"may have been sent": {unclaimed + `1m receipt r2 {"draft":"d1","status":"unknown"}
			1h tick k {}`, told + "; 16m resolved question_unanswered; 16m resolved send_failed; 31m open send_unknown"},
		"fails, which the team knows": {unclaimed + `1m receipt r2 {"draft":"d1","status":"failed"}
			1h tick k {}`, told},
		"is dropped for the staff's answer, with no new item": {unclaimed + `1m sent s1 {"author":"human","text":"Small ones only."}
			1m receipt r2 {"draft":"d1","status":"failed"}
			1h tick k {}`, told + "; 16m resolved question_unanswered; 16m resolved send_failed"},
		"was confirmed just before": {`
			0s inbound m1 {"text":"Do you allow dogs?"}
			0s draft d1 {"kind":"reply","text":"Yes."}
			15m receipt r2 {"draft":"d1","status":"confirmed"}
			0s receipt r1 {"draft":"d1","status":"unclaimed"}`, ""},
		"stays on the queue when another channel works": {`
			0s draft d1 {"kind":"notice","channel":"email","text":"Your lease is attached."}
			15m receipt r1 {"draft":"d1","status":"unclaimed"}
			1m draft d2 {"kind":"notice","channel":"sms","text":"The water is off at noon."}
			1m receipt r2 {"draft":"d2","status":"confirmed"}`, "15m open send_failed"},
	} {
		var got []string
		for _, out := range play(t, "", c.script) {
			if a := out.Attention; a != nil {
				got = append(got, fmt.Sprint(duration.Format(out.Time.Sub(start)), " ", a.Status, " ", a.Kind))
			}
		}
		if joined := strings.Join(got, "; "); joined != c.want {
			t.Errorf("%s:\n got %s\nwant %s", name, joined, c.want)
		}
	}
}

func TestTheTeamIsNotToldACodeThatASenderEchoes(t *testing.T) {
	outputs := play(t, "", `
		0s draft d1 {"kind":"notice","essential":"code","text":"Your code is 482 913"}
		1s receipt r1 {"draft":"d1","status":"failed","detail":"400: cannot send 'Your code is 482 913'"}`)
	if got, want := outputs[1].Attention.Explanation, "A message could not be sent: draft d1 “400: cannot send 'Your code is [code]'”"; got != want {
		t.Errorf("got %s", got)
	}
}

func TestAnUnknownSendsItemHasItsSendersError(t *testing.T) {
	outputs := play(t, "channels: {sms: {expect_receipts: true}}", `
		0s draft d1 {"kind":"notice","channel":"sms","text":"Your parcel is here."}
		1s receipt r1 {"draft":"d1","status":"unknown","detail":"answered 502"}
		1h tick k {}`)
	if got := outputs[1].Attention.Explanation; !strings.Contains(got, "answered 502") {
		t.Errorf("got %s", got)
	}
}
