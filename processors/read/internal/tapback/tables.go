package tapback

import (
	_ "embed"
	"slices"
	"strings"
	"sync"
	"unicode"
	"unicode/utf8"
)

//go:embed data/frames.txt
var frameData string

// frameTables is data/frames.txt, which explains its own format.
type frameTables struct {
	reactions, edits, replies index
}

// index files frames under their first rune, so that ordinary text meets few.
type index map[rune][]*frame

type language struct{ objects []string }

// stiltedLetters is the length of wording that no person types around a quote.
const stiltedLetters = 20

var tables = sync.OnceValue(func() *frameTables {
	t := &frameTables{reactions: index{}, edits: index{}, replies: index{}}
	var current *language
	for line := range strings.Lines(frameData) {
		line = strings.TrimSpace(line)
		switch {
		case line == "" || line[0] == '#':
		case line[0] == '[':
			current = &language{}
		default:
			kind, pattern, _ := strings.Cut(line, ":")
			for _, wording := range expand(strings.TrimSpace(pattern)) {
				t.add(kind, wording, current)
			}
		}
	}
	return t
})

func (t *frameTables) add(kind, wording string, in *language) {
	if kind == "object" {
		in.objects = append(in.objects, wording)
		return
	}
	f := newFrame(wording, in)
	kind, f.removed = strings.CutPrefix(kind, "removed ")
	into := t.reactions
	switch kind {
	case "warm", "emoji":
	case "dislike":
		f.tone = Dislike
	case "question":
		f.tone = Question
	case "edited":
		into = t.edits
	case "replied":
		into = t.replies
	default:
		panic("tapback: embedded data has an unknown kind " + kind)
	}
	into.add(f)
}

func expand(pattern string) []string {
	head, rest, found := strings.Cut(pattern, "(")
	if !found {
		return []string{pattern}
	}
	choices, tail, _ := strings.Cut(rest, ")")
	var all []string
	for choice := range strings.SplitSeq(choices, "|") {
		all = append(all, expand(head+choice+tail)...)
	}
	return all
}

func newFrame(wording string, in *language) *frame {
	f := &frame{language: in, unquoted: strings.Contains(wording, "{T}")}
	f.initial, _ = utf8.DecodeRuneInString(wording)
	wording, f.stop = strings.CutSuffix(wording, ".")
	before, after, _ := strings.Cut(strings.Replace(wording, "{T}", "{Q}", 1), "{Q}")
	f.before, f.after = foldPattern(before), foldPattern(after)
	slices.Reverse(f.after)
	f.endsInQuote = len(f.after) == 0
	f.stilted = len(f.before)+len(f.after) >= stiltedLetters || len(f.before) == 0
	return f
}

func foldPattern(wording string) []rune {
	var pattern []rune
	for _, r := range strings.ReplaceAll(wording, "{E}", "\x00") {
		if r == 0 {
			pattern = append(pattern, emojiSlot)
		} else if !isPadding(r) {
			pattern = append(pattern, fold(r))
		}
	}
	return pattern
}

// add keeps longer wordings first, so that "Jemandem gefällt … nicht" is tried
// before "Jemandem gefällt …".
func (x index) add(f *frame) {
	key := '"'
	if len(f.before) > 0 {
		key = f.before[0]
	}
	at := slices.IndexFunc(x[key], func(other *frame) bool {
		return len(other.before)+len(other.after) < len(f.before)+len(f.after)
	})
	if at < 0 {
		at = len(x[key])
	}
	x[key] = slices.Insert(x[key], at, f)
}

func (x index) candidates(text string) []*frame {
	first, size := utf8.DecodeRuneInString(strings.TrimLeftFunc(text, isPadding))
	switch {
	case size == 0:
		return nil
	case first == unicode.ReplacementChar:
		return slices.Concat(x['"'], x[emojiSlot]) // it may have been either
	case isEmojiPart(first):
		return x[emojiSlot]
	}
	return x[fold(first)]
}

// isObject knows "an image", and "1 <app> Message" by the "*" in its pattern.
func (l *language) isObject(slot string) bool {
	const maxAppNameBytes = 30
	slot = trimPadding(slot)
	return slices.ContainsFunc(l.objects, func(object string) bool {
		before, after, wild := strings.Cut(object, "*")
		if !wild {
			return slot == object
		}
		rest, opens := strings.CutPrefix(slot, before)
		app, closes := strings.CutSuffix(rest, after)
		return opens && closes && len(app) <= maxAppNameBytes && !strings.ContainsAny(app, ",?\n")
	})
}
