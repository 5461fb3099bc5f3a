package mail

import (
	"strings"
	"testing"
)

const (
	onTuesday  = "On Tue, Sep 1, 2026 at 10:00 AM Leasing <leasing@example.com> wrote:\n"
	outlook    = "________________________________\nFrom: Leasing <leasing@example.com>\nSent: Tuesday, September 1, 2026 10:00 AM\nTo: Pat Lee\nSubject: Tour\n\n"
	signed     = "Thanks!\n\nBest,\nPat Lee"
	details    = "\nHead of Sales | Acme Inc.\nm: +1 (555) 010-0199\n12 Main St, Suite 4\nAustin, TX 78701\nhttps://acme.example/?ref=sig"
	disclaimer = "This email and any attachments are confidential and intended solely for the\naddressee. If you have received it in error, notify the sender and then\ndelete it."
)

func TestNewTextCuts(t *testing.T) {
	tests := []struct{ name, text, want string }{
		{"quote", signed + "\nSent from my iPhone\n\n" + onTuesday + "> Would a receipt help?", signed},
		{"wrapped attribution", "Ok\r\nOn Tue, Sep 1, 2026 at 10:00 AM Leasing <\r\nleasing@example.com> wrote:\r\n\r\n> Hi?", "Ok"},
		{"unmarked history", "Ok\n\n" + onTuesday + "Would a receipt help?", "Ok"},
		{"Outlook", "Ok\n\nGet Outlook for iOS<https://aka.ms/o0ukef>\n" + outlook + "Would a receipt help?", "Ok"},
		{"Spanish", "Gracias\n\nEnviado desde mi iPhone\n\nEl mar, 1 sept 2026 a las 10:00, Ana (<ana@example.com>) escribió:\n> ¿Sí?", "Gracias"},
		{"Spanish Outlook", "Vale\n\nDe: Ana\nEnviado el: martes\nPara: Pat\nAsunto: Visita\n\n¿Le va bien?", "Vale"},
		{"French", "Merci\n\nLe 1 sept. 2026 à 10:00, Ana <ana@example.com> a écrit\u00a0:\n> Oui ?", "Merci"},
		{"Japanese", "はい\n\n2026/09/01 10:00、Ana <ana@example.com>のメッセージ:\n> ?", "はい"},
		{"Korean", "네\n\n2026. 9. 1. 오전 10:00, Ana <ana@example.com> 작성:\n> ?", "네"},
		{"dashed", "Ok\n\n-----Original Message-----\nWould a receipt help?", "Ok"},
		{"signature", signed + details, signed},
		{"signature under thanks", "Thanks, Pat" + details, "Thanks, Pat"},
		{"signature with no valediction", "Perfect, thanks!\n\nPat Lee" + details, "Perfect, thanks!"},
		{"separator", "Thanks!\n-- \nPat Lee" + details, "Thanks!"},
		{"disclaimer", signed + "\n\n" + disclaimer, signed},
		{"list footer", "Ok\n\nYou received this message because you are subscribed to the group Tenants.", "Ok"},
		{"only a quote", onTuesday + "> Hi", ""},
		{"one line", " Thanks! Sent from my iPhone ", "Thanks!"},
		{"inline answers", onTuesday + "> Friday?\nNo, Monday\n> Pets?\n\ntwo cats ok", "No, Monday\n\ntwo cats ok"},
		{"below the quote", "Thanks\n\n" + onTuesday + "> Hi\n\nis there parking", "Thanks\n\nis there parking"},
		{"below unmarked history", "Ok\n" + outlook + "Hi\n\nPS can I pay by card", "Ok\n\nPS can I pay by card"},
		{"words glued to the attribution", "2 bedrooms please " + onTuesday + "> Hi", "2 bedrooms please " + strings.TrimSpace(onTuesday)},
		{"objection to a quote", "Thanks\nBut you wrote:\n> no fee", "Thanks\nBut you wrote:"},
	}
	for _, test := range tests {
		if got := NewText(test.text, "<p>unused</p>"); got != test.want {
			t.Errorf("%s: got %q, want %q", test.name, got, test.want)
		}
	}
}

