package deployment

import (
	"errors"
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/nats-io/nats.go"
	"github.com/nats-io/nats.go/jetstream"

	"github.com/tacet-gate/tacet/state/storetest"
)

// login is a plain connection that tries what it should not be able to do.
type login struct {
	*testing.T
	conn *nats.Conn
}

func (s *stack) logIn(t *testing.T, user string) login {
	conn := must(nats.Connect(s.natsURL(user, "nats-2"), nats.CustomInboxPrefix("_INBOX."+user),
		nats.ErrorHandler(func(*nats.Conn, *nats.Subscription, error) {})))
	t.Cleanup(conn.Close)
	return login{t, conn}
}

func (l login) wantViolation(what, subject string) {
	l.Helper()
	must(0, l.conn.Flush())
	if err := l.conn.LastError(); !errors.Is(err, nats.ErrPermissionViolation) || !strings.Contains(err.Error(), fmt.Sprintf("%s to %q", what, subject)) {
		l.Errorf("%s to %s: got %v, want a refusal", what, subject, err)
	}
}

func (l login) cannotPublish(subjects ...string) {
	l.Helper()
	for _, subject := range subjects {
		must(0, l.conn.Publish(subject, nil))
		l.wantViolation("Publish", subject)
	}
}

func (l login) cannotSubscribe(subjects ...string) {
	l.Helper()
	for _, subject := range subjects {
		must(l.conn.SubscribeSync(subject))
		l.wantViolation("Subscription", subject)
	}
}

// cannotReach is for subjects that the login may use, and its account does not import.
func (l login) cannotReach(subjects ...string) {
	l.Helper()
	for _, subject := range subjects {
		if reply, err := l.conn.Request(subject, nil, 10*time.Second); !errors.Is(err, nats.ErrNoResponders) {
			l.Errorf("%s: got %v, %v", subject, reply, err)
		}
	}
}

// cannotSteerAnAcknowledgement names a verdict's subject as the reply to an allowed event.
func (l login) cannotSteerAnAcknowledgement(js jetstream.JetStream, subject, event string) {
	l.Helper()
	const forged = "tacet.out.deliver.forged.k.sms"
	must(0, l.conn.PublishRequest(subject, forged, []byte(event)))
	// Acknowledgements come in order, so after this one the first has been sent.
	must(l.conn.Request(subject, []byte(event), 10*time.Second))
	operator, output := js.Conn(), must(js.Stream(l.Context(), "TACET_OUT"))
	must(operator.Request("tacet.ask.thread."+subject[strings.LastIndex(subject, ".")+1:], nil, 10*time.Second))
	if message, err := output.GetLastMsgForSubject(l.Context(), forged); !errors.Is(err, jetstream.ErrMsgNotFound) {
		l.Errorf("the output holds %+v (%v)", message, err)
	}
}

func (s *stack) checkLane(t *testing.T, js jetstream.JetStream) {
	agent := s.logIn(t, "agent")
	agent.cannotPublish("tacet.out.deliver.t.k.sms", "tacet.control.policy", "tacet.facts.thread.0.k", "tacet.sends.k", "tacet.gate.hello.w",
		"$JS.API.STREAM.MSG.GET.TACET_OUT", "$JS.API.CONSUMER.CREATE.TACET_OUT", "$JS.API.STREAM.DELETE.TACET_IN")
	agent.cannotSubscribe("tacet.out.>", "tacet.out.silence.>", "tacet.in.>", "_INBOX.>", "_INBOX.gate.>")
	agent.cannotReach("tacet.in.opinion.t", "tacet.in.ack.t", "tacet.in.tick.t")
	agent.cannotSteerAnAcknowledgement(js, "tacet.in.inbound.steered", `{"text":"Hello"}`)
}

