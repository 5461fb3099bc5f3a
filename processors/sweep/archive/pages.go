package archive

import (
	"cmp"
	"net/url"
	"regexp"
	"slices"
	"strconv"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"
)

// page is one answer of Twilio's API to a request for a list.
type page struct {
	source *Source
	place  pagePlace
	next   *pagePlace // nil on the last page
}

// pagePlace is what a page's address says of it.
type pagePlace struct {
	listing string // the path and the filters; empty if unknown
	number  int    // from 0
	token   string
}

// pageLinks are named as in the Messages API, and in the meta of newer ones.
type pageLinks struct {
	Page        jsontext.Value `json:"page"`
	URI         string         `json:"uri"`
	URL         string         `json:"url"`
	FirstURI    string         `json:"first_page_uri"`
	NextURI     string         `json:"next_page_uri"`
	NextURL     string         `json:"next_page_url"`
	PreviousURI string         `json:"previous_page_uri"`
	PreviousURL string         `json:"previous_page_url"`
	Meta        *pageLinks     `json:"meta"`
}

var pageLinkName = regexp.MustCompile(`(?i)"(next|previous)_?page_?ur[il]"`)

// addPage records a list's place among its pages, if it has one.
func (j *jsonFile) addPage(value []byte, r *record) {
	around := slices.Concat(value[:r.listAt], []byte("[]"), value[r.listAt+len(r.list):])
	if !pageLinkName.Match(around) {
		return
	}
	var links pageLinks
	options := json.JoinOptions(json.JoinOptions(lenient...), json.MatchCaseInsensitiveNames(true))
	if json.Unmarshal(around, &links, options) != nil {
		j.source.warn("It is a page of a longer list, and its links to the other pages cannot be read.")
		return
	}
	if links.Meta != nil && links.NextURI+links.PreviousURI+links.URI == "" {
		links = *links.Meta
	}
	p := links.page()
	p.source = j.source
	j.pages = append(j.pages, p)
	if j.source.Format == someJSON && len(r.list) == len("[]") {
		j.source.Format = Twilio // no message will show it
	}
}

func (l pageLinks) page() page {
	own, numbered := parsePlace(cmp.Or(l.URI, l.URL))
	next, nextNumbered := parsePlace(cmp.Or(l.NextURI, l.NextURL))
	previous, _ := parsePlace(cmp.Or(l.PreviousURI, l.PreviousURL))
	first, _ := parsePlace(l.FirstURI)
	own.listing = cmp.Or(next.listing, previous.listing, first.listing, own.listing)
	switch stated, err := strconv.Atoi(scalar(l.Page)); {
	case err == nil:
		own.number = stated
	case numbered:
	case nextNumbered:
		own.number = next.number - 1
	case l.PreviousURI+l.PreviousURL != "":
		own.number = previous.number + 1
	}
	if l.NextURI+l.NextURL == "" {
		return page{place: own}
	}
	next.number = own.number + 1
	return page{place: own, next: &next}
}

func parsePlace(link string) (place pagePlace, numbered bool) {
	address, err := url.Parse(link)
	if err != nil || link == "" {
		return place, false
	}
	query := address.Query()
	place.number, err = strconv.Atoi(query.Get("Page"))
	place.token = query.Get("PageToken")
	for _, name := range []string{"Page", "PageToken", "PageSize"} {
		query.Del(name)
	}
	place.listing = address.Path + "?" + query.Encode()
	return place, err == nil
}

// leadsTo reports whether other is the next page, as far as both tell.
func (p page) leadsTo(other page) bool {
	agree := func(a, b string) bool { return a == "" || b == "" || a == b }
	return p.next != nil && agree(p.next.listing, other.place.listing) && agree(p.next.token, other.place.token)
}

// warnOfMissingPages marks each file that has a page whose neighbour is in no file.
func warnOfMissingPages(pages []page) {
	const effect = " Conversations are cut short there, so the figures may be wrong; "
	byNumber := map[int][]page{}
	for _, p := range pages {
		byNumber[p.place.number] = append(byNumber[p.place.number], p)
	}
	for _, p := range pages {
		n := p.place.number
		opening := "It is one page of several: "
		if n > 0 && !slices.ContainsFunc(byNumber[n-1], func(before page) bool { return before.leadsTo(p) }) {
			p.source.warn(opening + "the page before Page=" + strconv.Itoa(n) + " was not given." + effect +
				"start from first_page_uri, and sweep all the pages together.")
		}
		if p.next != nil && !slices.ContainsFunc(byNumber[n+1], p.leadsTo) {
			p.source.warn(opening + "the page after Page=" + strconv.Itoa(n) + " was not given." + effect +
				"follow next_page_uri until it is null, and sweep all the pages together.")
		}
	}
}
