package events

import (
	"crypto/sha256"
	"encoding/binary"
	"encoding/hex"
	"fmt"
	"net/url"
	"strings"
)

// Namespace is the first token of every subject, and names the streams.
type Namespace string

// DefaultNamespace gives the subjects tacet.> and the streams TACET_IN and TACET_OUT.
const DefaultNamespace Namespace = "tacet"

// Validate reports whether the namespace can be both a subject token and a stream name.
func (n Namespace) Validate() error {
	const allowed, longest = "abcdefghijklmnopqrstuvwxyz0123456789_-", 32
	if n == "" || len(n) > longest || strings.Trim(string(n), allowed) != "" {
		return fmt.Errorf("namespace %q: use 1 to %d of a-z, 0-9, _ and -", string(n), longest)
	}
	return nil
}

// InStream names the stream of drafts and other input.
func (n Namespace) InStream() string { return strings.ToUpper(string(n)) + "_IN" }

// OutStream names the stream of verdicts and attention.
func (n Namespace) OutStream() string { return strings.ToUpper(string(n)) + "_OUT" }

// InSubject is where an event about a thread is published.
func (n Namespace) InSubject(t Type, thread string) string {
	return string(n) + ".in." + t.verb() + "." + EscapeThread(thread)
}

// ControlSubject is where an operator publishes a policy or a pause.
func (n Namespace) ControlSubject(t Type) string { return string(n) + ".control." + t.verb() }

// AdviceSubject is where a request gets a thread's Advice.
func (n Namespace) AdviceSubject(thread string) string {
	return string(n) + ".ask.thread." + EscapeThread(thread)
}

// OutSubject is where the gate publishes an event. Its last token is the
// channel of a delivery, the reason of a silence or the kind of attention.
func (n Namespace) OutSubject(t Type, thread, key, last string) string {
	if last == "" {
		last = "default"
	}
	return string(n) + ".out." + t.verb() + "." + EscapeThread(thread) + "." + key + "." + EscapeThread(last)
}

// VerdictFilter matches the one verdict of a draft, whichever way it went.
func (n Namespace) VerdictFilter(thread, key string) string {
	return string(n) + ".out.*." + EscapeThread(thread) + "." + key + ".*"
}

// EscapeThread writes a thread as one subject token.
func EscapeThread(thread string) string {
	first := strings.IndexFunc(thread, func(r rune) bool { return r > 'z' || !keptInToken(byte(r)) })
	if first < 0 {
		return thread
	}
	const digits = "0123456789ABCDEF"
	token := append(make([]byte, 0, len(thread)+8), thread[:first]...)
	for _, b := range []byte(thread[first:]) {
		if keptInToken(b) {
			token = append(token, b)
		} else {
			token = append(token, '%', digits[b>>4], digits[b&15])
		}
	}
	return string(token)
}

// UnescapeThread reads a thread from its subject token.
func UnescapeThread(token string) (string, error) {
	thread, err := url.PathUnescape(token)
	if err != nil {
		return "", fmt.Errorf("thread token %q: %w", token, err)
	}
	return thread, nil
}

func keptInToken(b byte) bool {
	return 'a' <= b && b <= 'z' || 'A' <= b && b <= 'Z' || '0' <= b && b <= '9' ||
		b == '_' || b == '-' || b == '+' || b == '@' || b == ':' || b == '='
}

// Key is the id of a draft's verdict, and a sender's idempotency key: the first
// 16 bytes, in hex, of the SHA-256 of the three parts, each behind its length
// as four big-endian bytes.
func Key(thread, source, id string) string {
	buf := make([]byte, 0, 128)
	for _, part := range [...]string{thread, source, id} {
		buf = append(binary.BigEndian.AppendUint32(buf, uint32(len(part))), part...)
	}
	sum := sha256.Sum256(buf)
	return hex.EncodeToString(sum[:16])
}
