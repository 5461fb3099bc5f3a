package judge

import (
	"net/url"
	"regexp"
	"slices"
	"strings"
	"unicode"
)

// hidden stands for what was taken out of an error.
const hidden = "…"

// secretsOf lists the key, and whatever in the URL may be one.
func secretsOf(key string, address *url.URL) []string {
	password, _ := address.User.Password()
	secrets := []string{key, password}
	for name, values := range address.Query() {
		if name != "api-version" {
			secrets = append(secrets, values...)
		}
	}
	return slices.DeleteFunc(secrets, func(secret string) bool { return secret == "" })
}

var (
	word          = regexp.MustCompile(`[\pL\pM\pN]+|[^\x00-\x7f…]`)
	escapedSpace  = regexp.MustCompile(`\\+[nrt]`)
	encodedOrMask = regexp.MustCompile(`\S*(\\[uUx][[:xdigit:]]{2}|%[[:xdigit:]]{2}|&#\w+;|\*\*\*)\S*`)
	hiddenRun     = regexp.MustCompile(hidden + `([\s\pP]*` + hidden + `)+`)
)

// commonWords say nothing about a person, and an error makes no sense without them.
var commonWords = strings.Fields("a an and api are at be been by can cannot do does error for found has have in invalid is it key " +
	"limit model no not of on or please rate request store that the this to try was with you your")

// redact takes out of an endpoint's error the secrets, and each word that the
// texts hold too: a server may quote any piece of them, in any spelling.
func redact(cause string, secrets, texts []string) string {
	for _, secret := range secrets {
		cause = strings.ReplaceAll(cause, secret, hidden)
	}
	cause = encodedOrMask.ReplaceAllString(escapedSpace.ReplaceAllString(cause, " "), hidden)
	private := " " + strings.Join(wordsOf(strings.Join(slices.Concat(secrets, texts), " ")), " ") + " "
	words, next := wordsOf(cause), 0
	cause = word.ReplaceAllStringFunc(cause, func(found string) string {
		next++
		if isQuoted(words, next-1, private) {
			return hidden
		}
		return found
	})
	return hiddenRun.ReplaceAllString(cause, hidden)
}

func wordsOf(text string) []string {
	words := word.FindAllString(text, -1)
	for i := range words {
		words[i] = strings.ToLower(words[i])
	}
	return words
}

// isQuoted reports whether a word may come from private, which has a space around each word.
func isQuoted(words []string, i int, private string) bool {
	const shortestFragment = 4
	holds := func(run ...string) bool { return strings.Contains(private, " "+strings.Join(run, " ")+" ") }
	// Many scripts put no space between words, so there one shared letter is enough.
	sharesLetter := strings.ContainsFunc(words[i], func(r rune) bool { return r > unicode.MaxASCII && strings.ContainsRune(private, r) })
	switch {
	case slices.Contains(commonWords, words[i]):
		return (i > 0 && holds(words[i-1:i+1]...)) || (i+1 < len(words) && holds(words[i:i+2]...))
	case len(words[i]) >= shortestFragment:
		return sharesLetter || strings.Contains(private, words[i])
	}
	return sharesLetter || holds(words[i])
}
