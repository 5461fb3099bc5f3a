package access

import (
	"slices"
	"strings"
	"testing"

	"github.com/tacet-gate/tacet/events"
	"github.com/tacet-gate/tacet/events/wire"
)

const secret = "secret-0123456789abcdef"

func TestLimitsHold(t *testing.T) {
	code := &wire.Input{Type: events.TypeDraft, Source: "a", Draft: &events.Draft{Essential: events.EssentialCode}}
	inputs := []*wire.Input{{Type: events.TypeDraft, Source: "a", Draft: &events.Draft{}}, code, {Type: events.TypeConsent, Source: "a"}}
	for entry, want := range map[string][]bool{
		`S`:                                     {true, true, true},
		`{token: S}`:                            {true, true, true},
		`{token: S, essential: false}`:          {true, false, true},
		`{token: S, types: draft}`:              {true, true, false},
		`{token: S, types: [tacet.consent.v1]}`: {false, false, true},
	} {
		tokens, err := Parse("tokens.yaml", []byte("lanes: {a: "+strings.Replace(entry, "S", secret, 1)+"}"))
		if err != nil {
			t.Fatal(err)
		}
		caller, _ := tokens.Find(secret)
		var got []bool
		for _, in := range inputs {
			got = append(got, caller.Objection(in) == nil)
		}
		if !slices.Equal(got, want) {
			t.Errorf("%s allows %v, want %v", entry, got, want)
		}
	}
}

func TestALimitThatWouldNotHoldIsRefused(t *testing.T) {
	for file, want := range map[string]string{
		`bus_lanes: {a: {token: S, essential: false}}`: "bus_lanes.a.essential cannot be enforced",
		`operators: {a: {token: S, types: [draft]}}`:   "operators.a cannot be limited",
		`lanes: {a: {token: S, types: []}}`:            "lanes.a.types is empty",
		"lanes:\n a:\n  token: S\n  types:":            "tokens.yaml:4: lanes.a.types is empty",
		`lanes: {a: {token: S, types: [drafts]}}`:      "did you mean draft?",
		`lanes: {a: {token: S, types: [policy]}}`:      "not an event that a lane may publish",
		`lanes: {a: {token: S, type: [draft]}}`:        "did you mean types?",
		`lanes: {a: {types: [draft]}}`:                 "lanes.a needs a token",
		`lanes: {a: {S, types: [draft]}}`:              "unknown key",
		"lanes:\n  b: x\n\ta: S":                       "tokens.yaml:3 is not valid YAML; indent with spaces",
		`lanes: {a: {essential: S}}`:                   "use true or false",
	} {
		_, err := Parse("tokens.yaml", []byte(strings.Replace(file, "S", secret, 1)))
		if err == nil || !strings.Contains(err.Error(), want) || strings.Contains(err.Error(), secret) {
			t.Errorf("%s: got %v, want %q", file, err, want)
		}
	}
}
