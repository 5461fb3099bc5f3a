package lab_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/tacet-gate/tacet/processors/lab"
	"github.com/tacet-gate/tacet/processors/policy"
)

func scenarios(t *testing.T) (cases []*lab.Case) {
	t.Helper()
	paths, _ := filepath.Glob("../../integration/scenarios/*.yaml")
	for _, path := range paths {
		source, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		for c, err := range lab.Read(filepath.Base(path), strings.NewReader(string(source))) {
			if err != nil {
				t.Fatal(err)
			}
			if c.Policy == nil {
				c.Policy = policy.Default()
			}
			cases = append(cases, c)
		}
	}
	if len(cases) == 0 {
		t.Fatal("no scenario was found")
	}
	return cases
}

func TestScenarios(t *testing.T) {
	for _, c := range scenarios(t) {
		if faults := lab.Run(c, c.Policy).Faults; faults != nil {
			t.Errorf("%s: %s: %s", c.File, c.Name, strings.Join(faults, "; "))
		}
	}
}

func TestEveryRuleIsNeededBySomeScenario(t *testing.T) {
	cases := scenarios(t)
	for _, rule := range policy.Rules() {
		needed := rule == "state_unknown" // it takes a damaged store; see the integration tests
		for i := 0; i < len(cases) && !needed; i++ {
			needed = lab.Run(cases[i], cases[i].Policy.Without(rule)).Faults != nil
		}
		if !needed {
			t.Errorf("every scenario passes without %s", rule)
		}
	}
}

func TestMistakesInACaseNameTheirLine(t *testing.T) {
	const head = "- name: x\n  steps:\n"
	for source, want := range map[string]string{
		head + "  - {draft: Hi, expct: deliver}":        `cases:3: a step has no key "expct"; did you mean expect?`,
		head + "  - {user: Hi, there}":                  "put that text in quotes",
		head + "  - {user: Hi, draft: Hi}":              "make two steps of it",
		head + "  - {after: 5m}":                        "a step needs one of",
		head + "  - {user: Hi, expect: deliver}":        "only a draft has a verdict",
		head + "  - {draft: Hi, expect: send}":          "use deliver or silence",
		head + "  - {draft: Hi, expect: silence closr}": "did you mean closer?",
		head + "  - {wait: 5}":                          "is not a duration",
		head + "  - draft: [SILENT]":                    "put it in quotes",
		head + "  - user: Hi\n  raises: [saftey]":       "did you mean safety?",
		head + "  - user: Hi\n  policy: {mode: x}":      `cases:4: mode is "x"`,
		head: "cases:1: a case needs",
		`{"steps":[{"user":"Hi"}]}` + "\n" + `{"steps":`: "cases:2: not valid JSON",
	} {
		var got error
		for _, err := range lab.Read("cases", strings.NewReader(source)) {
			got = err
		}
		if got == nil || !strings.Contains(got.Error(), want) {
			t.Errorf("%q: got %v, want %q", source, got, want)
		}
	}
}
