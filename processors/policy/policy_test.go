package policy

import (
	"os"
	"strings"
	"testing"
	"time"

	"github.com/tacet-gate/tacet/events"
)

func parse(t *testing.T, source string) *Policy {
	t.Helper()
	p, err := Parse("policy.yaml", []byte(source))
	if err != nil {
		t.Fatal(err)
	}
	return p
}

func full(t *testing.T) *Policy {
	t.Helper()
	source, err := os.ReadFile("testdata/full.yaml")
	if err != nil {
		t.Fatal(err)
	}
	return parse(t, string(source))
}

func TestMistakesNameTheLineAndARemedy(t *testing.T) {
	bomb := "a0: &a0 [x, x, x, x, x, x, x, x]\n"
	for i := '1'; i <= '9'; i++ {
		bomb += strings.NewReplacer("N", string(i), "P", string(i-1)).Replace("aN: &aN [*aP, *aP, *aP, *aP, *aP, *aP, *aP, *aP]\n")
	}
	for source, want := range map[string]string{
		"\nmdoe: on":                                  `policy.yaml:2: unknown key "mdoe"; did you mean mode?`,
		"ceiling:\n  weekly: 4":                       `policy.yaml:2: unknown key "ceiling.weekly"; use one of hourly, daily`,
		"mode: loud":                                  `policy.yaml:1: mode is "loud"; use one of on, shadow, off`,
		"rules:\n  closers: off":                      `policy.yaml:2: rules has no "closers" that can be set; did you mean closer?`,
		"repeat:\n  window: -5s":                      "policy.yaml:2: repeat.window is -5s; use 0s or longer",
		"expiry: {reply: 30}":                         `expiry.reply: "30" is not a duration; write one like 90s`,
		"ceiling: {hourly: 1.5}":                      "use a whole number from 1 to 1000",
		"allow_one_welcome: maybe":                    "use true or false",
		"\n\nmode:":                                   "policy.yaml:3: mode has no value",
		"ceiling: 4":                                  "ceiling must hold `key: value` lines",
		"- mode":                                      "the file must hold",
		"mode: on\nmode: off":                         "policy.yaml:2: not valid YAML",
		"ceiling:\n\thourly: 4":                       "indent with spaces",
		"mode: on\n---\nmode: off":                    "policy.yaml:3: a second document",
		"channels: {sms: {}, SMS: {}}":                `channels has "sms" twice`,
		"quiet_hours: {allow: 8-9}":                   `like "08:00-21:00"`,
		"quiet_hours: {allow: 08:00-21:00}":           "no timezone; add one",
		"quiet_hours: {timezone: Mars}":               "such as America/Chicago",
		"forbidden:\n- name: a\n  pattern: '('":       "policy.yaml:3: forbidden[0].pattern",
		"forbidden:\n- name: a\n  pattern: 'x|'":      "so every draft",
		"forbidden:\n- name: a":                       "policy.yaml:2: forbidden[0] matches nothing",
		"forbidden:\n- phrases: a":                    "has no name",
		"silence_tokens:\n  - [SKIP]":                 "put it in quotes",
		"mode: " + strings.Repeat("[", 50000):         "nested more than 32 levels",
		"# " + strings.Repeat("a", MaxBytes):          "over the limit of 128 KiB",
		"mode: loud\nceiling: {hourly: 0}\nzzzzzz: 1": "policy.yaml:3: unknown key",
		bomb: "more than 1000000 values",
	} {
		if _, err := Parse("policy.yaml", []byte(source)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%.50q: got %.200v, want %q", source, err, want)
		}
	}
}

func TestShowReadsBackAsTheSameRevision(t *testing.T) {
	for _, p := range []*Policy{Default(), full(t), full(t).Without("closer").WithMode(Off)} {
		if again := parse(t, p.Show()); again.Revision != p.Revision {
			t.Errorf("%s came back as:\n%s", p.Show(), again.Show())
		}
	}
}

func TestARevisionFollowsTheSettingsAlone(t *testing.T) {
	for source, same := range map[string]bool{
		"": true, "# nothing\n": true, "---\nrules:\nceiling: {hourly: 60}  # usual": true, "expiry: {notice: 1d}": true,
		"ceiling: {hourly: 61}": false, "preset: unattended": false, "silence_tokens: [SKIP]": false,
	} {
		if got := parse(t, source).Revision == Default().Revision; got != same {
			t.Errorf("%q: same revision is %v", source, got)
		}
	}
}

func TestAPresetYieldsToTheFile(t *testing.T) {
	p := parse(t, "ceiling: {daily: 9}\npreset: unattended")
	if p.Ceiling != (Ceiling{Hourly: 4, Daily: 9}) || !p.WatermarkFirstInbound {
		t.Errorf("got %+v", p.Settings)
	}
}

