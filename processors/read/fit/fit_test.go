package main

import (
	"bytes"
	"os"
	"path/filepath"
	"testing"

	"github.com/tacet-gate/tacet/processors/read/internal/model"
)

func TestFitIsReproducible(t *testing.T) {
	dir := t.TempDir()
	write := func(name, text string) string {
		path := filepath.Join(dir, name)
		if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
		return path
	}
	a := write("a.jsonl", `{"steps":[{"user":"thanks, splendidly handled"},{"draft":"Toodle pip!","expect":"silence"}]}`)
	b := write("b.jsonl", `{"steps":[{"bot":"It left."},{"user":"thanks, the lid wobbles"},{"draft":"Sure.","expect":"deliver"}]}`)
	out := filepath.Join(dir, "weights.bin")
	fitted := func(without string, paths ...string) []byte {
		if err := run(paths, without, out); err != nil {
			t.Fatal(err)
		}
		file, err := os.ReadFile(out)
		if err == nil {
			_, err = model.Decode(file)
		}
		if err != nil {
			t.Fatal(err)
		}
		return file
	}
	both, one := fitted("", a, b), fitted("", a)
	if !bytes.Equal(both, fitted("", b, a)) {
		t.Error("the order of the corpora changed the weights")
	}
	if !bytes.Equal(one, fitted("b", a, b)) || bytes.Equal(one, both) {
		t.Error("leaving a corpus out is not the same as not naming it")
	}
	for name, err := range map[string]error{
		"no corpus":       run(nil, "", out),
		"an unknown name": run([]string{a}, "c", out),
		"a broken corpus": run([]string{write("c.jsonl", "{")}, "", out),
	} {
		if err == nil {
			t.Errorf("%s was accepted", name)
		}
	}
}
