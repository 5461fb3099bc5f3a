package wire

import (
	"cmp"
	"fmt"
	"hash/crc32"
	"maps"
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"

	"golang.org/x/net/html"

	"github.com/tacet-gate/tacet/events"
)

// cutMark stands where words were left out.
const cutMark = "[…]"

// stub stands for an attachment that came inline. Its checksum tells one photo from the next.
func stub(start string, whole []byte) string {
	const longestType = 100
	kind, inline := strings.CutPrefix(start, "data:")
	if end := strings.IndexAny(kind, ";,"); inline && end >= 0 {
		kind = Clip(kind[:end], longestType)
	} else {
		kind = ""
	}
	return fmt.Sprintf("data:%s;cut=%08x,", kind, crc32.ChecksumIEEE(whole))
}

var emptiedURL = regexp.MustCompile(`data:[\w.+/-]*;base64,`)

// dropBulk takes out of a mail what is not the person's words: encoded files, styling and surplus headers.
func dropBulk(m *events.Inbound) {
	const longestAddress = 1 << 10
	hadText := m.Text != ""
	m.Text = emptiedURL.ReplaceAllString(withoutEncodedData(m.Text), "")
	m.HTML = withoutStyling(withoutEncodedData(m.HTML))
	if hadText && m.Text == "" && m.HTML == "" {
		m.Media = append(m.Media, stub("", nil)) // it was all a file
	}
	m.From, m.Headers = Clip(m.From, longestAddress), fewerHeaders(m.Headers)
}

// withoutEncodedData drops each run of base64 that is longer than any word, with the line break after it.
func withoutEncodedData(text string) string {
	const longestWord = 59 // encoders wrap at 60 or more
	var kept strings.Builder
	from := 0
	for i := 0; i < len(text); i++ {
		start := i
		for i < len(text) && isBase64(text[i]) {
			i++
		}
		if i-start > longestWord {
			kept.WriteString(text[from:start])
			from = len(text) - len(strings.TrimLeft(text[i:], "\r\n"))
			i = from - 1
		}
	}
	if from == 0 {
		return text
	}
	kept.WriteString(text[from:])
	return kept.String()
}

func isBase64(c byte) bool {
	return 'a' <= c && c <= 'z' || 'A' <= c && c <= 'Z' || '0' <= c && c <= '9' || c == '+' || c == '/' || c == '='
}

// withoutStyling keeps a document's text and bare tags. Quotes and pictures keep
// their attributes, which say whose words they are and whether they can be seen.
func withoutStyling(markup string) string {
	const longestTag = 512
	var kept strings.Builder
	tokens := html.NewTokenizer(strings.NewReader(markup))
	for unseen := false; ; {
		switch kind := tokens.Next(); kind {
		case html.ErrorToken:
			return kept.String()
		case html.TextToken:
			if !unseen {
				kept.Write(tokens.Raw())
			}
		case html.StartTagToken, html.SelfClosingTagToken, html.EndTagToken:
			name, _ := tokens.TagName()
			tag := string(name)
			unseen = kind == html.StartTagToken && (tag == "style" || tag == "script" || tag == "title")
			switch {
			case (tag == "blockquote" || tag == "img") && len(tokens.Raw()) <= longestTag:
				kept.Write(tokens.Raw())
			case kind == html.EndTagToken:
				kept.WriteString("</" + tag + ">")
			case kind == html.SelfClosingTagToken:
				kept.WriteString("<" + tag + "/>")
			default:
				kept.WriteString("<" + tag + ">")
			}
		case html.CommentToken, html.DoctypeToken:
		}
	}
}

// firstWords is the first text of a document that has no styling, unless that is quoted.
func firstWords(markup string) string {
	own, _, _ := strings.Cut(markup, "<blockquote")
	tokens := html.NewTokenizer(strings.NewReader(own))
	for kind := tokens.Next(); kind != html.ErrorToken; kind = tokens.Next() {
		if text := strings.TrimSpace(string(tokens.Text())); kind == html.TextToken && text != "" {
			return text
		}
	}
	return ""
}

// fewerHeaders prefers the subject and sender, and then names with no number
// and short values, which is what the marks of a machine or an unsubscribe look like.
func fewerHeaders(headers events.Headers) events.Headers {
	room := 24 << 10
	rank := func(name string) int {
		switch {
		case strings.EqualFold(name, "subject"), strings.EqualFold(name, "from"):
			return 0
		case strings.ContainsAny(name, "0123456789"):
			return room + len(headers[name])
		}
		return 1 + len(headers[name])
	}
	names := slices.SortedFunc(maps.Keys(headers), func(a, b string) int { return cmp.Or(rank(a)-rank(b), cmp.Compare(a, b)) })
	kept := events.Headers{}
	for _, name := range names {
		if room -= len(name) + len(headers[name]) + len(`"":"",`); room < 0 {
			break
		}
		kept[name] = headers[name]
	}
	return kept
}

// cutWords brings a message's words within a size, and notes in Cut if the gate would have read what it left out.
func (in *Input) cutWords(m *events.Inbound, size int) {
	const longestSubject = 2 << 10
	if len(m.Subject) > longestSubject {
		m.Subject, in.Cut = Clip(m.Subject, longestSubject-len(cutMark))+cutMark, cmp.Or(in.Cut, "data.subject")
	}
	if len(m.Text)+len(m.HTML) <= size {
		return
	}
	if strings.TrimSpace(m.Text) == "" {
		m.Text, m.HTML, in.Cut = "", cutMarkup(m.HTML, size), cmp.Or(in.Cut, "data.html")
		return
	}
	m.HTML = "" // it is read only in place of a blank text
	if len(m.Text) > size {
		head, _, tail := ends(m.Text, size, "\n")
		m.Text, in.Cut = head+"\n"+cutMark+"\n"+tail, cmp.Or(in.Cut, "data.text")
	}
}

// cutMarkup leaves the tail as deep in quotes as it was, so that our own words do not become the person's.
func cutMarkup(markup string, size int) string {
	if len(markup) <= size {
		return markup
	}
	const deepest = 16
	head, middle, tail := ends(markup, size, ">")
	opened := strings.Count(middle, "<blockquote") - strings.Count(middle, "</blockquote")
	return head + cutMark + strings.Repeat("<blockquote>", min(max(opened, 0), deepest)) +
		strings.Repeat("</blockquote>", min(max(-opened, 0), deepest)) + tail
}

// ends splits a text that is over a size. People write above a quote or below
// it, so both ends stay, cut after a boundary if one is near.
func ends(text string, size int, boundary string) (head, middle, tail string) {
	const near = 1 << 10
	head = Clip(text, size*3/4)
	if at := strings.LastIndex(head, boundary); at >= 0 && len(head)-at < near {
		head = head[:at+len(boundary)]
	}
	from := len(text) - size/4
	if at := strings.Index(text[from:], boundary); at >= 0 && at < near {
		from += at + len(boundary)
	}
	for from < len(text) && !utf8.RuneStart(text[from]) {
		from++
	}
	return head, text[len(head):from], text[from:]
}
