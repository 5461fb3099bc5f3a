package policy

import (
	"fmt"
	"strings"

	"github.com/tacet-gate/tacet/events/address"
	"github.com/tacet-gate/tacet/processors/yamlfile"
)

func (p *Policy) checkRegion(d *yamlfile.Decoder) {
	if p.Region = strings.ToUpper(p.Region); !address.IsRegion(p.Region) {
		d.Fail("region", "region is %q; use a country's two letters, such as US or GB", p.Region)
	}
}

func (p *Policy) compileOwnAddresses(d *yamlfile.Decoder) {
	p.own = map[string]bool{}
	for i, address := range p.OwnAddresses {
		plain := plainAddress(address)
		if plain == "" {
			at := fmt.Sprintf("own_addresses[%d]", i)
			d.Fail(at, "%s is empty; give a number, an address or @domain", at)
		}
		p.own[plain] = true
	}
}

// IsOwn reports whether a sender is one of our own addresses.
func (p *Policy) IsOwn(from string) bool {
	if len(p.own) == 0 {
		return false
	}
	plain := plainAddress(from)
	at := strings.LastIndexByte(plain, '@')
	return p.own[plain] || at >= 0 && p.own[plain[at:]]
}

// plainAddress drops what varies between spellings of one address: a display
// name, a scheme, letter case, and a phone number's punctuation.
func plainAddress(address string) string {
	address = strings.ToLower(strings.TrimSpace(address))
	if open := strings.LastIndexByte(address, '<'); open >= 0 {
		address = strings.TrimSuffix(address[open+1:], ">")
	}
	for _, scheme := range []string{"mailto:", "tel:", "sms:", "whatsapp:"} {
		address = strings.TrimPrefix(address, scheme)
	}
	const punctuation = "+-.() "
	if strings.Trim(address, punctuation+"0123456789") != "" {
		return address
	}
	// The last ten digits match a number written with or without its country code.
	const national = 10
	digits := strings.Map(func(r rune) rune {
		if strings.ContainsRune(punctuation, r) {
			return -1
		}
		return r
	}, address)
	return digits[max(0, len(digits)-national):]
}
