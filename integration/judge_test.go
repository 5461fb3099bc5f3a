package integration

import (
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/tacet-gate/tacet/events"
)

func TestTheJudgeHoldsUpOnlyItsOwnThreadAndReplaysWithNoModel(t *testing.T) {
	t.Parallel()
	var asked transcript
	release := make(chan struct{})
	model := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		body, _ := io.ReadAll(r.Body)
		fmt.Fprintln(&asked, string(body))
		switch {
		case strings.Contains(string(body), "ล้มเหลว"):
			w.WriteHeader(http.StatusTooManyRequests)
			return
		case strings.Contains(string(body), "ช้า"):
			<-r.Context().Done()
			return
		}
		<-release
		fmt.Fprint(w, `{"choices":[{"finish_reason":"stop","message":{"role":"assistant","content":"{\"why\":\"Only thanks.\",\"verdict\":\"silence\"}"}}]}`)
	}))
	t.Cleanup(model.Close)
	r := startEmbedded(t, "--judge-url", model.URL+"/v1", "--judge-model", "m", "--policy", policyFile(t, "rules: {judge: on}\njudge: {wait: 10m}"))

	r.publish("sent", "thanks", "s1", `{"author":"machine","text":"Rent is $1,450."}`)
	r.user("thanks", "m1", "ขอบคุณมากค่ะ")
	r.draft("thanks", "d1", events.KindReply, "ยินดีค่ะ")
	asked.await(t, `Rent is $1,450.\"},{\"from\":\"person\",\"text\":\"ขอบคุณมากค่ะ`)
	r.settle() // every partition goes on, that thread's too
	r.user("question", "m1", "Is water included?")
	r.judge("question", "d1", events.KindReply, "It is.", events.ReasonAnswer)
	close(release)
	mustHold(t, r.expect("thanks", "d1", events.ReasonJudge).verdict.Explanation, "Only thanks.")

	r.user("refused", "m1", "ล้มเหลว")
	r.judge("refused", "d1", events.KindReply, "ยินดีค่ะ", events.ReasonAnswer)

	// A draft that waits through a crash goes out at its deadline.
	run(t, 0, "rules: {judge: on}\njudge: {wait: 3s}", "policy", "apply", "--nats", r.url, "-")
	r.user("slow", "m1", "ช้า")
	r.draft("slow", "d1", events.KindReply, "ยินดีค่ะ")
	asked.await(t, "ช้า")
	r.worker.kill()
	r.worker.start()
	r.expect("slow", "d1", events.ReasonAnswer)

	if strings.Contains(asked.String(), "water") {
		t.Error("the judge was asked about a plain question")
	}
	if diff := cmp.Diff(byThread(r.decideStoredInput()), byThread(r.outputs())); diff != "" {
		t.Error(diff)
	}
}

func TestTheJudgeFitsAStrictEndpointAndLogsItsErrors(t *testing.T) {
	t.Parallel()
	model := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		body, _ := io.ReadAll(r.Body)
		switch request := string(body); {
		case strings.Contains(request, `"store":false`):
			http.Error(w, `[{"error":{"message":"Unknown name \"store\": Cannot find field."}}]`, http.StatusBadRequest)
		case strings.Contains(request, "json_schema"):
			http.Error(w, `{"error":{"message":"This response_format type is unavailable now"}}`, http.StatusBadRequest)
		case strings.Contains(request, "ล้มเหลว"):
			http.Error(w, `{"error":{"message":"The key sesame has no credit left for ล้มเหลว"}}`, http.StatusPaymentRequired)
		default:
			fenced := "```json\n{\"why\":\"Only thanks.\",\"verdict\":\"silence\"}\n```"
			fmt.Fprintf(w, `{"choices":[{"finish_reason":"stop","message":{"content":%q}}]}`, fenced)
		}
	}))
	t.Cleanup(model.Close)
	r := startEmbedded(t, "--judge-url", model.URL+"/v1", "--judge-model", "m", "--judge-key", "sesame",
		"--policy", policyFile(t, "rules: {judge: on}\njudge: {wait: 10m}"))

	r.user("thanks", "m1", "ขอบคุณมากค่ะ")
	r.judge("thanks", "d1", events.KindReply, "ยินดีค่ะ", events.ReasonJudge)
	r.user("refused", "m1", "ล้มเหลว")
	r.judge("refused", "d1", events.KindReply, "ยินดีค่ะ", events.ReasonAnswer)

	r.worker.output.await(t, `"the endpoint answered 402: The key … has no credit left for …"`)
	mustHold(t, r.worker.output.String(), `"response_format":"json_object","sends_store_false":false`)
}
