package read

import (
	"regexp"
	"strings"
)

// channelMarkers are how some models frame their reasoning and their turn.
var channelMarkers = regexp.MustCompile(`(?s)<\|channel\|?>\s*(thought|analysis|commentary).*?(<channel\|>|<\|end\|>|$)|` +
	`<\|(start|im_start)\|>assistant|<\|channel\|>final|<\|(message|end|return|im_end|eot_id|endoftext)\|>`)

var reasoningTags = [...]string{"think", "thinking", "thought", "thoughts", "reasoning", "reflection", "scratchpad", "analysis", "internal", "inner_monologue"}

// reasoningTag is an opening or closing tag at text[start:end].
type reasoningTag struct {
	start, end int
	closing    bool
}

// cutReasoning removes a model's reasoning: between tags, after a tag that is
// never closed, and before one that was never opened.
func cutReasoning(text string) (string, bool) {
	if strings.Contains(text, "<|") {
		if rest := channelMarkers.ReplaceAllString(text, ""); rest != text && !strings.Contains(text, "`") {
			return strings.TrimFunc(rest, isBlank), true
		}
	}
	var kept []byte
	var opened reasoningTag
	from, depth, cut := 0, 0, false
	for tag, ok := nextReasoningTag(text, 0); ok; tag, ok = nextReasoningTag(text, tag.end) {
		switch {
		case !tag.closing && depth == 0:
			if !isQuoted(text, tag) {
				opened, depth = tag, 1
			}
		case !tag.closing:
			depth++
		case depth > 1:
			depth--
		case depth == 1:
			kept, from, depth, cut = append(kept, text[from:opened.start]...), tag.end, 0, true
			if len(kept) > 0 && kept[len(kept)-1] == ' ' && strings.HasPrefix(text[from:], " ") {
				from++
			}
		case !isQuoted(text, tag) && !isMentioned(text, tag):
			kept, from, cut = kept[:0], tag.end, true
		}
	}
	end := len(text)
	if depth > 0 && !isMentioned(text, opened) {
		end, cut = opened.start, true
	}
	if !cut {
		return text, false
	}
	return strings.TrimFunc(string(append(kept, text[from:end]...)), isBlank), true
}

func nextReasoningTag(text string, at int) (reasoningTag, bool) {
	const maxTagBytes = 80
	for {
		i := strings.IndexByte(text[at:], '<')
		if i < 0 {
			return reasoningTag{}, false
		}
		start := at + i
		at = start + 1
		inside, _, closed := strings.Cut(text[at:min(len(text), at+maxTagBytes)], ">")
		if !closed {
			continue
		}
		name, closing := strings.CutPrefix(inside, "/")
		name, attributes, _ := strings.Cut(name, " ")
		if attributes != "" && !strings.Contains(attributes, "=") {
			continue
		}
		for _, known := range reasoningTags {
			if strings.EqualFold(name, known) {
				return reasoningTag{start, at + len(inside) + 1, closing}, true
			}
		}
	}
}

func isQuoted(text string, tag reasoningTag) bool {
	return tag.start > 0 && tag.end < len(text) && text[tag.start-1] == text[tag.end] && strings.IndexByte("`\"'", text[tag.end]) >= 0
}

// isMentioned reports a lone tag in the middle of a sentence: "the <think> tag".
func isMentioned(text string, tag reasoningTag) bool {
	before, after := text[:tag.start], text[tag.end:]
	return len(before) > 1 && before[len(before)-1] == ' ' && isLetter(before[len(before)-2]) &&
		len(after) > 0 && strings.IndexByte(" .,", after[0]) >= 0
}
