package archive

import (
	"strings"
	"testing"
)

const (
	questionHead = "From: x@example.com\nTo: desk@example.net\nDate: Wed, 4 Mar 2026 15:00:00 +0000\n"
	answerMail   = "Message-ID: <2@example.net>\nFrom: desk@example.net\nTo: x@example.com\nDate: Wed, 4 Mar 2026 15:05:00 +0000\n\nYes.\n"
	separator    = "From x@example.com Wed Mar  4 15:00:00 2026\n"
)

var desk = Options{Us: []string{"@example.net"}}

func TestEverySortOfSeparator(t *testing.T) {
	for _, line := range []string{
		"From ", "From", "From  ", "From -", "From x@example.com", "From MAILER-DAEMON", "From - Wed Mar 04 15:00:00 2026",
		"From 17@xxx Wed Mar 04 15:00:00 +0000 2026", "From x@example.com 2026-03-04T15:00:00Z",
	} {
		mailbox := line + "\n" + questionHead + "\nOpen?\n\n" + line + "\n" + answerMail
		for _, text := range []string{mailbox, strings.ReplaceAll(mailbox, "\n", "\r\n"), strings.Replace(mailbox, "?\n\n", "?\n", 1)} {
			expect(t, mustLoad(t, desk, text), "x@example.com 03-04T15:00 person Open?", "x@example.com 03-04T15:05 bot Yes.")
		}
	}
	contents := mustLoad(t, desk, separator+questionHead+"\nOpen?\n\nFrom root\n"+answerMail)
	expect(t, contents, "x@example.com 03-04T15:00 person Open?", "x@example.com 03-04T15:05 bot Yes.")
}

func TestAFromLineInABodyStaysText(t *testing.T) {
	for _, body := range []string{
		"From Monday 9:00 I am away. Can we move it?",
		"From about 10:30\nPS: is there parking?",
		"From roughly 2026-04-01 on.",
		"From \nMay to June?",
		"From y@example.org\n\nThat is my other address.",
		"From Denver 10:30\nTo: Boston\nDate: Friday",
		"From my landlord\nFrom: y@example.org\nTo: x@example.com\nSubject: Rent\n\nPay up.",
		"From the log:\nReceived: by mx\nFrom: y@example.org",
		separator + "is what your export says. Why?",
	} {
		for _, opening := range []string{separator, "From \n"} {
			contents := mustLoad(t, desk, opening+questionHead+"\nHello.\n\n"+body+"\n\n"+opening+answerMail)
			expect(t, contents, "x@example.com 03-04T15:00 person Hello.\n\n"+body, "x@example.com 03-04T15:05 bot Yes.")
		}
	}
}

func TestAnAttachedMailKeepsItsSeparator(t *testing.T) {
	contents := mustLoad(t, desk, separator+questionHead+"Content-Type: multipart/mixed; boundary=b\n\n"+
		"--b\nContent-Type: message/rfc822\n\n"+separator+answerMail+"--b\n\nWas this you?\n--b--\n")
	expect(t, contents, "x@example.com 03-04T15:00 person Was this you?")
}

func TestALoneMailHasNoEscapes(t *testing.T) {
	expect(t, mustLoad(t, desk, questionHead+"\n>From May?\nThanks"), "x@example.com 03-04T15:00 person >From May?\nThanks")
}

func TestATableMayStartWithFrom(t *testing.T) {
	const table = "From Number,To Number,Direction,Body\n+15125550101,+15125550100,in,hi\n"
	for _, text := range []string{table, "From export 2026-03-04\n" + table} {
		expect(t, mustLoad(t, Options{}, text), "+15125550101 - person hi")
	}
}

func TestAMailThatIsReadInPartIsNamed(t *testing.T) {
	const parts = "Content-Type: multipart/mixed; boundary=b\n\n"
	const text = "--b\n\nOpen?\n"
	huge := "--b\nContent-Type: image/png\n\n" + strings.Repeat(strings.Repeat("A", 1<<20)+"\n", 17)
	for name, c := range map[string]struct {
		rest   string
		warned bool
	}{
		"long":                      {"\n" + strings.Repeat("words ", 50_000) + "Open?\n", true},
		"damaged":                   {"Content-Transfer-Encoding: base64\n\nSGVsbG8u!!T3Blbj8=\n", true},
		"parts that never start":    {parts + "Open?\n", true},
		"after a large attachment":  {parts + huge + text + "--b--\n", true},
		"before a large attachment": {parts + text + huge + "--b--\n", false},
		"with no closing boundary":  {parts + text, true},
	} {
		warnings := mustLoad(t, desk, separator+answerMail+"\n"+separator+questionHead+c.rest).Sources[0].Warnings
		if got := strings.Contains(strings.Join(warnings, ""), "Mails affected: 1, the first on line 9"); got != c.warned {
			t.Errorf("%s: got %q", name, warnings)
		}
	}
}
