package address

import "testing"

func TestSpellingsOfOneAddress(t *testing.T) {
	for _, c := range []struct {
		region    string
		spellings []string
	}{
		{"US", []string{"+17205550205", "7205550205", "17205550205", "(720) 555-0205", "720.555.0205", "+1 720‑555‑0205", "1-720-555-0205",
			" 720 555 0205 ", "\u202a+1 (720) 555-0205\u202c", "tel:+17205550205", "whatsapp:+17205550205", "SMS:7205550205", "+7205550205", "＋１７２０５５５０２０５"}},
		{"US", []string{"+15555550142", "5555550142", "15555550142"}},
		{"US", []string{"+447911123456", "447911123456", "00447911123456", "011 44 7911 123456", "+44 (0)7911 123456"}},
		{"gb", []string{"+447911123456", "07911 123456", "7911123456", "0044 7911 123456", "447911123456"}},
		{"DE", []string{"+4915123456789", "0151/23456789", "4915123456789"}},
		{"US", []string{"carl@mail.example", "Carl@Mail.example", "CARL@MAIL.EXAMPLE ", "Carl Weiss <carl@mail.example>", "mailto:Carl@mail.example", "carl@mail.example."}},
		{"US", []string{"jörg@bücher.example", "JÖRG@xn--bcher-kva.example", "jo\u0308rg@Bücher.example"}},
		{"US", []string{"acme:+17205550205", "acme:720-555-0205", "acme:whatsapp:+17205550205"}},
	} {
		for _, a := range c.spellings {
			for _, b := range c.spellings {
				if !Same(a, b, c.region) || Key(a) != Key(b) || Key(a) == "" {
					t.Errorf("%q (%q) and %q (%q) are not one address in %s", a, Key(a), b, Key(b), c.region)
				}
			}
		}
	}
}

func TestDifferentAddresses(t *testing.T) {
	for _, pair := range [][2]string{
		{"+17205550205", "+13035550205"},
		{"+17205550205", "5550205"},
		{"+447911123456", "07911123456"}, // not in the US
		{"+77205550205", "7205550205"},
		{"acme:+17205550205", "birch:+17205550205"},
		{"acme:carl@mail.example", "carl@mail.example"},
		{"carl@mail.example", "carl+flat@mail.example"},
		{"-7205550205", "7205550205"},
	} {
		if Same(pair[0], pair[1], DefaultRegion) {
			t.Errorf("%q and %q are taken for one address", pair[0], pair[1])
		}
	}
}

func TestWhatIsNotAnAddress(t *testing.T) {
	for _, thread := range []string{"", "t1", "Thread-ABC", "123456", "user-7205550205", "@carl", "carl@", "@carl:chat.example", ":", "tel:",
		"550e8400-e29b-41d4-a716-446655440000", "1234567890123456789"} {
		if Key(thread) != "" || Same(thread, thread, DefaultRegion) {
			t.Errorf("%q has the key %q", thread, Key(thread))
		}
	}
}

func FuzzSpellingsShareAKey(f *testing.F) {
	f.Add("+17205550205", "(720) 555-0205")
	f.Add("acme:mailto:Carl <c@b.example>", "acme:c@B.example")
	f.Fuzz(func(t *testing.T, a, b string) {
		if Same(a, b, DefaultRegion) != Same(b, a, DefaultRegion) || Same(a, b, DefaultRegion) && Key(a) != Key(b) {
			t.Errorf("%q has the key %q, and %q has %q", a, Key(a), b, Key(b))
		}
	})
}
