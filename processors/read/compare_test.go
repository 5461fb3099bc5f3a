package read

import (
	"encoding/hex"
	"fmt"
	"os"
	"strings"
	"testing"
)

func TestNews(t *testing.T) {
	said := []Gist{draft("Your tour is Friday at 11:45am.").Gist, draft("The gate code is 4417. Rent is $1,450 and the deposit is $500.").Gist}
	heard := []Gist{sms("Am I booked? Is Monday at 3 free?", Context{}).Gist}
	goodbye := strings.Repeat("Thank you so much, and have a truly wonderful day! ", 30)
	mostly(t, func(text string) bool { return draft(text).News(said, heard) == NoNews }, `
		You're welcome! Anything else I can do for you? | Sounds great — see you Friday at 11:45! | See you Monday at 3! | Anytime! 😊 | ❤️
		You're so welcome, Sam! Best of luck with the application — write anytime if you need anything. | No problem, take your time!
		Glad you liked it! | Enjoy your stay in Lisbon. | Again, the gate code is 4417. | Thanks for choosing Maple Court. Goodbye!
		It was my pleasure! Don't hesitate to reach out if any other questions come up. | May your path be bright and your heart be light!
		¡De nada! ¿Puedo ayudarle con algo más? | ¡Con gusto! Que tenga un excelente día. | Gern geschehen! | De nada, tenha um ótimo dia!
		`+goodbye+goodbye, `
		See you Friday at 12:15! | See you Saturday! | You're welcome! Please bring a photo ID. | You're booked. | Monday at 3 is free. | Done!
		Enjoy the free breakfast! | Have a great day and remember your keys. | You're welcome to bring a guest. | Would you like a reminder?
		Rent is $500. | Your tour is not Friday at 11:45am. | Thanks! https://example.com/r | It is! | Yes. | No. | ใช่ค่ะ | I'll get back to you.
		Of course you can. | Thanks, I need more information. | No problem, we have one. | Enjoy your complimentary upgrade!
		Take care, the steps are icy. | Good luck, the elevator is out. | Thanks, we are here until 6. | Let me know if you need a parking pass.
		Have a great day, we close early. | I'm so sorry about that. | Hope you can sign the lease. | De nada. Traiga su identificación.
		`+goodbye+"The office moved. "+goodbye)

	if got := Default().Draft(Outbound{Media: []string{"plan.png"}}).News(said, heard); got != HasNews {
		t.Errorf("an attachment: got %d, want news", got)
	}
	bothSides(t, func(text string) bool { return draft(text).News(said, heard) == MaybeNews }, `
		ใช่ค่ะ | I'm so sorry about that.`, `
		You're welcome! You're booked. | Thanks, and bring your ID. | See you Saturday! | Take care! The elevator is out.`)
}

