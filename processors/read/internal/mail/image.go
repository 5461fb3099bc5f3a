package mail

import (
	"strings"

	"golang.org/x/net/html"
)

// HTMLHasImage reports whether an HTML document shows a picture or a video.
// A tracking pixel is neither.
func HTMLHasImage(markup string) bool {
	if markup == "" {
		return false
	}
	tokens := html.NewTokenizer(strings.NewReader(markup))
	for kind := tokens.Next(); kind != html.ErrorToken; kind = tokens.Next() {
		if kind != html.StartTagToken && kind != html.SelfClosingTagToken {
			continue
		}
		switch name, _ := tokens.TagName(); string(name) {
		case "svg", "video":
			return true
		case "img":
			if readAttributes(tokens).showsPicture() {
				return true
			}
		}
	}
	return false
}

func (a attributes) showsPicture() bool {
	for declaration := range strings.SplitSeq(a.style, ";") {
		switch property, value, _ := strings.Cut(strings.TrimSuffix(declaration, "!important"), ":"); {
		case property == "display" && value == "none":
			return false
		case property == "width":
			a.width = value
		case property == "height":
			a.height = value
		}
	}
	return strings.TrimSpace(a.src) != "" && !isSpeck(a.width) && !isSpeck(a.height)
}

func isSpeck(size string) bool {
	size = strings.TrimSuffix(size, "px")
	return size == "0" || size == "1"
}
