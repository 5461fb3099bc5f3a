// Package address tells when two threads are spellings of one phone number or mail address.
package address

import (
	"slices"
	"strings"
	"unicode"

	"github.com/nyaruka/phonenumbers"
	"golang.org/x/net/idna"
	"golang.org/x/text/unicode/norm"
)

// DefaultRegion is where a number with no country code is taken to be.
const DefaultRegion = "US"

// IsRegion reports whether a two-letter code names a country with phone numbers.
func IsRegion(code string) bool {
	return phonenumbers.GetCountryCodeForRegion(strings.ToUpper(code)) != 0
}

// Key is equal for all spellings of an address, in any region, and for few other
// addresses. It is cheap, and empty for a thread that is not an address.
func Key(thread string) string {
	a := parse(thread)
	switch {
	case a.mail != "":
		return a.prefix + a.mail
	case a.number != "":
		return a.prefix + a.number[len(a.number)-fewestDigits:]
	}
	return ""
}

// Same reports whether two threads name one address.
func Same(one, other, region string) bool {
	a, b := parse(one), parse(other)
	if a == b || a.prefix != b.prefix || a.number == "" || b.number == "" {
		return a == b && a != address{}
	}
	region = strings.ToUpper(region)
	theirs := readings(b.number, region)
	return slices.ContainsFunc(readings(a.number, region), func(number string) bool { return slices.Contains(theirs, number) })
}

// OfRecipient names a draft's recipient as a thread, behind any prefix that the draft's own thread has.
func OfRecipient(thread, to string) string {
	if to == "" {
		return ""
	}
	prefix, _ := splitPrefix(thread)
	if own, _ := splitPrefix(to); own != "" {
		return to
	}
	return prefix + to
}

// address has a mail address or a number, or is zero.
type address struct {
	prefix string // such as "acme:", which keeps one company's threads from another's
	mail   string
	number string // digits, behind any plus sign
}

// schemes say how an address is reached, not whose it is.
var schemes = []string{"tel:", "sms:", "mms:", "rcs:", "whatsapp:", "mailto:", "email:"}

func parse(thread string) address {
	if !strings.ContainsFunc(thread, func(r rune) bool { return r == '@' || unicode.IsDigit(r) }) {
		return address{}
	}
	prefix, text := splitPrefix(thread)
	a := address{prefix: prefix}
	if open := strings.LastIndexByte(text, '<'); open >= 0 && strings.HasSuffix(text, ">") {
		text = text[open+1 : len(text)-1] // behind a display name
	}
	if a.mail, a.number = plainMail(text), plainNumber(text); a.mail == "" && a.number == "" {
		return address{}
	}
	return a
}

// splitPrefix gives both halves in lower case, and drops a scheme between them.
func splitPrefix(thread string) (prefix, rest string) {
	thread = strings.ToLower(strings.TrimFunc(norm.NFKC.String(thread), isBlank))
	cut := strings.LastIndexByte(thread, ':') + 1
	prefix = thread[:cut]
	if last := prefix[strings.LastIndexByte(prefix[:max(cut-1, 0)], ':')+1:]; slices.Contains(schemes, last) {
		prefix = strings.TrimSuffix(prefix, last)
	}
	return prefix, strings.TrimFunc(thread[cut:], isBlank)
}

func isBlank(r rune) bool { return unicode.IsSpace(r) || unicode.Is(unicode.Cf, r) }

func plainMail(text string) string {
	at := strings.LastIndexByte(text, '@')
	if at <= 0 || at == len(text)-1 {
		return ""
	}
	domain, _ := idna.Punycode.ToASCII(strings.TrimSuffix(text[at+1:], ".")) // it gives its best even with an error
	return text[:at+1] + domain
}

// The bounds on a number's digits. The most allows for a prefix such as 011.
const fewestDigits, mostDigits = 7, 18

func plainNumber(text string) string {
	if strings.HasPrefix(text, "-") { // a chat group's id
		return ""
	}
	plain, digits := make([]byte, 0, mostDigits+1), 0
	for _, r := range text {
		switch {
		case '0' <= r && r <= '9':
			plain, digits = append(plain, byte(r)), digits+1
		case r == '+' && len(plain) == 0:
			plain = append(plain, '+')
		case !isBlank(r) && !unicode.Is(unicode.Pd, r) && !strings.ContainsRune("()./", r):
			return ""
		}
	}
	if digits < fewestDigits || digits > mostDigits {
		return ""
	}
	return string(plain)
}

// readings lists the E.164 numbers that digits may be: as they are dialled in
// the region, and with the plus sign left off, as WhatsApp and spreadsheets give them.
func readings(number, region string) (numbers []string) {
	dialled, err := phonenumbers.Parse(number, region)
	if err != nil || !phonenumbers.IsPossibleNumber(dialled) {
		// A plus sign may have been put before a national number.
		if national, err := phonenumbers.Parse(strings.TrimPrefix(number, "+"), region); err == nil && phonenumbers.IsValidNumber(national) {
			numbers = append(numbers, phonenumbers.Format(national, phonenumbers.E164))
		}
	}
	if err == nil {
		numbers = append(numbers, phonenumbers.Format(dialled, phonenumbers.E164))
	}
	whole := "+" + strings.TrimPrefix(strings.TrimPrefix(number, "+"), "00")
	if abroad, err := phonenumbers.Parse(whole, ""); len(numbers) == 0 || err == nil && phonenumbers.IsPossibleNumber(abroad) {
		numbers = append(numbers, whole)
	}
	return numbers
}
