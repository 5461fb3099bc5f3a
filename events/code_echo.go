package events

import (
	"cmp"
	"encoding/json"
	"net/url"
	"regexp"
	"slices"
	"strings"
)

var (
	wordPattern = regexp.MustCompile(`[\pL\pN]+`)
	plainWord   = regexp.MustCompile(`^(\pL\p{Ll}*|\pN)$`)
	jsonString  = regexp.MustCompile(`"((?:[^"\\]|\\.){4,})"(\s*:)?`)
	markup      = regexp.MustCompile(`<(?:style|STYLE)[^>]*>[^<]*|<[^>]*>`)
)

// HideCodeIn takes an EssentialCode draft's message out of a text that may echo it, such as a provider's
// error: the whole of it, and any of its words that is not plain prose. For any other verdict it changes nothing.
func (v *Verdict) HideCodeIn(text string) string {
	if v.Draft.Essential != EssentialCode || text == "" {
		return text
	}
	parts := slices.Concat([]string{v.Text, v.Original, v.Subject, v.HTML}, v.Media)
	for _, match := range jsonString.FindAllStringSubmatch(string(v.Metadata), -1) {
		if isKey := match[2] != ""; !isKey {
			parts = append(parts, match[1])
		}
	}
	var echoes []string
	for _, part := range parts {
		quoted, _ := json.Marshal(part) // text always encodes
		echoes = append(echoes, part, string(quoted[1:len(quoted)-1]), url.QueryEscape(part), url.PathEscape(part))
	}
	words := strings.Join(slices.Concat([]string{v.Text, v.Subject, markup.ReplaceAllString(v.HTML, " "), string(v.Metadata)}, v.Media), " ")
	echoes = append(echoes, slices.DeleteFunc(wordPattern.FindAllString(words, -1), plainWord.MatchString)...)

	slices.SortFunc(echoes, func(a, b string) int { return cmp.Compare(len(b), len(a)) })
	pairs := []string{HiddenCode, HiddenCode} // what is hidden already stays as it is
	for _, echo := range echoes {
		if len(echo) > 1 {
			pairs = append(pairs, echo, HiddenCode)
		}
	}
	return strings.NewReplacer(pairs...).Replace(text)
}