func TestRepeats(t *testing.T) {
	repeats := func(pair string) bool {
		earlier, later, _ := strings.Cut(pair, " > ")
		return draft(later).Repeats(draft(earlier).Gist)
	}
	mostly(t, repeats, `
		Your tour is Friday at 3pm. > Your tour is Friday at 3:00 PM.
		Your tour is Friday at 3pm. > Hi Sam! Just a reminder that your tour is scheduled for 3 p.m. on Fri.
		Your rent of $1,450 is due on the 1st. > Reminder: $1450.00 rent is due on the 1st!
		Your package is at the front desk. > Your parcel is waiting for you at the front desk.
		We open at 9am on weekdays. > On weekdays our office opens at 9am.
		You're booked for Friday at 3pm. > You're all set for Friday at 3pm!
		Would you like to see the studio this week? > Do you want to come see the studio this week?
		The gate code is 4417. > 4417 is the code for the gate.
		It's 4417. > It's 4417.
		Yes, dogs up to 50 lb are welcome. > Dogs up to 50 lb are welcome! | Water is included. > Hi Sam! Yes, water is included.
		No, the gym is not open. > The gym is not open. | The gym is not open. > No, the gym is not open.
		The pool is closed until 5pm. Parking costs $40 a month. We do not take cash. > Parking costs $40 a month.
		Your tour is Friday at 3pm with Dana from the Alder Street leasing desk, beside the bakery. > Your tour is Friday at 3pm.
		A teammate will reach out about your renewal shortly. > Someone from our team will contact you about the renewal soon.
		I've asked the team about vouchers — I'll follow up with you tomorrow. > I checked in with the team, and I'll get back to you tomorrow.
		I've asked the team and will follow up tomorrow. > I have checked with the team — I'll follow up with you tomorrow.
		I've asked the team and will follow up tomorrow. > Still waiting on the team, I'll let you know as soon as I hear back.
		I'm confirming the garage with the team and will update you by Thursday. > I'll confirm the garage with our team and get back to you by Thursday.
		Su cita es el viernes a las 3. > Le recordamos que su cita es el viernes a las 3.
		ค่าเช่ารวมค่าน้ำ > ค่าเช่ารวมค่าน้ำ`, `
		Your tour is Friday at 3pm. > Your tour is Friday at 4pm. | Your tour is Friday at 3pm. > Your tour is Friday at 3am.
		Your tour is Friday at 3pm. > Your tour Friday at 3pm is cancelled. | Your tour is June 3. > Your tour is May 3.
		The pool will be open. > The pool will not be open. | The pool will not be open. > The pool will be open. | The pool is open. > The pool is closed.
		The water is off. > The water is on. | The water is on. > The water is off. | Your credit is bad. > Your credit is good.
		The pool is open and the gym is closed. > The gym is open and the pool is closed. | Cats are allowed, dogs are not. > Dogs are allowed, cats are not.
		Rent is $900 and the deposit is $500. > Rent is $500 and the deposit is $900. | Moved from Friday to Monday. > Moved from Monday to Friday.
		I moved it from checking to savings. > I moved it from savings to checking. | Your balance is $50. > Your balance is -$50.
		Your agent is Dana. > Your agent is Priya. | Park in lot B. > Park in lot A. | See https://example.com/aB > See https://example.com/ab
		Your code is 4417. > Your code is 4471. | Your ticket is 5512. > Your ticket is 5513. | The fee is $20. > The fee is €20.
		Shall I book Friday at 3? > You're booked for Friday at 3. | Friday at 3 is free. > You're booked for Friday at 3.
		I have Friday at 3. > You're booked for Friday at 3. | We will refund the deposit. > We refunded the deposit.
		Yes, dogs are welcome. > No, dogs are not welcome. | No. > Yes. | Yes, on Friday. > No, on Friday. | No, on Friday. > Yes, on Friday.
		Dogs are not allowed. Cats are allowed. > Dogs are allowed. | Rent is $900. The deposit is $500. > Rent is $500.
		Dogs are only allowed with a deposit. We open at 9. > Dogs are allowed. | The gym is closed. The pool is open. > The gym is open.
		Bring your ID. > Bring your ID and a pay stub. | Yes. > No. | 👍 > 👎 | Your order is being prepared. > Your order is ready.
		We got your application. > Your application is ready. | Your repair is scheduled. > Your repair is done.
		I've asked the team about vouchers. > I've asked the team about parking. | I'll get back to you tomorrow. > I'll get back to you Monday.
		I've asked the team about vouchers. > I asked the team and we do accept vouchers. | I've asked the team about vouchers. > We take vouchers.
		Apply at https://example.com/a or visit 12 Alder Street. > The fee at https://example.com/a is waived. Bring proof to 12 Alder Street.
		La piscina está abierta. > La piscina no está abierta. | ค่าเช่ารวมค่าน้ำ > ค่าเช่าไม่รวมค่าน้ำ`)
}

