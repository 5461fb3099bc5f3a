package integration

import (
	"encoding/json"
	"strings"
	"testing"

	"github.com/tacet-gate/tacet/events"
	"github.com/tacet-gate/tacet/processors/audit"
)

func TestAuditReviewAndExport(t *testing.T) {
	t.Parallel()
	r := startEmbedded(t)
	command := func(code int, args ...string) string {
		t.Helper()
		printed := run(t, code, "", append(args, "--nats", r.url)...)
		if strings.ContainsAny(printed, "\x1b\u009b\u202e") {
			t.Errorf("tacet %q printed a control character: %q", args, printed)
		}
		return printed
	}
	mustHold(t, command(0, "audit"), "no verdict", "cannot tell")

	const thread, hostile = "+15555550142", `\u001b[2J\u009b\u202e`
	r.user(thread, "m1", "Where do I park?")
	r.judge(thread, "d1", events.KindReply, "Use the north lot.", events.ReasonAnswer)
	r.user(thread, "m2", "thanks!")
	id := r.judge(thread, "d2", events.KindReply, "You're welcome!", events.ReasonCloser).ID
	r.publish("inbound", thread, "m3", `{"text":"are you there? `+hostile+`"}`)

	mustHold(t, command(0, "audit", "--since", "1h"), "2 drafts on 1 thread: 1 delivered, 1 withheld (50.0%).", "Silences most likely wrong: 1",
		id, "You're welcome!", "they chased us", hostile, "Never fired: cannot tell.", "cannot tell  cannot tell  cannot tell  1")
	mustHold(t, command(0, "audit", "--sample", "5"), "1 of 1 unreviewed silence,", id)

	mustHold(t, command(0, "review", id[:8], "wrong", "--name", "dana", "--note", "too curt\n\x1b[2J"), "by dana: it was wrong to withhold the draft (closer)")
	mustHold(t, command(0, "review", "d1", "right", "--name", "dana", "--json"), `"deliver"`)
	mustHold(t, command(0, "audit"), "wrong, says dana: too curt", "20.7% to 100.0%", "0.0% to 79.3%", "biased")
	mustHold(t, command(0, "audit", "--sample", "5"), "No silence of this period is waiting")

	var report audit.Report
	r.must(json.Unmarshal([]byte(run(t, 0, "", "audit", "--json", "--nats", r.url)), &report))
	if report.Totals.Withheld != 1 || report.Deliveries.Failed.Known || report.Reviewed.Silences.Rate.Value != 1 {
		t.Errorf("got %+v", report)
	}

	cases := tempFile(t, "wrong.yaml", command(0, "audit", "--wrong-as-cases"))
	run(t, 1, "", "test", cases)
	run(t, 0, "", "test", cases, "--without", "closer")

	mustHold(t, command(1, "review", "nothing", "right", "--name", "dana"), "no verdict or draft has the id")
	mustHold(t, command(2, "review", id, "maybe"), "write right or wrong")
	mustHold(t, command(2, "audit", "--sample", "0"), "use 1 to 1000")
	mustHold(t, command(2, "audit", "--since", "2999-01-01"), "in the future")
}
