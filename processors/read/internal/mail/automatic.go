package mail

import (
	_ "embed"
	"strings"
	"sync"
)

// Automatic reports whether m is an auto-reply: an out-of-office, a bounce, a
// complaint report, a read receipt, or a notice from an unread mailbox, a
// carrier or a car. A no-reply sender and bulk headers prove nothing, since
// listing sites relay real enquiries that way.
func Automatic(m Message) bool {
	for name, value := range m.Headers {
		if isAutomaticHeader(name, value) {
			return true
		}
	}
	if m.header("x-ms-exchange-inbox-rules-loop") != "" && firstToken(m.header("x-auto-response-suppress")) == "all" {
		return true
	}
	sender := senderOf(m.sender())
	if sender.has(daemonSender) {
		return true
	}
	if firstToken(m.header("auto-submitted")) == "no" {
		return false
	}
	subject := subjectOf(m.subject())
	if subject.has(machineSubject|bounceSubject) || isLabelledAutomatic(m.Text) || isFromCar(m.Text) {
		return true
	}
	body := readBody(m.Text)
	switch {
	case subject.has(forwardSubject):
		return false // a person passing a notice on
	case sender.has(postmasterSender):
		// Mail services also send web forms from postmaster@.
		return body.found.has(bounce) || !body.asks && !body.speaksOfSelf
	case subject.has(taggedSubject):
		return !body.asks
	case subject.has(receiptSubject) && m.Text == "",
		subject.has(suggestiveSubject|receiptSubject) && !body.asks && !body.speaksOfSelf && body.found.has(evidence):
		return true
	}
	return body.isNotice()
}

// The lists of data/notices.txt, which explains each.
const (
	daemonSender tags = 1 << iota
	postmasterSender
	machineSubject
	bounceSubject
	taggedSubject
	receiptSubject
	suggestiveSubject
	forwardSubject
	conclusive
	declaration
	canned
	carReply
	away
	boilerplate
	acknowledgement
	bounce
	courtesy
	preamble
	copyFollows
	request
	self
	rhetorical
	gmailReaction
	outlookReaction

	evidence = conclusive | declaration | canned | away | boilerplate | bounce
)

//go:embed data/notices.txt
var noticeData string

var noticePhrases = sync.OnceValue(func() *phrases {
	return parsePhrases(noticeData, map[string]tags{
		"daemon": daemonSender, "postmaster": postmasterSender,
		"machine subject": machineSubject, "bounce subject": bounceSubject,
		"tagged subject": taggedSubject, "receipt subject": receiptSubject,
		"suggestive subject": suggestiveSubject, "forward subject": forwardSubject,
		"conclusive": conclusive, "declaration": declaration, "canned": canned, "car": carReply,
		"away": away, "boilerplate": boilerplate, "acknowledgement": acknowledgement | courtesy, "bounce": bounce,
		"courtesy": courtesy, "preamble": preamble, "copy follows": copyFollows,
		"request": request, "self": self, "rhetorical": rhetorical,
		"gmail reaction": gmailReaction, "outlook reaction": outlookReaction,
	})
})

func isAutomaticHeader(name, value string) bool {
	switch strings.ToLower(name) {
	case "auto-submitted", "x-autoreply", "x-auto-reply", "x-autorespond", "x-autoresponder", "x-autoreply-from":
		token := firstToken(value)
		return token != "" && token != "no" && token != "false" && token != "0"
	case "x-failed-recipients", "feedback-type", "x-ms-exchange-message-is-ndr":
		return strings.TrimSpace(value) != ""
	case "precedence", "x-precedence":
		return strings.ReplaceAll(firstToken(value), "-", "_") == "auto_reply"
	case "x-apple-action":
		return firstToken(value) == "vacation"
	case "return-path":
		return senderOf(strings.TrimSpace(clip(value, maxHeaderBytes))).has(daemonSender)
	case "content-type":
		switch firstToken(value) {
		case "multipart/report", "message/delivery-status", "message/disposition-notification", "message/feedback-report":
			return true
		}
	}
	return false
}

// firstToken returns a header's value in lower case, less parameters and comments.
func firstToken(value string) string {
	value = strings.TrimSpace(value)
	if end := strings.IndexAny(value, ";,( \t\r\n"); end >= 0 {
		value = value[:end]
	}
	return strings.ToLower(value)
}

// senderOf looks at the whole display name and the whole local part.
func senderOf(from string) tags {
	switch {
	case from == "" || from[0] == '+':
		return 0
	case strings.HasSuffix(from, "<>"):
		return daemonSender
	}
	name, address, _ := strings.Cut(from, "<")
	if address == "" {
		name, address = "", name
	}
	local, _, _ := strings.Cut(address, "@")
	return noticePhrases().find(name).whole&daemonSender | noticePhrases().find(local).whole&(daemonSender|postmasterSender)
}

// subjectOf reads only the start of a subject, so that "Re: Automatic reply:"
// is nothing. A label from a mail filter, such as "[EXTERNAL]", may come first.
func subjectOf(subject string) tags {
	var found tags
	for labels := 0; subject != "" && labels < 3; labels++ {
		found |= noticePhrases().find(subject).start & (machineSubject | suggestiveSubject)
		if colon := strings.IndexAny(subject, ":：]"); colon >= 0 {
			found |= noticePhrases().find(subject[:colon]).whole & (bounceSubject | taggedSubject | receiptSubject | forwardSubject)
		}
		if subject[0] != '[' {
			break
		}
		_, subject, _ = strings.Cut(subject, "]")
		subject = strings.TrimSpace(subject)
	}
	return found
}
