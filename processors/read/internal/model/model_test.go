package model

import "testing"

func TestDoubtAddsUp(t *testing.T) {
	idle, loud := Word{Hash: 1}, Word{Hash: 2}
	sides, err := Decode(Encode([Sides]map[Feature]int8{Draft: {idle.Identity(): 127, loud.Identity(): -127}}))
	if err != nil {
		t.Fatal(err)
	}
	m, explained := &sides[Draft], Word{Hash: 2, Phrase: 1}
	if !m.Seen(&idle) || m.Seen(&Word{Hash: 3}) || sides[Inbound].Seen(&idle) {
		t.Error("the wrong words are seen")
	}
	if !m.Idle([]Word{idle, {}, explained}, Scale) {
		t.Error("an idle word and an explained one are in doubt")
	}
	if m.Idle([]Word{idle, idle, idle, idle, loud}, Scale) {
		t.Error("idle words made up for a loud one")
	}
}

func TestDecodeRefusesDamage(t *testing.T) {
	file := Encode([Sides]map[Feature]int8{{1: 1}, {2: -2}})
	for size := range file {
		if _, err := Decode(file[:size]); err == nil {
			t.Errorf("the first %d bytes were accepted", size)
		}
	}
	if _, err := Decode(append(file, 0)); err == nil {
		t.Error("a trailing byte was accepted")
	}
}

func TestIsPast(t *testing.T) {
	for word, want := range map[string]bool{"moved": true, "relocated": true, "red": false, "speed": false, "moving": false} {
		if got := EdgesOf(word).IsPast(); got != want {
			t.Errorf("%s: got %v", word, got)
		}
	}
}
