package policy

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"golang.org/x/text/unicode/norm"

	"github.com/tacet-gate/tacet/events"
	"github.com/tacet-gate/tacet/processors/yamlfile"
)

type hardRule struct {
	HardRule
	matcher *regexp.Regexp
}

// plainText keeps typography from slipping a phrase past a hard rule.
var plainText = strings.NewReplacer("’", "'", "‘", "'", "\u200b", "", "\u00ad", "", "\u2011", "-")

func flatten(text string) string { return norm.NFKC.String(plainText.Replace(text)) }

func (p *Policy) compileHardRules(d *yamlfile.Decoder) {
	for i, rule := range p.Forbidden {
		at := fmt.Sprintf("forbidden[%d]", i)
		var forms []string
		for _, phrase := range rule.Phrases {
			if form := phrasePattern(phrase); form != "" {
				forms = append(forms, form)
			}
		}
		if rule.Pattern != "" {
			forms = append(forms, "(?:"+rule.Pattern+")")
			if _, err := regexp.Compile(rule.Pattern); err != nil {
				d.Fail(at+".pattern", "%s.pattern: %v; use RE2 syntax, or plain words under phrases", at, err)
				continue
			}
		}
		matcher, err := regexp.Compile("(?i)" + strings.Join(forms, "|"))
		switch {
		case err != nil:
			d.Fail(at, "%s: %v; split it into smaller rules", at, err)
		case rule.Name == "":
			d.Fail(at, "%s has no name; add one, for verdicts to show", at)
		case len(forms) == 0:
			d.Fail(at, "%s matches nothing; give it phrases or a pattern", at)
		case matcher.MatchString(""):
			d.Fail(at+".pattern", "%s.pattern matches empty text, and so every draft; make it require something", at)
		}
		p.hardRules = append(p.hardRules, hardRule{rule, matcher})
	}
}

// spacedLetter is a letter or digit of a script that puts spaces between words.
const spacedLetter = `\p{Latin}\p{Cyrillic}\p{Greek}\p{Arabic}\p{Hebrew}\pN`

var (
	startsWithLetter = regexp.MustCompile(`^[` + spacedLetter + `]`)
	endsWithLetter   = regexp.MustCompile(`[` + spacedLetter + `]$`)
)

// phrasePattern matches whole words. RE2's own \b knows only ASCII.
func phrasePattern(phrase string) string {
	words := strings.Join(strings.Fields(flatten(phrase)), " ")
	pattern := strings.ReplaceAll(regexp.QuoteMeta(words), " ", `\s+`)
	if startsWithLetter.MatchString(words) {
		pattern = `(?:^|[^` + spacedLetter + `])` + pattern
	}
	if endsWithLetter.MatchString(words) {
		pattern += `(?:$|[^` + spacedLetter + `])`
	}
	return pattern
}

// Forbids returns the name of the first hard rule that one of the texts breaks, or "".
func (p *Policy) Forbids(kind events.Kind, lane, channel string, texts ...string) string {
	onChannel := func(name string) bool { return strings.EqualFold(name, channel) }
	for _, rule := range p.hardRules {
		if len(rule.Kinds) > 0 && !slices.Contains(rule.Kinds, kind) ||
			len(rule.Lanes) > 0 && !slices.Contains(rule.Lanes, lane) ||
			len(rule.Channels) > 0 && !slices.ContainsFunc(rule.Channels, onChannel) {
			continue
		}
		for _, text := range texts {
			if flat := flatten(text); rule.matcher.MatchString(flat) || flat != text && rule.matcher.MatchString(text) {
				return rule.Name
			}
		}
	}
	return ""
}