func (s *stack) checkSender(t *testing.T, js jetstream.JetStream, hook webhook) {
	relay := s.logIn(t, "relay")
	relay.cannotPublish("tacet.out.deliver.t.k.sms", "tacet.control.pause", "tacet.in.draft.t", "tacet.facts.thread.0.k")
	relay.cannotReach("$JS.API.STREAM.MSG.GET.TACET_IN", "$JS.API.STREAM.UPDATE.TACET_OUT", "$JS.API.STREAM.DELETE.TACET_OUT")
	relay.cannotReach("$JS.API.STREAM.MSG.GET.TACET_FACTS", "$JS.API.CONSUMER.CREATE.TACET_IN.c", "$JS.API.CONSUMER.CREATE.TACET_FACTS.c",
		"$JS.API.STREAM.PURGE.TACET_SENDS", "$JS.API.STREAM.MSG.DELETE.TACET_OUT", "$JS.API.STREAM.CREATE.MINE")
	relay.cannotSubscribe("tacet.in.>", "_INBOX.>", "_INBOX.gate.>")
	relay.cannotSteerAnAcknowledgement(js, "tacet.sends.steered", `{}`)
	_, err := must(jetstream.New(relay.conn)).CreatePushConsumer(t.Context(), "TACET_OUT", jetstream.ConsumerConfig{Name: "echo", DeliverSubject: "tacet.out.deliver.t.k.sms"})
	if err == nil || !strings.Contains(err.Error(), "cycle") {
		t.Errorf("a consumer that delivers into the output: %v", err)
	}

	// The rights that it has are enough to make a consumer again.
	must(0, js.DeleteConsumer(t.Context(), "TACET_OUT", "relay"))
	storetest.Eventually(t, func() error { _, err := js.Consumer(t.Context(), "TACET_OUT", "relay"); return err })
	s.tacet(t, "agent", "inbound", "remade", "Is the pool open?", "--channel", "sms")
	s.tacet(t, "agent", "draft", "remade", "The pool opens at nine.")
	hook.await(t, "The pool opens at nine.")
}

func (s *stack) checkLaneEvents(t *testing.T, js jetstream.JetStream) {
	agent, input := must(jetstream.New(s.logIn(t, "agent").conn)), must(js.Stream(t.Context(), "TACET_IN"))
	for kind, data := range map[string]string{
		"inbound": `{"text":"Thanks"}`, "draft": `{"kind":"followup","silence":"nothing_new"}`, "sent": `{"author":"human","text":"Hello"}`,
		"receipt": `{"draft":"d","status":"confirmed"}`, "owner": `{"owner":"human"}`, "promise": `{"promise":"p","status":"open"}`,
		"consent": `{"status":"out"}`,
	} {
		subject := "tacet.in." + kind + ".each-" + kind
		ack, err := agent.Publish(t.Context(), subject, []byte(data))
		if err != nil {
			t.Errorf("%s: %v", subject, err)
		} else if stored := must(input.GetMsg(t.Context(), ack.Sequence)); string(stored.Data) != data {
			t.Errorf("%s: the input has %s", subject, stored.Data)
		}
	}
}

func (s *stack) checkSystem(t *testing.T) {
	const listAccounts = "$SYS.REQ.SERVER.PING.ACCOUNTZ"
	if reply, err := s.logIn(t, "system").conn.Request(listAccounts, nil, 10*time.Second); err != nil || !strings.Contains(string(reply.Data), "SENDERS") {
		t.Errorf("the system login got %v, %v", reply, err)
	}
	s.logIn(t, "system").cannotReach("tacet.in.draft.t", "tacet.ask.thread.t")
	s.logIn(t, "operator").cannotReach(listAccounts)
	s.logIn(t, "agent").cannotPublish(listAccounts)
	s.logIn(t, "relay").cannotPublish(listAccounts)
}

func (s *stack) checkStrangers(t *testing.T) {
	for _, userinfo := range []string{"", "gate:@", "gate:wrong@"} {
		conn, err := nats.Connect("nats://" + userinfo + s.addresses["nats-1"])
		if !errors.Is(err, nats.ErrAuthorization) {
			t.Errorf("%q: got %v, want a refusal", userinfo, err)
		}
		conn.Close()
	}
}
