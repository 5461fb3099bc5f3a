package decide

import (
	"bytes"
	"strings"
	"testing"
	"time"

	"github.com/tacet-gate/tacet/events"
	"github.com/tacet-gate/tacet/processors/policy"
	"github.com/tacet-gate/tacet/state"
)

const codeDraft = `{"kind":"notice","essential":"code","channel":"sms","text":"Your login code is 481516. I'll get back to you tomorrow."`

func TestACodeIsOnlyInItsDelivery(t *testing.T) {
	outputs := play(t, "", `
		0s draft sent `+codeDraft+`}
		1m inbound echo {"text":"Your login code is 481516. I'll get back to you tomorrow."}
		1m draft next {"kind":"notice","text":"Rent is due."}
		1m draft copy `+codeDraft+`,"already_sent":true}
		1m draft late `+codeDraft+`,"expires_at":"2026-01-01T00:00:00Z","html":"<b>481516</b>","metadata":{"code":481516}}
		1m draft broken `+codeDraft+`,"silence":"nope"}
		1m draft failed `+codeDraft+`,"silence":"failed","note":"could not send 481516"}
		1h tick k {}`)
	var holders []string
	for _, out := range outputs {
		if encoded, err := out.Encode(); err != nil || bytes.Contains(encoded, []byte("481516")) {
			holders = append(holders, string(encoded))
		}
	}
	if len(holders) != 1 || !outputs[0].Delivers() || !strings.Contains(outputs[0].Verdict.Text, "481516") {
		t.Errorf("want only the delivery to hold the code, got:\n%s", strings.Join(holders, "\n"))
	}
}

func TestAThreadKeepsNothingThatTellsCodesApart(t *testing.T) {
	after := func(code string) *state.Thread {
		thread := &state.Thread{}
		run(thread, input("draft", "d", strings.Replace(codeDraft, "481516", code, 1)+"}", start))
		return thread
	}
	one, other := after("481516"), after("902744")
	if !bytes.Equal(one.Encode(), other.Encode()) {
		t.Errorf("the stored thread depends on the code:\n%+v\n%+v", one, other)
	}
	advice := Advise(one, "t", nil, events.AdviceRequest{}, Controls{Policy: policy.Default()}, start.Add(time.Minute))
	if len(advice.Said) != 1 || advice.Said[0].Text != events.HiddenCode {
		t.Errorf("advice has %+v", advice.Said)
	}
}

func TestACodeThatIsSentAgainGoesOutAndResolvesItsFailure(t *testing.T) {
	const code = `{"kind":"notice","essential":"code","text":"Your code is 481516."}`
	outputs := play(t, "", "0s draft d1 "+code+"\n"+`1m receipt r {"draft":"d1","status":"failed"}`+"\n1m draft d2 "+code)
	if got := describe(outputs); got != "deliver d1; open send_failed r; deliver d2; resolved send_failed r" {
		t.Error(got)
	}
}
