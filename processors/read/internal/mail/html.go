package mail

import (
	"bytes"
	"strings"
	"unicode"

	"golang.org/x/net/html"
)

// HTMLText returns the text that an HTML document shows, a block to a line,
// with each link's target after its words. Tags that HTML does not have, such
// as <think>, are written out, so that leaked control text can be noticed.
func HTMLText(markup string) string { return flatten(markup, false) }

// flatten works on tokens, because building a tree is not linear in the depth
// of nesting. asReply puts "> " before quoted lines, as a text part would.
func flatten(markup string, asReply bool) string {
	if markup == "" {
		return ""
	}
	f := flattener{tokens: html.NewTokenizer(strings.NewReader(markup)), asReply: asReply}
	for {
		switch kind := f.tokens.Next(); kind {
		case html.ErrorToken:
			f.write(string(f.tokens.Raw())) // a "<" that never became a tag
			f.closeLink()
			return f.out.String()
		case html.TextToken:
			if !f.unseen && f.templates == 0 {
				f.write(string(f.tokens.Text()))
			}
		case html.StartTagToken, html.SelfClosingTagToken, html.EndTagToken:
			f.tag(kind)
		case html.CommentToken, html.DoctypeToken:
		}
	}
}

type flattener struct {
	tokens  *html.Tokenizer
	asReply bool
	out     strings.Builder
	raw     []byte

	// Gaps are owed until more text comes, so that none leads or trails.
	breaks int
	space  bool

	unseen                            bool // inside an element such as <style>
	templates, drawings, preformatted int
	blockquotes                       int
	quotedFrom                        int // depth of the outermost blockquote that quotes, or 0

	link      string
	linkStart int
}

func (f *flattener) tag(kind html.TokenType) {
	f.raw = append(f.raw[:0], f.tokens.Raw()...) // TagName changes the case in place
	nameBytes, _ := f.tokens.TagName()
	name := string(nameBytes)
	role, known := elements()[name]
	f.unseen = role == unseenElement && kind != html.EndTagToken
	switch {
	case !known && f.drawings == 0 && f.templates == 0 && !isOfficeTag(name):
		f.write(string(f.raw))
	case role == paragraphElement:
		f.breaks = 2
	case role == blockElement:
		f.breaks = max(f.breaks, 1)
	case role == cellElement:
		f.space = true
	case name == "br":
		f.breaks = min(f.breaks+1, 2)
	}
	switch kind {
	case html.EndTagToken:
		f.close(name)
	case html.StartTagToken:
		f.open(name)
	default:
		if name == "img" {
			f.open(name)
		}
	}
}

// isOfficeTag knows Word's own markup, such as <o:p>.
func isOfficeTag(name string) bool {
	prefix, _, found := strings.Cut(name, ":")
	return found && (len(prefix) == 1 || prefix == "st1")
}

func (f *flattener) open(name string) {
	switch name {
	case "a":
		f.closeLink()
		f.link, f.linkStart = strings.TrimSpace(readAttributes(f.tokens).href), f.out.Len()
	case "img":
		// Outlook shows a reaction only as a picture.
		if image := readAttributes(f.tokens); f.asReply && strings.Contains(image.src, "/reaction/") {
			f.write("[" + image.src + "] ")
		}
	case "blockquote":
		f.blockquotes++
		// Gmail's indent button makes a blockquote with no border.
		if f.quotedFrom == 0 && !strings.Contains(readAttributes(f.tokens).style, "border:none;padding:0px") {
			f.quotedFrom = f.blockquotes
		}
	case "noscript":
		f.tokens.NextIsNotRawText()
	case "pre":
		f.preformatted++
	case "svg", "math":
		f.drawings++
	case "template", "xml":
		f.templates++
	}
}

func (f *flattener) close(name string) {
	switch name {
	case "a":
		f.closeLink()
	case "blockquote":
		if f.blockquotes == f.quotedFrom {
			f.quotedFrom = 0
		}
		f.blockquotes = max(f.blockquotes-1, 0)
	case "pre":
		f.preformatted = max(f.preformatted-1, 0)
	case "svg", "math":
		f.drawings = max(f.drawings-1, 0)
	case "template", "xml":
		f.templates = max(f.templates-1, 0)
	}
}

func (f *flattener) closeLink() {
	target := f.link
	f.link = ""
	if target == "" || target[0] == '#' || f.templates > 0 {
		return
	}
	if bareLink(f.out.String()[f.linkStart:]) != bareLink(target) {
		f.write(" (" + target + ")")
	}
}

func bareLink(link string) string {
	link = strings.TrimSpace(link)
	for _, scheme := range [...]string{"https://", "http://", "mailto:", "tel:"} {
		link = strings.TrimPrefix(link, scheme)
	}
	return strings.TrimSuffix(link, "/")
}

func (f *flattener) write(text string) {
	for _, r := range text {
		switch {
		case r == '\n' && f.preformatted > 0:
			f.breaks = min(f.breaks+1, 2)
		case unicode.IsSpace(r):
			f.space = true
		default:
			f.payGap()
			f.out.WriteRune(r)
		}
	}
}

func (f *flattener) payGap() {
	first := f.out.Len() == 0
	switch {
	case first:
	case f.breaks > 0:
		f.out.WriteString("\n\n"[:f.breaks])
	case f.space:
		f.out.WriteByte(' ')
	}
	if (first || f.breaks > 0) && f.asReply && f.quotedFrom > 0 {
		f.out.WriteString("> ")
	}
	f.breaks, f.space = 0, false
}

// attributes are the few that are read. The style is lower case, without spaces.
type attributes struct{ href, src, style, width, height string }

func readAttributes(tokens *html.Tokenizer) attributes {
	var found attributes
	for more := true; more; {
		var key, value []byte
		key, value, more = tokens.TagAttr()
		switch string(key) {
		case "href":
			found.href = string(value)
		case "src", "srcset":
			found.src = string(value)
		case "style":
			found.style = string(bytes.ToLower(bytes.ReplaceAll(value, []byte(" "), nil)))
		case "width":
			found.width = string(value)
		case "height":
			found.height = string(value)
		}
	}
	return found
}
