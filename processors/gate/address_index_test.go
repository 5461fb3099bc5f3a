package gate

import (
	"fmt"
	"slices"
	"testing"

	"github.com/tacet-gate/tacet/events"
	"github.com/tacet-gate/tacet/events/address"
	"github.com/tacet-gate/tacet/events/wire"
)

func TestTheIndexKeepsOnlyThreadsWithConsentOnceTheyAreJudged(t *testing.T) {
	b, store := startServers(t, 2)
	g, ctx := New(Config{Bus: b, Store: store}), t.Context()
	stop := run(t, g)
	for thread, text := range map[string]string{"+17205550205": "STOP", "7205550205": "Is 4B free?", "opaque": "STOP"} {
		must(0, b.Store(ctx, wire.Message{Verb: "inbound", ThreadToken: events.EscapeThread(thread), Body: fmt.Appendf(nil, `{"text":%q}`, text)}))
		must(0, Await(ctx, b, store, thread))
	}
	stop() // which saves the checkpoints

	must(g.readIndex(ctx))
	if got := g.addresses.threads(address.Key("720-555-0205")); !slices.Equal(got, []string{"+17205550205"}) || len(g.addresses.unjudged) != 0 {
		t.Errorf("the index has %q, and the sightings %v", got, g.addresses.unjudged)
	}
}

// No partition is being served, so only the worker's own reading can find the opt-out.
func TestAnOptOutThatNobodyHasJudgedYetCounts(t *testing.T) {
	b, store := startServers(t, 2)
	g, ctx := New(Config{Bus: b, Store: store}), t.Context()
	defer g.feed.Wait()
	must(0, b.Store(ctx, wire.Message{Verb: "inbound", ThreadToken: "+17205550205", Body: []byte(`{"channel":"sms","text":"STOP"}`)}))

	others := must(g.currentSpellings(ctx, "7205550205", "", address.DefaultRegion))
	if len(others) != 1 || others[0].Thread.Facts.OptOut("sms") == nil {
		t.Errorf("the other spellings are %+v", others)
	}
}
