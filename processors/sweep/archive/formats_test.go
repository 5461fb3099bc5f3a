package archive

import (
	"testing"

	"github.com/google/go-cmp/cmp"
)

func TestChat(t *testing.T) {
	const chat = `{"messages":[{"role":"system","content":"Be kind"},{"role":"user","content":[{"type":"text","text":"This?"},{"type":"image_url"}]},{"role":"assistant","content":null,"tool_calls":[]},{"role":"tool","content":"42"},{"role":"assistant","content":"Yes."}]}
{"messages":[{"role":"user","content":
{"id":"b","conversations":[{"from":"human","value":"hi"},{"from":"gpt","value":"Hello."}]}
`
	contents := mustLoad(t, Options{}, chat, chat)
	expect(t, contents, "b - person hi", "b - bot Hello.", "conversation 1 - person This?", "conversation 1 - bot Yes.")
	want := map[string]int{"a note, a system prompt or a tool's result": 2, "no text or attachment, as in a tool call": 1, "not a JSON object": 1}
	if diff := cmp.Diff(want, skipped(contents.Sources[0])); diff != "" {
		t.Error(diff)
	}
	if thread := contents.Threads[1]; thread.Timed || !thread.Messages[0].HasMedia || contents.Sources[1].Duplicates != 4 {
		t.Errorf("thread %+v, second file %+v", thread, contents.Sources[1])
	}
}

func TestMailbox(t *testing.T) {
	const mailbox = `From x@example.com Wed Mar  4 15:00:00 2026
From: =?utf-8?q?Ren=C3=A9e?= <X@example.com>
To: desk@example.net
Date: Wed, 4 Mar 2026 07:00:00 PST
Content-Type: multipart/mixed; boundary=b

--b
Content-Type: text/plain; charset=iso-8859-1
Content-Transfer-Encoding: quoted-printable

Caf=E9?
>From May.
From here on.
--b
Content-Type: application/pdf
Content-Disposition: attachment

x
--b--

From desk@example.net Wed Mar  4 15:05:00 2026
From: desk@example.net
To: boss@example.net, x@example.com
Message-ID: <2@example.net>

Yes.

From MAILER-DAEMON Wed Mar  4 15:06:00 2026
From: MAILER-DAEMON
To: desk@example.net
In-Reply-To: <2@example.net>
Auto-Submitted: auto-replied
Date: Wed, 4 Mar 2026 15:06:00 +0000

Undeliverable

From boss@example.net Wed Mar  4 15:07:00 2026
From: boss@example.net
To: desk@example.net

Lunch?
`
	contents := mustLoad(t, Options{Us: []string{"@example.net"}}, mailbox)
	expect(t, contents, "x@example.com 03-04T15:00 person Café?\nFrom May.\nFrom here on.",
		"x@example.com 03-04T15:05 bot Yes.", "x@example.com 03-04T15:06 person Undeliverable")
	messages := contents.Threads[0].Messages
	if !messages[0].HasMedia || !cmp.Equal(messages[2].Mail.Headers, []Header{{"auto-submitted", "auto-replied"}}) {
		t.Errorf("attachment %v, headers %v", messages[0].HasMedia, messages[2].Mail.Headers)
	}
	if diff := cmp.Diff(map[string]int{"both sender and recipient are yours": 1}, skipped(contents.Sources[0])); diff != "" {
		t.Error(diff)
	}
}
