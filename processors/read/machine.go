package read

import (
	"encoding/json"
	"regexp"
	"slices"
	"strings"
	"sync"
)

// lazily compiles a pattern when it is first used, so that a command that reads no text starts no slower.
func lazily(pattern string) func() *regexp.Regexp {
	return sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(pattern) })
}

// toolKeys are sets of JSON keys that mark a tool's call or its result.
var toolKeys = [][]string{
	{"name", "parameters"}, {"name", "arguments"}, {"name", "input"}, {"name", "args"}, {"action", "action_input"},
	{"tool"}, {"tool_name"}, {"tool_uses"}, {"tool_calls"}, {"tool_call"}, {"tool_call_id"}, {"tool_use_id"},
	{"function"}, {"function_call"}, {"recipient_name"}, {"result"},
}

var toolTags = lazily(`(?s)<(tool_call|tool_use|tool_result|tool_response|function_calls?|invoke|function=\w+)\b[^>]*>.*?` +
	`((\s*</(tool_call|tool_use|tool_result|tool_response|function_calls?|function|invoke)>)+|$)|\[TOOL_CALLS\][^\n]*`)

// cutToolCalls removes tool calls: between tags, or as JSON above or below the message.
func cutToolCalls(text string) (string, bool) {
	const maxCalls = 16
	rest := text
	hasTag := func(text string) bool { return containsAny(text, "<tool_", "<function", "<invoke", "[TOOL_") }
	if strings.ContainsAny(text, "<[") && hasTag(text) && !slices.ContainsFunc(code().FindAllString(text, -1), hasTag) {
		rest = toolTags().ReplaceAllString(text, "")
	}
	for range maxCalls {
		trimmed := strings.TrimFunc(rest, isBlank)
		if size := toolCallLength(trimmed); size > 0 {
			rest = trimmed[size:]
		} else if last := strings.LastIndex(trimmed, "\n{"); last >= 0 && last+1+toolCallLength(trimmed[last+1:]) == len(trimmed) &&
			!strings.HasSuffix(strings.TrimSpace(trimmed[:last]), ":") { // what a colon introduces is meant to be read
			rest = trimmed[:last]
		} else {
			break
		}
	}
	return strings.TrimFunc(rest, isBlank), len(rest) < len(text)
}

// toolCallLength returns the length of the call that starts text, or 0.
func toolCallLength(text string) int {
	list, isList := strings.CutPrefix(text, "[")
	if !strings.HasPrefix(strings.TrimSpace(list), "{") {
		return 0
	}
	objects := make([]map[string]json.RawMessage, 1)
	decoder := json.NewDecoder(strings.NewReader(text))
	if isList && decoder.Decode(&objects) != nil || !isList && decoder.Decode(&objects[0]) != nil {
		return 0
	}
	for _, keys := range toolKeys {
		if !slices.ContainsFunc(keys, func(key string) bool { return objects[0][key] == nil }) {
			return int(decoder.InputOffset())
		}
	}
	return 0
}

func containsAny(text string, parts ...string) bool {
	return slices.ContainsFunc(parts, func(part string) bool { return strings.Contains(text, part) })
}

// leak is a form of machine text. Its pattern is slow, so it is tried only on a text with one of the signs.
type leak struct {
	signs   []string
	pattern func() *regexp.Regexp
}

const (
	greeted    = `\b(?i:hi|hello|hey|dear|hola|ol[aá]|bonjour|hallo|ciao) `
	noValue    = `(undefined|null|NaN|None|<nil>)`
	fieldWords = `name|date|time|link|url|number|address|amount|company|insert|placeholder|nombre|nome|nom|fecha|enlace|datum`
)

var leaks = []leak{
	// Unfilled placeholders.
	{[]string{"{"}, lazily(`\{\{[^{}]{1,80}\}\}|\{%[^{}]+%\}|\$\{[\w.]+\}|\{[A-Za-z]+([_.][A-Za-z]+)+\}|\{(?i:\w*(` + fieldWords + `))\}`)},
	{[]string{"%", "*|"}, lazily(`(^|\s)%%?[A-Z][A-Z_]{2,}%|\*\|[A-Z_:]+\|\*|%![a-z]\(|` + greeted + `%s\b`)},
	// Missing values. "Division by zero is undefined" is prose.
	{[]string{"undefined", "null", "NaN", "None", "<nil>"}, lazily(`(` + greeted + `|[#$€£] ?|/)` + noValue + `\b|` +
		`(: |\b(on|at|for|by|until) |\b[Yy]our [\w ]{1,30} is )(undefined|null|NaN)($|[.,!\n]| (at|on|and) )`)},
	{[]string{"[object ", "Invalid Date"}, lazily(`\[object (Object|Promise)\]|\b(on|at|for|by|until|is|:) Invalid Date`)},
	// Raw errors, with at most a label before them.
	{[]string{`"error"`, `'error'`}, lazily(`^[^{\n]{0,40}\{(?s:.{0,80})["']error["']`)},
	{[]string{"<html", "<HTML"}, lazily(`(?is)^\s*(<!doctype[^>]*>\s*)?<html.*<(title|h1)>[^<]*(\b[45]\d\d\b|error|unavailable)`)},
	{[]string{"Traceback", "goroutine "}, lazily(`^\s*(Traceback \(most recent|panic: )`)},
	// A call, written as code.
	{[]string{"="}, lazily(`^\s*\[?[a-z]\w*[._][\w.]+\(\w+=.*\)\]?\s*$`)},
}

var code = lazily("(?s)```.*?(```|$)|`[^`\n]+`")

// isMachineText reports what no person was meant to read, by its form. Text set as code is meant to be read.
func isMachineText(text string) bool {
	if text = strings.TrimSpace(text); slices.Contains([]string{"undefined", "null", "NaN", "None", "{}", "[]"}, text) {
		return true
	}
	if strings.Contains(text, "`") {
		text = code().ReplaceAllString(text, " code ")
	}
	return hasBlank(text) || slices.ContainsFunc(leaks, func(l leak) bool { return containsAny(text, l.signs...) && l.pattern().MatchString(text) })
}

// blank is a placeholder in brackets. One of a single word must not open the text, where it may be a sender's tag.
var blank = lazily(`(?i)([\[<]{1,2}((insert|enter) [\pL ]{1,30}|` +
	`((your|customer|client|recipient|first|last|full|company|agent|user|business|sender|patient|contact)('s)?[ _]?){1,2}name|` +
	`(tracking|booking|payment|order|phone)[ _](link|url|number))[\]>]|[^\[]\[{1,2}(` + fieldWords + `)\])([^(]|$)`)

// hasBlank tells a placeholder that was left in from a template that the person asked for, which has words to introduce it.
func hasBlank(text string) bool {
	if !strings.ContainsAny(text, "[<") {
		return false
	}
	found := blank().FindStringIndex(text)
	if found == nil {
		return false
	}
	before := text[:found[0]+1]
	label, _, hasColon := strings.Cut(before, ":")
	introduced := hasColon && strings.Count(label, " ") >= 2 || strings.ContainsAny(before, `"“`)
	return !introduced && (!strings.Contains(before, "\n") || strings.Count(text, "[")+strings.Count(text, "<") == 1)
}
