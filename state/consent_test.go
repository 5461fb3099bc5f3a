package state

import (
	"testing"
	"time"
)

func hours(at, stored int) Origin {
	start := time.UnixMilli(1788278400000).UTC()
	return Origin{At: start.Add(time.Duration(at) * time.Hour), Stored: start.Add(time.Duration(stored) * time.Hour)}
}

func TestWhatLiftsAnOptOut(t *testing.T) {
	theirs, operators, unrecorded := Consent{ByPerson: true}, Consent{ByEvent: true, Named: true}, Consent{}
	nameless, yes := Consent{ByEvent: true}, Consent{ByPerson: true, Bare: true}
	for _, tt := range []struct {
		name        string
		in, out     Consent
		inAt, outAt Origin
		want        bool
	}{
		{"START after STOP", theirs, theirs, hours(1, 1), hours(0, 0), true},
		{"a named event after STOP", operators, theirs, hours(1, 1), hours(0, 0), true},
		{"a nameless event after STOP", nameless, theirs, hours(1, 1), hours(0, 0), false},
		{"a nameless event after another", nameless, nameless, hours(1, 1), hours(0, 0), true},
		{"yes after STOP", yes, theirs, hours(1, 1), hours(0, 0), true},
		{"yes after an operator", yes, operators, hours(1, 1), hours(0, 0), false},
		{"yes after an older record", yes, unrecorded, hours(1, 1), hours(0, 0), false},
		{"a nameless event after an older record", nameless, unrecorded, hours(1, 1), hours(0, 0), false},
		{"START after an older record", theirs, unrecorded, hours(1, 1), hours(0, 0), true},
		{"an older record after STOP", unrecorded, theirs, hours(1, 1), hours(0, 0), false},
		{"START stamped before STOP", theirs, theirs, hours(0, 2), hours(1, 1), false},
		{"STOP arrives second, stamped a day before", theirs, theirs, hours(24, 24), hours(0, 25), false},
		{"STOP arrives second, stamped longer before", nameless, theirs, hours(25, 25), hours(0, 26), true},
	} {
		tt.in.Origin, tt.out.Origin, tt.out.Out = tt.inAt, tt.outAt, true
		if got := tt.in.Lifts(&tt.out); got != tt.want {
			t.Errorf("%s: lifts is %v", tt.name, got)
		}
	}
}

func TestOlderRecordsOfTextChannels(t *testing.T) {
	out := func(channel string) Consent { return Consent{Origin: hours(0, 0), Channel: channel, Out: true} }
	in := func(channel string) Consent { return Consent{Origin: hours(1, 1), Channel: channel} }
	for _, tt := range []struct {
		consents []Consent
		channel  string
		want     bool
	}{
		{[]Consent{out("mms")}, "sms", true},
		{[]Consent{out("sms")}, "rcs", true},
		{[]Consent{out("text")}, "email", false},
		{[]Consent{out("sms"), in("mms")}, "sms", true},
		{[]Consent{out(""), in("sms")}, "mms", false},
		{[]Consent{out(""), in("sms")}, "email", true},
		{[]Consent{out(""), in("sms")}, "", true},
	} {
		if got := (&Facts{Consents: tt.consents}).OptOut(tt.channel) != nil; got != tt.want {
			t.Errorf("%+v on %q: opted out is %v", tt.consents, tt.channel, got)
		}
	}
}