func TestRepeatsBeyondTheText(t *testing.T) {
	var long strings.Builder
	for i := range 300 {
		fmt.Fprintf(&long, "Unit %d is vacant. ", i)
	}
	tests := []struct {
		name           string
		earlier, later Outbound
		want           bool
	}{
		{"the same attachment", Outbound{Text: "Here it is.", Media: []string{"a"}}, Outbound{Text: "Here it is!", Media: []string{"a"}}, true},
		{"another attachment", Outbound{Text: "Here it is.", Media: []string{"a"}}, Outbound{Text: "Here it is.", Media: []string{"b"}}, false},
		{"a fact in the subject", Outbound{Subject: "Invoice 41", Text: "It is attached."}, Outbound{Subject: "Invoice 42", Text: "It is attached."}, false},
		{"a topic in the subject", Outbound{Subject: "Water outage", Text: "Today at 9."}, Outbound{Subject: "Power outage", Text: "Today at 9."}, false},
		{"a reply prefix", Outbound{Subject: "Lease", Text: "Please sign it."}, Outbound{Subject: "Re: Lease", Text: "Please sign it."}, true},
		{"a hidden link", Outbound{HTML: `<a href="https://example.com/1">Pay</a>`}, Outbound{HTML: `<a href="https://example.com/2">Pay</a>`}, false},
		{"a long text", Outbound{Text: long.String()}, Outbound{Text: strings.ToUpper(long.String())}, true},
		{"a change at the end of a long text", Outbound{Text: long.String() + "Call Dana."}, Outbound{Text: long.String() + "Call Priya."}, false},
	}
	for _, tt := range tests {
		if got := Default().Draft(tt.later).Repeats(Default().Draft(tt.earlier).Gist); got != tt.want {
			t.Errorf("%s: got %v, want %v", tt.name, got, tt.want)
		}
	}
}

func TestNovel(t *testing.T) {
	ours := []Gist{draft("Hi! Which floor plan are you interested in?").Gist}
	again := []Gist{sms("Which department do you need?", Context{}).Gist, sms("Which department do you need?", Context{}).Gist}
	bothSides(t, func(text string) bool { return draft(text).Advances(ours, again) }, `
		Which day would suit you for a tour? | The studio is $1,200.`, `
		Hello! What floor plan interests you? | Hi again! Which floor plan would you be most interested in? | Thanks, have a great day!`)

	theirs := []Gist{sms("Case 5507. Which department do you need?", Context{}).Gist}
	bothSides(t, func(text string) bool { return Novel(sms(text, Context{}).Gist, theirs) }, `
		I'd like a one bedroom. | 2 | 5512 | 3pm | $900 | yes | no | ค่าเช่า`, `
		Case 5512. Which department do you need? | Ticket #7731: which department do you need? | Hello! | thanks so much | 👍`)

	if photo := Default().Inbound(Message{Media: []string{"leak.jpg"}}, Context{}); !Novel(photo.Gist, theirs) {
		t.Error("a photo is not novel")
	}
}

// Threads store gists, and gists the numbers of pieces. So a change here, as from another vocabulary, needs a new gistVersion.
func TestGistIsStable(t *testing.T) {
	const want = "02080656777f033e7f1d5e1656450003005a1f3114482118781f4b713f 2 46 20437 20445 20874 22209 25335 41525"
	gist := draft("Your tour is Friday at 3pm.").Gist
	got := fmt.Sprintf("%x", gist.Hashed())
	for st := range gist.sentences() {
		for _, entry := range st.addTo(nil) {
			got += fmt.Sprint(" ", entry.ID())
		}
	}
	if got != want {
		t.Errorf("got %s, want %s", got, want)
	}
	if other := Gist("\x7f" + strings.Repeat("\x00", 11)); draft("Hi").Repeats(other) || !Novel(other, nil) {
		t.Error("a gist of another version was taken for a known one")
	}
}

// The first release made the fixture: a gist in hexadecimal, a tab and its text on each line.
func TestAGistOfVersion1FindsItsExactRepeat(t *testing.T) {
	fixture, err := os.ReadFile("testdata/gists.v1.tsv")
	if err != nil || len(fixture) == 0 {
		t.Fatal(err)
	}
	for line := range strings.Lines(string(fixture)) {
		stored, text, _ := strings.Cut(strings.TrimSpace(line), "\t")
		gist, err := hex.DecodeString(stored)
		if err != nil {
			t.Fatal(err)
		}
		if !draft(text).Repeats(Gist(gist)) || draft(text+" Bring form 27.").Repeats(Gist(gist)) {
			t.Errorf("%q is not told from other texts", text)
		}
	}
}

func TestAHashedGistHoldsNoWordsAndFindsExactRepeats(t *testing.T) {
	const text = "Your parcel is at the front desk. Collect it by Friday."
	hashed := draft(text).Gist.Hashed()
	for st := range hashed.sentences() {
		if st.pieces != "" {
			t.Errorf("it holds the pieces %x", st.pieces)
		}
	}
	if !draft(text).Repeats(hashed) || draft("Your parcel is at the back desk. Collect it by Friday.").Repeats(hashed) {
		t.Error("it does not tell its text from another")
	}
}
