package bus

import (
	"testing"

	"github.com/nats-io/nats.go"

	"github.com/tacet-gate/tacet/events/embedded"
	"github.com/tacet-gate/tacet/events/wire"
)

func TestALoginThatLacksARightIsToldWhich(t *testing.T) {
	t.Parallel()
	server := valueOf(embedded.Start(embedded.Config{Dir: t.TempDir(), Listen: "127.0.0.1:0", Logins: []embedded.Login{
		{Name: "lane", Password: "sesame", Publish: []string{"tacet.in.draft.*"}, Subscribe: []string{"_INBOX.>"}},
	}}))
	defer server.Stop()
	conn := valueOf(Connect(server.URL(), nats.UserInfo("lane", "sesame")))
	defer conn.Close()

	_, err := Open(t.Context(), conn, "tacet")
	wantError(t, err, `lacks a right (nats: permissions violation: Permissions Violation for Publish to "$JS.API.STREAM.INFO.TACET_IN")`)
	err = valueOf(Dial(conn, "tacet")).Store(t.Context(), wire.Message{Verb: "pause"})
	wantError(t, err, `Publish to "tacet.control.pause"`)
}