func TestNewTextKeepsAfterthoughts(t *testing.T) {
	for _, before := range []string{
		signed, signed + details, "Thanks\n-- \nPat", "Thanks\n--", signed + "\nSent from my iPhone",
		signed + "\n\n" + disclaimer, "Thanks\n\n" + onTuesday + "> Hi",
	} {
		for _, words := range []string{
			"PS bring keys", "P.S. Parking", "Parking?", "is the office open sunday", "the heat went off again",
			"THE HEAT IS OFF", "STOP", "Unsubscribe", "Call me on 555-010-0199", "New number 555-010-0199", "Friday 3pm",
			"Unit 4B", "aceptan mascotas", "ค่าเช่ารวมค่าน้ำไหม", "Need The Manager", "👎",
		} {
			for _, gap := range []string{"\n", "\n\n"} {
				if got := NewText(before+gap+words, ""); !strings.HasSuffix(got, words) {
					t.Errorf("lost %q after %q", words, before+gap)
				}
			}
		}
	}
}

func TestNewTextLeavesLookAlikes(t *testing.T) {
	for _, text := range []string{
		"Hi Sam,\n\nIs 4B free?\n\nBest,\nPat Lee",
		"Thanks\nOn Monday at 3:00 your agent wrote:\nthe fee is waived\nis that right",
		"Thanks\nOn 5 May 2026 at 3:00 we move in\nand the agent wrote:\nno fee",
		"Thanks\nOn 3/4/2026 at 9:00 your agent wrote:\nno fee",
		"Thanks\nFrom: Boston\nTo: Denver\nDate: May 3\ntwo seats",
		"New enquiry\nFrom: Pat <pat@example.com>\nDate: May 3\nSubject: 4B\n\nIs it free?",
		"Thanks\n>5 people allowed?",
		"Thanks\nSent from my bank this morning",
		"Thanks\nSent from my phone but it bounced",
		"Thanks\nThis email is confidential, my employer must not see it in error",
		"Thanks\nTo unsubscribe from these emails what do I do",
		"Please add:\nSam Lee\nManager\n555-010-0199",
		"Thanks\n\n---------- Forwarded message ---------\nFrom: Sam <sam@example.com>\nDate: May 3\nSubject: 4B\nTo: Pat\n\nIs it free?",
	} {
		if got := NewText(text, ""); got != text {
			t.Errorf("NewText(%q) = %q", text, got)
		}
	}
}

func TestNewTextKeepsHistoryThatHoldsTheAnswer(t *testing.T) {
	for _, top := range []string{"", "Hi Sam,\n\n", "Sent from my iPhone\n", "Thanks, answers in red.\n", "FYI\n"} {
		if got := NewText(top+outlook+"Pets? two cats", ""); !strings.HasSuffix(got, "two cats") {
			t.Errorf("under %q: got %q", top, got)
		}
	}
}

func TestNewTextFromHTML(t *testing.T) {
	const attribution = `<div class="gmail_attr">On Tue, Sep 1, 2026 at 10:00 AM Ana &lt;<a href="mailto:ana@example.com">ana@example.com</a>&gt; wrote:<br></div>`
	for html, want := range map[string]string{
		`<div>Thanks</div><div class="gmail_quote">` + attribution + `<blockquote><p>A?<blockquote>B?</blockquote>C?</blockquote></div>`: "Thanks",
		attribution + `<blockquote>Friday?</blockquote><div>Monday</div><blockquote>Pets?</blockquote>one cat`:                           "Monday\n\none cat",
		`Ok<hr><div id="divRplyFwdMsg"><b>From:</b> Ana<br><b>Sent:</b> Tuesday<br><b>To:</b> Pat<br><b>Subject:</b> Tour</div>Hi?`:      "Ok",
		`Ok<blockquote style="margin:0 0 0 40px;border:none;padding:0px">Is it free?</blockquote>`:                                       "Ok\n\nIs it free?",
	} {
		if got := NewText(" \n", html); got != want {
			t.Errorf("NewText(%q) = %q, want %q", html, got, want)
		}
	}
}

func TestNewTextOnOneLineDoesNotAllocate(t *testing.T) {
	if allocations := testing.AllocsPerRun(10, func() { NewText("Can I come at 3?", "") }); allocations > 0 {
		t.Errorf("%v allocations", allocations)
	}
}