func TestAnchorsShareSettings(t *testing.T) {
	p := parse(t, "lanes:\n  a: &quiet {mode: shadow, rules: {loop: off}}\n  b: *quiet\n  c: {<<: *quiet, mode: on}")
	if p.Scope("b", "").Gate != Shadow || p.Scope("c", "").Gate != On || p.Scope("c", "").Mode("loop") != Off {
		t.Errorf("got %+v", p.Lanes)
	}
}

func TestModes(t *testing.T) {
	p := full(t)
	off := p.WithMode(Off)
	for _, c := range []struct {
		p             *Policy
		lane, channel string
		rule          Rule
		want          Mode
	}{
		{p, "agent", "sms", "closer", On},
		{p, "agent", "email", "closer", Shadow},
		{p, "agent", "email", "repeat", Off},
		{p, "agent", "email", "ceiling", On},
		{p, "agent", "email", "rate_cap", Shadow},
		{p, "agent", "sms", "filler", Off},
		{p, "urn:lane:nurture", "sms", "filler", Shadow},
		{off, "agent", "sms", "ceiling", Off},
		{off, "agent", "sms", "opted_out", On},
		{p.Without("filler"), "urn:lane:nurture", "sms", "filler", Off},
	} {
		if got := c.p.Scope(c.lane, c.channel).Mode(c.rule); got != c.want {
			t.Errorf("%s for %s on %s is %s, want %s", c.rule, c.lane, c.channel, got, c.want)
		}
	}
}

func TestHardRules(t *testing.T) {
	p := full(t)
	for text, want := range map[string]string{
		"WE\n guarantee it": "no guarantees", "Con GARANTÍA.": "no guarantees", "Don’t tell anyone": "no guarantees",
		"we guaranteed it": "", "garantías": "", "Card 4111 1111 1111 1111": "card numbers",
	} {
		if got := p.Forbids(events.KindReply, "agent", "sms", text); got != want {
			t.Errorf("%q breaks %q, want %q", text, got, want)
		}
	}
	card := "4111 1111 1111 1111"
	if p.Forbids(events.KindNotice, "agent", "sms", card)+p.Forbids(events.KindReply, "agent", "email", card) != "" {
		t.Error("a rule reached past its kinds or channels")
	}
}

func TestOwnAddresses(t *testing.T) {
	p := full(t)
	for from, want := range map[string]bool{
		"+15555550100": true, "(555) 555-0100": true, "whatsapp:+15555550100": true, "Front Desk <desk@example.com>": true, "a@leasing.example": true,
		"+15555550101": false, "a@notleasing.example": false, "": false,
	} {
		if p.IsOwn(from) != want {
			t.Errorf("%q: want %v", from, want)
		}
	}
}

func TestQuietHours(t *testing.T) {
	for _, c := range []struct{ allow, zone, now, want string }{
		{"08:00-21:00", "", "2026-09-01T13:00:00Z", ""},
		{"08:00-21:00", "", "2026-09-01T12:59:00Z", "2026-09-01T13:00:00Z"},
		{"08:00-21:00", "", "2026-09-02T02:00:00Z", "2026-09-02T13:00:00Z"},
		{"08:00-21:00", "Asia/Tokyo", "2026-09-01T13:00:00Z", "2026-09-01T23:00:00Z"},
		{"08:00-21:00", "Nowhere/Else", "2026-09-01T12:00:00Z", "2026-09-01T13:00:00Z"},
		{"08:00-21:00", "", "2026-11-01T03:00:00Z", "2026-11-01T14:00:00Z"}, // the clocks go back that night
		{"02:30-21:00", "", "2026-03-08T06:00:00Z", "2026-03-08T08:30:00Z"}, // 02:30 is skipped that night
		{"22:00-06:00", "", "2026-09-01T06:00:00Z", ""},
		{"22:00-06:00", "", "2026-09-01T17:00:00Z", "2026-09-02T03:00:00Z"},
	} {
		p := parse(t, "quiet_hours: {timezone: America/Chicago, allow: '"+c.allow+"'}")
		now, _ := time.Parse(time.RFC3339, c.now)
		want, _ := time.Parse(time.RFC3339, c.want)
		if got := p.QuietUntil(now, c.zone); !got.Equal(want) {
			t.Errorf("%+v: got %s", c, got.UTC())
		}
	}
}

func FuzzParse(f *testing.F) {
	source, _ := os.ReadFile("testdata/full.yaml")
	f.Add(string(source))
	f.Fuzz(func(t *testing.T, source string) {
		if p, err := Parse("policy.yaml", []byte(source)); err == nil && parse(t, p.Show()).Revision != p.Revision {
			t.Errorf("it does not read back:\n%s", p.Show())
		}
	})
}
