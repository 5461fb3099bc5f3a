package read

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

// silenceTokens are a policy's markers, beside the built-in ones.
type silenceTokens []string

const (
	maxTokenBytes = 240 // with its decoration and a reason
	maxEdgeTokens = 8
	decoration    = "*_`~\"'“”‘’ \t\r\n"
)

// Markers are compared by their letters alone, in lower case.
var (
	// markers count in brackets, or when written as code: NO_REPLY, SILENT.
	markers = []string{
		"silent", "silence", "noreply", "heartbeatok", "noresponse", "nomessage", "nooutput", "staysilent",
		"donotreply", "donotrespond", "donotsend", "nosend", "replyskip", "announceskip", "noop", "silencio", "sinrespuesta",
	}
	// bracketedMarkers are ordinary words anywhere else.
	bracketedMarkers = strings.Fields(`skip empty pass nothing blank ignore quiet noaction stayssilent staysquiet saysnothing remainssilent
		stayingsilent silencioso silêncio semresposta silencieux pasderéponse stille still schweigen keineantwort silenzio nessunarisposta stil
		stilte geenantwoord sessiz صمت صامت मौन 静默 靜默 沉默 保持沉默 不回复 无需回复 无回复 沈黙 無言 返信不要 침묵 무응답 imlặng`)
	// remarks count only as the whole text: a notice may well end with one.
	remarks = []string{
		"noreplyneeded", "noreplynecessary", "noreplyrequired", "noresponseneeded", "noresponsenecessary",
		"noresponserequired", "noresponserequested", "noreplyisneeded", "noresponseisneeded", "nofurtherresponseneeded",
		"nofurtherreplyneeded", "nomessageneeded", "emptyresponse", "nothingtosend", "noserequiererespuesta", "nohacefaltaresponder",
	}
)

var wideBrackets = strings.NewReplacer("【", "[", "】", "]", "（", "(", "）", ")", "［", "[", "］", "]")

func newSilenceTokens(tokens []string) (silenceTokens, error) {
	var own silenceTokens
	for _, token := range tokens {
		trimmed := strings.TrimSpace(token)
		if trimmed == "" || len(trimmed) > maxTokenBytes {
			return nil, fmt.Errorf("silence token %q: use 1 to %d bytes of visible text", token, maxTokenBytes)
		}
		own = append(own, trimmed)
	}
	return own, nil
}

// cutControl removes reasoning, then tool calls and silence tokens at the edges.
func (own silenceTokens) cutControl(text string) (string, []Edit) {
	var edits []Edit
	if rest, cut := cutReasoning(text); cut {
		text, edits = rest, append(edits, CutReasoning)
	}
	if rest, cut := cutToolCalls(text); cut && !own.isWhole(strings.TrimFunc(text, isBlank)) {
		text, edits = rest, append(edits, CutToolCall)
	}
	rest, cut := strings.TrimFunc(text, isBlank), false
	for range maxEdgeTokens {
		if own.isWhole(rest) {
			return "", append(edits, CutToken)
		}
		if len(own) == 0 && !strings.ContainsAny(rest, "_[<{") && !strings.Contains(rest, "NOREPLY") {
			break // a built-in token at an edge has one of these
		}
		shorter := own.cutTrailing(own.cutLeading(rest))
		if len(shorter) == len(rest) {
			break
		}
		rest, cut = shorter, true
	}
	if cut {
		return rest, append(edits, CutToken)
	}
	return text, edits
}

func (own silenceTokens) isWhole(text string) bool {
	if text == "" || len(text) > maxTokenBytes {
		return false
	}
	if fenced, ok := strings.CutPrefix(text, "```"); ok {
		if _, body, hasLine := strings.Cut(fenced, "\n"); hasLine && strings.Trim(body, decoration) != "" {
			text = body
		}
	}
	bare := undecorate(text)
	if strings.HasPrefix(bare, `{"`) {
		return own.isTokenObject(bare)
	}
	if own.isToken(text) {
		return true
	}
	var room [maxTokenBytes]byte
	if containsAny(bare, "【", "（", "［", "】", "）", "］") {
		bare = wideBrackets.Replace(bare)
	}
	inner, bracketed := unbracket(bare, "[<{(")
	if bracketed {
		inner = beforeReason(inner)
	} else if head, tail, found := strings.Cut(bare, ":"); found && strings.Contains(head+tail, "_") {
		isLabel := strings.Count(head, " ") <= 1 // "Cron: HEARTBEAT_OK"
		return own.isToken(head) || isLabel && own.isToken(tail)
	}
	key := string(lettersOf(room[:0], inner))
	if strings.Contains(inner, "?") {
		return false
	}
	stageDirection := bracketed || text[0] == '*' || text[0] == '_'
	return slices.Contains(remarks, key) || slices.Contains(markers, key) && (stageDirection || inner == strings.ToUpper(inner)) ||
		bracketed && slices.Contains(bracketedMarkers, key)
}

