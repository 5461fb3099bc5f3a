package events_test

import (
	"regexp"
	"testing"

	"github.com/tacet-gate/tacet/events"
)

func TestSubjects(t *testing.T) {
	ns := events.DefaultNamespace
	for _, c := range []struct{ got, want string }{
		{ns.InSubject(events.TypeDraft, "bob@example.com"), "tacet.in.draft.bob@example%2Ecom"},
		{ns.InSubject(events.TypeInbound, "whatsapp:+1555_a-b=c"), "tacet.in.inbound.whatsapp:+1555_a-b=c"},
		{ns.InSubject(events.TypeTick, "a *>%é\r\n"), "tacet.in.tick.a%20%2A%3E%25%C3%A9%0D%0A"},
		{ns.OutSubject(events.TypeDeliver, "t", "k", "web.chat"), "tacet.out.deliver.t.k.web%2Echat"},
		{ns.OutSubject(events.TypeDeliver, "t", "k", ""), "tacet.out.deliver.t.k.default"},
		{ns.ControlSubject(events.TypePolicy), "tacet.control.policy"},
		{events.Namespace("acme").InStream(), "ACME_IN"},
		// Stored verdicts are found by this hash, so it can never change.
		{events.Key("t1", "agent", "d1"), "b26cd3d71a45853d8da5cab1f5ba34ec"},
	} {
		if c.got != c.want {
			t.Errorf("got %s, want %s", c.got, c.want)
		}
	}
}

func TestKeyKeepsItsPartsApart(t *testing.T) {
	if events.Key("ab", "c", "d") == events.Key("a", "bc", "d") || events.Key("a", "b\x00", "c") == events.Key("a", "b", "\x00c") {
		t.Error("two drafts share a key")
	}
}

func TestNamespaceValidate(t *testing.T) {
	for name, valid := range map[events.Namespace]bool{"tacet": true, "eu-1_b": true, "": false, "a.b": false, "Up": false, "a b": false} {
		if err := name.Validate(); (err == nil) != valid {
			t.Errorf("%q: %v", name, err)
		}
	}
}

func FuzzEscapeThread(f *testing.F) {
	f.Add("bob@example.com")
	f.Add("\xff%2e š")
	token := regexp.MustCompile(`^([A-Za-z0-9_+@:=-]|%[0-9A-F]{2})*$`)
	f.Fuzz(func(t *testing.T, thread string) {
		escaped := events.EscapeThread(thread)
		if back, err := events.UnescapeThread(escaped); err != nil || back != thread || !token.MatchString(escaped) {
			t.Errorf("%q became %q, then %q (%v)", thread, escaped, back, err)
		}
	})
}
