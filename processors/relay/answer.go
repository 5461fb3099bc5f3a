package relay

import (
	"cmp"
	"encoding/json"
	"fmt"
	"net/http"
	"net/url"
	"regexp"
	"slices"
	"strings"
	"unicode"

	"github.com/tacet-gate/tacet/events/wire"
)

const hiddenSecret = "[secret]"

var (
	markup = regexp.MustCompile(`(?is)<(?:style|script)\b.*?</(?:style|script)>|<[^>]*>`)
	// credential finds what an endpoint may let slip of its own secrets, or echo of our signature.
	credential = regexp.MustCompile(`(?i)(\b(?:bearer|basic) +)[\w.~+/=-]{12,}|(://)[^\s/@]+:[^\s/@]+(@)|` +
		`((?:token|secret|password|api[_-]?key)\\?["']?(?:=|\s*:\s*\\?["']))[^\s"'&,\\]+|\bv1,[\w+/=]{40,}|\bwhsec_[\w+/=]+`)
)

// secretsOf hides a webhook's secret, and the parts of its URL that may be one.
func secretsOf(w Webhook) *strings.Replacer {
	const shortest = 12
	secrets := []string{w.URL, strings.TrimPrefix(w.Secret, "whsec_")}
	if address, err := url.Parse(w.URL); err == nil {
		password, _ := address.User.Password()
		secrets = append(secrets, password, address.RawQuery)
		for _, part := range slices.Concat(strings.Split(address.Path, "/"), strings.FieldsFunc(address.RawQuery, func(r rune) bool { return r == '&' || r == '=' })) {
			if len(part) >= shortest {
				secrets = append(secrets, part)
			}
		}
	}
	var pairs []string
	for _, secret := range secrets {
		if secret != "" {
			pairs = append(pairs, secret, hiddenSecret)
		}
	}
	return strings.NewReplacer(pairs...)
}

// answered gives a reply's status and its own words, as one line with no secret in it.
func (e *endpoint) answered(r reply) string {
	const longest = 16 << 10 // far more than is kept, so that a secret is hidden before any cut goes through it
	words := wire.Clip(strings.ToValidUTF8(wordsOf(r), "?"), longest)
	words = credential.ReplaceAllString(e.secrets.Replace(words), "$1$2$4"+hiddenSecret+"$3")
	words = strings.Join(strings.FieldsFunc(words, func(r rune) bool { return unicode.IsSpace(r) || unicode.In(r, unicode.Cc, unicode.Bidi_Control) }), " ")
	if words == "" {
		return fmt.Sprint("answered ", r.status)
	}
	return fmt.Sprint("answered ", r.status, ": ", words)
}

// complaint is where providers' JSON says what went wrong.
type complaint struct {
	Detail       json.RawMessage `json:"detail"`
	Message      json.RawMessage `json:"message"`
	ErrorMessage json.RawMessage `json:"error_message"`
	Error        json.RawMessage `json:"error"`
	Code         json.RawMessage `json:"code"`
	ErrorCode    json.RawMessage `json:"error_code"`
}

func complaintIn(body []byte) string {
	var c complaint
	if json.Unmarshal(body, &c) != nil {
		return ""
	}
	words := cmp.Or(text(c.Detail), text(c.Message), text(c.ErrorMessage), text(c.Error))
	if code := cmp.Or(text(c.Code), text(c.ErrorCode)); words != "" && code != "" {
		return words + " (" + code + ")"
	}
	return words
}

func wordsOf(r reply) string {
	var nested complaint
	_ = json.Unmarshal(r.body, &nested) // any other body has no error object
	if words := cmp.Or(complaintIn(r.body), complaintIn(nested.Error)); words != "" || r.status < http.StatusMultipleChoices {
		return words
	}
	body := strings.TrimSpace(string(r.body))
	if strings.HasPrefix(body, "<") {
		return markup.ReplaceAllString(body, " ")
	}
	return body
}
