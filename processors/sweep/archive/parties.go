package archive

import (
	"cmp"
	"regexp"
	"slices"
	"strings"
)

// party is a number, an address or an id, however many ways it was written.
type party struct {
	name string
	key  string
	// channel is the one that its form implies.
	channel string
	// international is set for a number that was seen with its country code.
	international bool

	sameAs *party
	ours   bool
	thread *Thread
}

func (p *party) canonical() *party {
	if p != nil && p.sameAs != nil {
		return p.sameAs
	}
	return p
}

type directory struct{ byKey, bySpelling map[string]*party }

func newDirectory() directory { return directory{map[string]*party{}, map[string]*party{}} }

// find returns nil for an empty cell.
func (d directory) find(written string) *party {
	if written == "" {
		return nil
	}
	if p := d.bySpelling[written]; p != nil {
		return p
	}
	written = strings.Clone(written) // it would otherwise hold on to its whole row
	parsed := parseParty(written)
	p := d.byKey[parsed.key]
	if p == nil {
		p = &parsed
		d.byKey[p.key] = p
	} else if parsed.international {
		p.name, p.channel, p.international = parsed.name, parsed.channel, true
	}
	d.bySpelling[written] = p
	return p
}

// named returns a thread that has no name in any file. The key must differ from every cell.
func (d directory) named(key, name string) *party {
	key = "\x00" + key
	if d.byKey[key] == nil {
		d.byKey[key] = &party{name: name, key: key}
	}
	return d.byKey[key]
}

// exactly returns the thread of an event, which the gate never respells.
func (d directory) exactly(thread string) *party {
	if p := d.find(thread); p.name == thread {
		return p
	}
	return d.named(thread, thread)
}

var (
	phoneShape = regexp.MustCompile(`^\(?\+?[\d\s().\-\x{a0}\x{2010}-\x{2013}]+$`)
	// roundedNumber is what a spreadsheet leaves of a long number.
	roundedNumber = regexp.MustCompile(`^\d[.,]\d{1,7}[eE]\+\d\d$`)
)

// Fewer digits than this make a short code or an id, unless a plus sign says otherwise.
const fewestPhoneDigits = 9

func parseParty(written string) party {
	address := strings.ToLower(strings.Trim(written, "'\u202a\u202c\u200e "))
	if open := strings.LastIndexByte(address, '<'); open >= 0 {
		address = strings.TrimSuffix(address[open+1:], ">")
	}
	for _, scheme := range []string{"mailto:", "tel:", "sms:", "whatsapp:"} {
		address = strings.TrimPrefix(address, scheme)
	}
	if strings.Index(address, "@") > 0 {
		return party{name: address, key: address, channel: "email"}
	}
	if phoneShape.MatchString(address) {
		digits := plainWord(strings.Replace(strings.TrimSuffix(address, ".0"), "(0)", "", 1))
		switch {
		case strings.Contains(address, "+"):
			return party{name: "+" + digits, key: digits, channel: "sms", international: true}
		case len(digits) >= fewestPhoneDigits && len(digits) <= 17:
			bare := party{name: written, key: strings.TrimPrefix(digits, "00")}
			if len(digits) >= 10 && len(bare.key) <= 13 { // a longer one is likelier an id
				bare.channel = "sms"
			}
			return bare
		}
	}
	// Opaque ids may differ only in letter case.
	return party{name: written, key: written}
}

// nationalForms are a number's digits without a country code of one, two or three digits.
func nationalForms(international string) (forms []string) {
	for code := 1; code <= 3 && len(international)-code >= fewestPhoneDigits-1; code++ {
		forms = append(forms, international[code:], "0"+international[code:])
	}
	return forms
}

// joinNumbers takes a national number for the international one that ends in
// it, if there is only one.
func (d directory) joinNumbers() {
	matches := map[*party]int{}
	for _, full := range d.byKey {
		if !full.international && (full.channel != "sms" || len(full.key) != 11 || full.key[0] != '1') {
			continue
		}
		for _, form := range nationalForms(full.key) {
			if short := d.byKey[form]; short != nil && !short.international {
				if matches[short]++; matches[short] == 1 {
					short.sameAs = full
				} else {
					short.sameAs = nil
				}
			}
		}
	}
}

// roster is the numbers, addresses, @domains and names given to a flag.
type roster map[string]bool

func newRoster(lists ...[]string) roster {
	r := roster{}
	for _, list := range lists {
		for _, entry := range list {
			p := parseParty(strings.TrimSpace(entry))
			r[strings.ToLower(p.key)] = true
			if p.international {
				for _, form := range nationalForms(p.key) {
					r[form] = true
				}
			}
		}
	}
	delete(r, "")
	return r
}

func (r roster) has(p *party) bool {
	if p == nil || len(r) == 0 {
		return false
	}
	key := strings.ToLower(p.key)
	if at := strings.LastIndexByte(key, '@'); r[key] || at >= 0 && (r[key[at:]] || r[key[at+1:]]) {
		return true
	}
	if p.channel == "sms" {
		for _, form := range nationalForms(key) {
			if r[form] {
				return true
			}
		}
	}
	return false
}

// hasWord is for cells that mostly hold a name or a code, and make no party.
func (r roster) hasWord(cells ...string) bool {
	return len(r) > 0 && slices.ContainsFunc(cells, func(cell string) bool {
		p := parseParty(cell)
		return r.has(&p)
	})
}

func impliedChannel(person *party, others ...*party) string {
	channel := person.channel
	for _, p := range others {
		if p != nil {
			channel = cmp.Or(channel, p.channel)
		}
	}
	return channel
}
