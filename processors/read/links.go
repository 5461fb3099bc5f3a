package read

import (
	"slices"
	"strings"
	"unicode/utf8"
)

func (s *scan) addLink(link string) {
	link = bareLink(link)
	// Paths are case-sensitive, though an echo may have lost the case.
	s.add(token{hash: hashOf(strings.ToLower(link)), meaning: hashOf(untracked(link)), shape: shapeLink})
}

func bareLink(link string) string {
	for _, prefix := range [...]string{"https://", "http://", "www."} {
		link = strings.TrimPrefix(link, prefix)
	}
	return strings.TrimSuffix(link, "/")
}

// trackers are the parameters by which mail and advertising services count clicks.
var trackers = strings.Fields(`ct fbclid gclid msclkid mkt_tok _hsenc _hsmi _ga _kx trk track tracking trackid tracking_id click_id clickid`)

// untracked drops the parameters that change on every message and lead to the same page.
func untracked(link string) string {
	page, query, found := strings.Cut(link, "?")
	if !found {
		return link
	}
	kept := slices.DeleteFunc(strings.Split(query, "&"), func(parameter string) bool {
		name, _, _ := strings.Cut(strings.TrimPrefix(parameter, "amp;"), "=")
		return strings.HasPrefix(name, "utm_") || strings.HasPrefix(name, "mc_") || slices.Contains(trackers, name)
	})
	if len(kept) == 0 {
		return strings.TrimSuffix(page, "/")
	}
	return page + "?" + strings.Join(kept, "&")
}

// linkLength returns the length of the URL or address that starts text, or 0.
func linkLength(text string) int {
	end, marked := 0, false
	for ; end < len(text) && text[end] > ' ' && text[end] < utf8.RuneSelf; end++ {
		c := text[end]
		if isLetter(c) {
			continue
		}
		if strings.IndexByte("<>\"([", c) >= 0 {
			break
		}
		marked = marked || c == '.' || c == ':'
	}
	if !marked {
		return 0
	}
	link := strings.TrimRight(text[:end], ".,;:!?)]*'")
	if strings.Contains(link, "://") {
		return len(link)
	}
	host, _, hasPath := strings.Cut(link, "/")
	dot := strings.LastIndexByte(host, '.')
	if dot < 1 || dot+2 >= len(host) || !isLetter(host[dot+1]) {
		return 0
	}
	switch host[dot+1:] {
	case "com", "org", "net", "edu", "gov", "io", "pdf", "png", "jpg":
		return len(link)
	}
	if hasPath || strings.Contains(host, "@") || strings.HasPrefix(host, "www.") {
		return len(link)
	}
	return 0
}
