package read

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"
)

const partMarker = `(?:(?i:part|parte|teil) )?([(\[]?)(?:(?i:part|parte|teil) )?([1-9]\d?) ?/ ?([1-9]\d?)([)\]]?)`

var (
	leadingPart  = regexp.MustCompile(`^` + partMarker + `([:.)]?)(\s*)(\S*)`)
	trailingPart = regexp.MustCompile(`(\S*?)(\s*)` + partMarker + `(\.?)$`)

	// The words that make "2/6" a date, a score or an amount.
	beforeNoPart = strings.Fields(`on by until till due is was are be for from of at to about and or before after since through starts ends starting
		rated scored score rating date add only el del al le am bis`)
	afterNoPart = strings.Fields(`of off is was at works cup cups inch inches in tsp tbsp teaspoon tablespoon lb lbs pound oz mile miles
		hour hours day price stars tank gallon tablet pill dose bath baths or through de`)
	weekdays = strings.Fields(`mon tue tues wed thu thur thurs fri sat sun monday tuesday wednesday thursday friday saturday sunday today tomorrow`)
)

// partOf finds "(2/6)" or "2/6" at an edge of a text, and prefers one that can be nothing else.
func partOf(text string) (found Marker) {
	const edge = 40
	text = strings.TrimSpace(text)
	if head := text[:min(len(text), edge)]; hasFraction(head) {
		if m := leadingPart.FindStringSubmatch(head); m != nil {
			bracketed, punctuated, next := m[1] != "" && m[4] != "", m[4]+m[5] != "", bareWord(m[7])
			inSentence := !punctuated && (slices.Contains(afterNoPart, next) || isDigitFirst(next))
			if bracketed || (m[1] == "" && m[6] != "") {
				found = Marker{Number: atoi(m[2]), Of: atoi(m[3]), InDoubt: !bracketed && inSentence}
			}
		}
	}
	if found.Of != 0 && !found.InDoubt {
		return found
	}
	if tail := text[max(0, len(text)-edge):]; hasFraction(tail) {
		if m := trailingPart.FindStringSubmatch(tail); m != nil {
			bracketed, previous := m[3] != "" && m[6] != "", strings.ToLower(bareWord(m[1]))
			endsSentence := strings.Contains(m[2], "\n") || strings.TrimRight(m[1], ".!?…") != m[1]
			dated := slices.Contains(weekdays, previous) || (!bracketed && (slices.Contains(beforeNoPart, previous) || isDigitFirst(previous) || strings.HasSuffix(m[1], ":")))
			inSentence := dated || (!bracketed && m[7] != "")
			if bracketed || (m[3]+m[6] == "" && m[2] != "") {
				found = Marker{Number: atoi(m[4]), Of: atoi(m[5]), InDoubt: inSentence && !endsSentence}
			}
		}
	}
	return found
}

// hasFraction spares most texts with a link the patterns, which are slow.
func hasFraction(text string) bool {
	for before, after, found := strings.Cut(text, "/"); found; before, after, found = strings.Cut(after, "/") {
		if before = strings.TrimRight(before, " "); before != "" && isDigit(before[len(before)-1]) && isDigitFirst(strings.TrimLeft(after, " ")) {
			return true
		}
	}
	return false
}

func bareWord(word string) string { return strings.TrimFunc(word, unicode.IsPunct) }

func isDigitFirst(word string) bool { return word != "" && isDigit(word[0]) }

func atoi(digits string) int {
	n, _ := strconv.Atoi(digits) // the pattern lets only digits through
	return n
}
