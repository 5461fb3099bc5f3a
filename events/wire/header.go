package wire

import (
	"net/url"
	"strings"
	"unicode/utf8"
)

// headers is what a message's headers say of its event.
type headers struct {
	binary     *envelope // nil unless there is a ce- header
	structured bool
	messageID  attribute
	quoted     bool // some ce- value was in double quotes
}

// readHeaders decodes ce- values as the CloudEvents bindings ask: first double
// quotes, unless it is to keep them, and then one round of percent-decoding.
func readHeaders(header map[string][]string, keepQuotes bool) (h headers) {
	for name, values := range header {
		if len(values) == 0 {
			continue
		}
		switch {
		case strings.EqualFold(name, ContentType):
			h.structured = strings.HasPrefix(strings.ToLower(values[0]), "application/cloudevents")
		case strings.EqualFold(name, "nats-msg-id"):
			h.messageID = headerAttribute(values[0])
		case strings.HasPrefix(strings.ToLower(name), "ce-"):
			if h.binary == nil {
				h.binary = &envelope{}
			}
			attr := h.binary.attribute(strings.ToLower(name)[len("ce-"):])
			if attr == nil {
				continue
			}
			*attr = headerAttribute(values[0])
			if attr == &h.binary.subject {
				continue // see namesThread
			}
			if !keepQuotes {
				plain := unquoted(attr.value)
				attr.value, h.quoted = plain, h.quoted || plain != attr.value
			}
			attr.value = percentDecoded(attr.value)
		}
	}
	return h
}

func headerAttribute(value string) attribute {
	if !utf8.ValidString(value) {
		return attribute{problem: notUTF8}
	}
	return attribute{value: value}
}

// unquoted undoes the quoted-string of RFC 7230, section 3.2.6, and lets any other value be.
func unquoted(value string) string {
	if !strings.HasPrefix(value, `"`) {
		return value
	}
	var text []byte
	for i := 1; i < len(value); i++ {
		switch {
		case value[i] == '"' && i == len(value)-1:
			return string(text)
		case value[i] == '"':
			return value
		case value[i] == '\\' && i+1 < len(value):
			i++
		}
		text = append(text, value[i])
	}
	return value
}

// percentDecoded lets be a value from an SDK that does not encode its headers.
func percentDecoded(value string) string {
	if text, err := url.PathUnescape(value); err == nil && utf8.ValidString(text) {
		return text
	}
	return value
}

// namesThread takes a subject attribute whether or not it was encoded, since the NATS subject settles which.
func namesThread(subject, thread string) bool {
	return subject == thread || percentDecoded(subject) == thread || percentDecoded(unquoted(subject)) == thread
}
