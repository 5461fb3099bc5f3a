package deployment

import (
	"os"
	"os/exec"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/goccy/go-yaml"

	"github.com/tacet-gate/tacet/events"
)

const prometheusDir = "../../deploy/prometheus/"

type rule struct{ Alert, Expr string }

func readRules(t *testing.T) (rules []rule) {
	var file struct{ Groups []struct{ Rules []rule } }
	must(0, yaml.Unmarshal(must(os.ReadFile(prometheusDir+"alerts.yml")), &file))
	for _, group := range file.Groups {
		rules = append(rules, group.Rules...)
	}
	if len(rules) == 0 {
		t.Fatal("there are no rules")
	}
	return rules
}

func TestPromtoolPassesTheRules(t *testing.T) {
	need(t, "promtool")
	for _, args := range [][]string{
		{"check", "rules", prometheusDir + "alerts.yml"},
		{"test", "rules", prometheusDir + "alerts_test.yml"},
		{"check", "config", "--syntax-only", prometheusDir + "prometheus.yml"},
	} {
		must(os.Stat(args[len(args)-1])) // so that go test does not cache a pass across a change
		run(t, exec.Command("promtool", args...))
	}
}

func TestEveryRuleIsTestedAndDocumented(t *testing.T) {
	for _, file := range []string{prometheusDir + "alerts_test.yml", "../../docs/deploy.md"} {
		text := must(os.ReadFile(file))
		for _, rule := range readRules(t) {
			if !regexp.MustCompile(rule.Alert + `\b`).Match(text) {
				t.Errorf("%s is not in %s", rule.Alert, file)
			}
		}
	}
}

func TestTheRulesNameRealKindsAndEveryPage(t *testing.T) {
	var paged []string
	for _, rule := range readRules(t) {
		match := regexp.MustCompile(`kind=~?"(.*?)"`).FindStringSubmatch(rule.Expr)
		if match == nil {
			continue
		}
		for kind := range strings.SplitSeq(match[1], "|") {
			if !slices.Contains(events.AttentionKinds(), events.AttentionKind(kind)) {
				t.Errorf("%s names the kind %q", rule.Alert, kind)
			} else if rule.Alert == "TacetPage" {
				paged = append(paged, kind)
			}
		}
	}
	for _, kind := range events.AttentionKinds() {
		if slices.Contains(paged, string(kind)) != (kind.Severity() == events.SeverityPage) {
			t.Errorf("%s is a %s, and TacetPage covers %q", kind, kind.Severity(), paged)
		}
	}
}