// isTokenObject reports JSON such as {"action": "NO_REPLY"}, with no message in it.
func (own silenceTokens) isTokenObject(text string) bool {
	var fields map[string]string
	if json.Unmarshal([]byte(text), &fields) != nil {
		return false
	}
	found := false
	for name, value := range fields {
		if own.isToken(value) || own.isToken("["+value+"]") {
			found = true
		} else if value != "" && name != "reason" && name != "note" && name != "type" {
			return false
		}
	}
	return found
}

// isToken reports a marker written so that it cannot be prose.
func (own silenceTokens) isToken(text string) bool {
	if len(text) > maxTokenBytes {
		return false
	}
	bare := undecorate(text)
	inner, bracketed := unbracket(bare, "[<{")
	for _, token := range own {
		if text == token || bare == token || strings.EqualFold(bare, token) && !isPlainWords(token) || bracketed && strings.EqualFold(beforeReason(inner), strings.Trim(token, "[]<>{}")) {
			return true
		}
	}
	if bracketed {
		inner = beforeReason(inner)
	} else if strings.ContainsAny(inner, " @.?,;:") || !strings.Contains(inner, "_") && inner != "NOREPLY" {
		return false
	}
	var room [maxTokenBytes]byte
	return slices.Contains(markers, string(lettersOf(room[:0], inner)))
}

func isPlainWords(token string) bool {
	return !strings.ContainsFunc(token, func(r rune) bool { return !unicode.IsLetter(r) && r != ' ' })
}

// cutLeading cuts a token that starts the text, unless a sentence goes on from it.
func (own silenceTokens) cutLeading(text string) string {
	head := text[:min(len(text), maxTokenBytes)]
	ends := [...]int{strings.IndexAny(head, " \n"), strings.IndexByte(head, '\n'), strings.IndexAny(head, "]>") + 1}
	for _, end := range ends {
		if end <= 0 || !own.isToken(strings.TrimRight(text[:end], ":,\r")) || strings.HasPrefix(text[end:], "(") {
			continue
		}
		rest := strings.TrimLeftFunc(text[end:], isBlank)
		next, _ := utf8.DecodeRuneInString(rest)
		if !unicode.IsLower(next) || strings.Contains(text[end:len(text)-len(rest)], "\n") {
			for _, separator := range [...]string{"- ", "— ", ": ", ". "} {
				rest = strings.TrimPrefix(rest, separator)
			}
			return rest
		}
	}
	return text
}

// cutTrailing cuts a token that ends the text, unless it is a sentence's last word.
func (own silenceTokens) cutTrailing(text string) string {
	offset := max(0, len(text)-maxTokenBytes)
	tail := text[offset:]
	starts := [...]int{
		strings.LastIndexByte(tail, '\n') + 1, strings.LastIndexByte(tail, ' ') + 1,
		strings.LastIndexByte(tail, '['), strings.LastIndexByte(tail, '<'), strings.LastIndexAny(tail, ".!?") + 1,
	}
	for _, start := range starts {
		if start <= 0 || !own.isToken(tail[start:]) {
			continue
		}
		before := text[:offset+start]
		if tail[start] == '[' {
			before = strings.TrimRight(before, "*`[")
		}
		rest := strings.TrimRightFunc(before, isBlank)
		last, _ := utf8.DecodeLastRuneInString(rest)
		midSentence := (unicode.IsLetter(last) || last == ':') && !strings.Contains(before[len(rest):], "\n")
		if !midSentence || !strings.ContainsAny(tail[len(tail)-1:], ".!\"`") {
			return rest
		}
	}
	return text
}

func undecorate(text string) string {
	return strings.TrimLeft(strings.TrimRight(text, decoration+".!"), decoration)
}

func unbracket(text, openers string) (string, bool) {
	if len(text) < 3 || strings.IndexByte(openers, text[0]) < 0 {
		return text, false
	}
	inner := strings.TrimRight(strings.TrimLeft(text, openers), "]>})/ ")
	if len(inner) == len(strings.TrimLeft(text, openers)) || strings.ContainsAny(inner, "[]<>") {
		return text, false
	}
	return inner, true
}

// beforeReason drops the reason of "SILENT: below threshold".
func beforeReason(inner string) string {
	for _, separator := range [...]string{":", " - ", "—", ","} {
		inner, _, _ = strings.Cut(inner, separator)
	}
	return inner
}

// lettersOf keeps letters and digits, so that other text is never mistaken for a marker.
func lettersOf(key []byte, text string) []byte {
	for _, r := range text {
		if r >= utf8.RuneSelf || isLetter(byte(r)) || isDigit(byte(r)) {
			key = utf8.AppendRune(key, unicode.ToLower(r))
		}
	}
	return key
}
