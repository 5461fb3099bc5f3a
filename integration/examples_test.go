package integration

import (
	"context"
	"crypto/hmac"
	"crypto/sha1"
	"encoding/base64"
	"errors"
	"fmt"
	"maps"
	"net/http"
	"net/http/httptest"
	"net/url"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/tacet-gate/tacet/events"
	"github.com/tacet-gate/tacet/events/lane"
	"github.com/tacet-gate/tacet/state/storetest"
)

func script(t *testing.T, interpreter string, args ...string) *exec.Cmd {
	t.Helper()
	if _, err := exec.LookPath(interpreter); err != nil {
		storetest.Skip(t, "they need "+interpreter)
	}
	must(os.Stat(args[0])) // so that go test notices a change
	return exec.CommandContext(t.Context(), interpreter, args...)
}

func TestThePythonLaneAndItsFallback(t *testing.T) {
	t.Parallel()
	r, db := startShared(t), filepath.Join(t.TempDir(), "lane.db")
	receive := func(patience, id, text string) string {
		cmd := script(t, "python3", "../docs/examples/lane.py", "+15555550142", id, text)
		cmd.Env = append(os.Environ(), "TACET_URL=http://"+r.worker.http, "PATIENCE="+patience, "LANE_DB="+db, "no_proxy=*")
		output, err := cmd.CombinedOutput()
		return fmt.Sprint(string(output), err)
	}
	mustHold(t, receive("30", "m1", "Where do I park?"), "tacet.deliver.v1 answer")
	mustHold(t, receive("30", "m2", "thanks!"), "nothing to answer")

	// The draft is stored but cannot be decided. The lane sends, and the gate later does not.
	r.redis.Stop()
	mustHold(t, receive("0.5", "m3", "Is there a gym?"), "sent by the lane itself")
	r.redis.Start()
	r.expect("+15555550142", "reply-to-m3", events.ReasonExpired)
	r.attention("+15555550142", events.AttentionQuestionUnanswered, events.AttentionResolved)

	r.worker.drain()
	mustHold(t, receive("30", "m1", "Where do I park?"), "already handled")
	mustHold(t, receive("30", "m4", "Is there a pool?"), "sent by the lane itself")
}

func TestAGoLaneFallsBackWithNoSecondCopy(t *testing.T) {
	t.Parallel()
	r, ctx := startShared(t), context.Background()
	client := must(lane.Connect(lane.Config{URL: r.url, Name: "agent"}))
	defer client.Close()
	code := events.Draft{Kind: events.KindNotice, Essential: events.EssentialCode, Text: "Your code is 771204."}
	if verdict, err := client.SubmitOrYield(ctx, "t", "d1", code, time.Minute); err != nil || verdict.Outcome != events.OutcomeDeliver {
		t.Fatalf("got %+v, %v", verdict, err)
	}
	r.worker.drain()
	if _, err := client.SubmitOrYield(ctx, "t", "d2", code, 100*time.Millisecond); !errors.Is(err, lane.ErrSendYourself) {
		t.Errorf("with no gate: %v", err)
	}
	r.worker.start()
	r.expect("t", "d2", events.ReasonExpired)
}

const twilioToken = "auth-token"

// fromTwilio posts a form, signed as Twilio signs its webhooks.
func fromTwilio(t *testing.T, address, token string, form url.Values) int {
	t.Helper()
	signature := hmac.New(sha1.New, []byte(token))
	fmt.Fprint(signature, address)
	for _, name := range slices.Sorted(maps.Keys(form)) {
		fmt.Fprint(signature, name+form.Get(name))
	}
	request := must(http.NewRequest(http.MethodPost, address, strings.NewReader(form.Encode())))
	request.Header.Set("Content-Type", "application/x-www-form-urlencoded")
	request.Header.Set("X-Twilio-Signature", base64.StdEncoding.EncodeToString(signature.Sum(nil)))
	response, err := http.DefaultClient.Do(request)
	if err != nil {
		t.Fatal(err)
	}
	defer response.Body.Close()
	return response.StatusCode
}

// twilioAPI stands in for the Messages resource, and passes on each message that it takes.
func twilioAPI(t *testing.T, created chan<- url.Values) string {
	mux := http.NewServeMux()
	mux.HandleFunc("POST /2010-04-01/Accounts/AC1/Messages.json", func(w http.ResponseWriter, r *http.Request) {
		switch user, password, _ := r.BasicAuth(); {
		case user != "AC1" || password != twilioToken:
			http.Error(w, `{"code":20003,"message":"Authenticate","status":401}`, http.StatusUnauthorized)
		case len(r.PostFormValue("To")) != len("+15555550142") || r.PostFormValue("From") == "":
			http.Error(w, `{"code":21211,"message":"Invalid 'To' Phone Number","status":400}`, http.StatusBadRequest)
		default:
			created <- r.PostForm
			w.WriteHeader(http.StatusCreated)
			fmt.Fprint(w, `{"sid":"SM9","status":"queued","direction":"outbound-api","error_code":null}`)
		}
	})
	server := httptest.NewServer(mux)
	t.Cleanup(server.Close)
	return server.URL
}

func TestTheJavaScriptLaneForTwilio(t *testing.T) {
	t.Parallel()
	node, address, created := script(t, "node", "../docs/examples/twilio.mjs"), storetest.FreeAddress(t), make(chan url.Values, 8)
	public := "http://" + address
	r := startEmbedded(t, "--relay", relayFile(t, route("sms", public+"/send", "")))
	var output transcript
	node.Stdout, node.Stderr = &output, &output
	node.Env = append(os.Environ(), "TACET_URL=http://"+r.worker.http, "RELAY_SECRET="+hookSecret, "PUBLIC_URL="+public,
		"PORT="+address[strings.Index(address, ":")+1:], "TWILIO_URL="+twilioAPI(t, created),
		"TWILIO_ACCOUNT_SID=AC1", "TWILIO_AUTH_TOKEN="+twilioToken, "TWILIO_FROM=+15555550100")
	r.must(node.Start())
	t.Cleanup(func() { _ = node.Wait() }) // it reports the kill
	output.await(t, "listening")

	const thread = "+15555550142"
	text := url.Values{"From": {thread}, "To": {"+15555550100"}, "MessageSid": {"SM1"}, "Body": {"Where do I park?"}, "NumMedia": {"0"}}
	if forged, signed := fromTwilio(t, public+"/inbound", "wrong", text), fromTwilio(t, public+"/inbound", twilioToken, text); forged != 403 || signed != 200 {
		t.Fatalf("a forged webhook got %d and a real one %d\n%s", forged, signed, &output)
	}
	if receipt := r.receipts(thread, "reply-to-SM1:confirmed"); receipt.ProviderID != "SM9" {
		t.Errorf("got %+v", receipt)
	}
	message := <-created
	if message.Get("To") != thread || message.Get("Body") != "Use the north lot." || len(created) != 0 {
		t.Errorf("Twilio got %v", message)
	}

	// The carrier's failure stands, though an earlier status arrives after it.
	for _, status := range []string{"undelivered", "sent"} {
		fromTwilio(t, message.Get("StatusCallback"), twilioToken, url.Values{"MessageSid": {"SM9"}, "MessageStatus": {status}})
	}
	r.attention(thread, events.AttentionSendFailed, events.AttentionOpen)
	mustHold(t, r.worker.get("/v1/threads/"+thread), `"needs_answer":"yes"`)

	r.notice("+1555", "d1", "sms")
	mustHold(t, r.receipts("+1555", "d1:failed").Detail, "Invalid 'To' Phone Number")
}
