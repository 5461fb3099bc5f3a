package model

import (
	"crypto/sha256"
	"encoding/json"
	"math/rand/v2"
	"os"
	"slices"
	"strings"
	"testing"
)

// paths are the portable code and, where the CPU has it, the vector code.
func paths() map[string]*weights {
	all := map[string]*weights{"portable": parse(false)}
	if hasVectors {
		all["vector"] = parse(true)
	}
	return all
}

func bagOf(w *weights, text string) Bag {
	var r run
	var bag Bag
	r.take(w, text)
	r.score(r.pieces, &bag)
	return bag.Distinct()
}

func TestInferenceMatchesTheTrainer(t *testing.T) {
	data, err := os.ReadFile("testdata/expected.jsonl")
	if err != nil || len(data) == 0 {
		t.Fatal(err)
	}
	for name, w := range paths() {
		for line := range strings.Lines(string(data)) {
			var want struct {
				Text, Earlier string
				Pieces        []piece
				Scores        scores
				Same          uint8
			}
			if err := json.Unmarshal([]byte(line), &want); err != nil {
				t.Fatal(err)
			}
			if want.Earlier != "" {
				if got := w.compare(bagOf(w, want.Earlier), bagOf(w, want.Text)); got != want.Same {
					t.Errorf("%s: %q after %q: got %d, want %d", name, want.Text, want.Earlier, got, want.Same)
				}
				continue
			}
			var r run
			if r.take(w, want.Text); !slices.Equal(r.pieces, want.Pieces) {
				t.Errorf("%s: %q: got pieces %v, want %v", name, want.Text, r.pieces, want.Pieces)
			} else if got := r.score(r.pieces, nil); got != want.Scores {
				t.Errorf("%s: %q: got %v, want %v", name, want.Text, got, want.Scores)
			}
		}
	}
}

func TestLayerIsTheSameOnEveryPath(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for round := range 200 {
		// Some rounds use only the extremes, which would saturate a narrow sum.
		draw := func(n, low int) []byte {
			values := make([]byte, n)
			for i := range values {
				values[i] = byte([]int{low + random.IntN(most+1-low), most, low + random.IntN(2)*(most-low)}[round%3])
			}
			return values
		}
		inputs, outputs := 8*(1+random.IntN(48)), 2*block
		in, rows := draw(inputs, 0), draw(inputs*outputs, 1)
		biases, multipliers, want := make([]int32, outputs), make([]int32, outputs), make([]byte, outputs)
		for out := range outputs {
			biases[out], multipliers[out] = random.Int32N(20000)-10000, 1+random.Int32N(300)
			sum := biases[out]
			for i, x := range in {
				sum += int32(x) * (int32(rows[out*inputs+i]) - zero)
			}
			want[out] = byte(min(max(sum*multipliers[out]>>shift, 0), most))
		}
		for _, vector := range []bool{false, hasVectors} {
			l := layer{inputs: inputs, weights: make([]byte, len(rows)), biases: biases, multipliers: multipliers, vector: vector}
			for out := range outputs {
				l.set(out, rows[out*inputs:][:inputs])
			}
			got := make([]byte, outputs)
			if l.apply(got, in); !slices.Equal(got, want) {
				t.Fatalf("round %d, vector %v: got %v, want %v", round, vector, got, want)
			}
		}
	}
}

func TestWeightsFile(t *testing.T) {
	if Hash() != sha256.Sum256(file[sha256.Size:]) {
		t.Error("the file does not hash to its header")
	}
	if len(file) > 16_000_000 {
		t.Errorf("the file has %d bytes, over 16 MB", len(file))
	}
}

func TestALongTextIsReadAtBothEnds(t *testing.T) {
	alarm := strings.Repeat("My father has collapsed and is not breathing. ", 8)
	thanks := strings.Repeat("Thanks so much, have a great day! ", MaxBytes/8)
	for _, text := range []string{alarm + thanks, thanks + alarm, thanks[:MaxBytes/2] + " " + alarm + thanks} {
		if r := Read(text, nil); !r.Maybe(Danger) || r.Maybe(Closes) {
			t.Errorf("with danger at byte %d: got %+v", strings.Index(text, alarm), r)
		}
	}
	if Read(thanks, nil).Maybe(Closes) {
		t.Error("a text that was not read in full was taken to need no answer")
	}
}

func FuzzSplit(f *testing.F) {
	for _, seed := range []string{"", "okkk tysm!! 🙏🏽", "好的，谢谢10点", "مَرْحَبـــا", "\xff\u200b\x00", "ﷺ İ ǅ", strings.Repeat("ab", 50)} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		var first, again run
		first.take(load(), text)
		again.take(load(), " "+text+"\n")
		if len(first.pieces) > maxPieces || slices.ContainsFunc(first.pieces, func(p piece) bool { return p >= pieceCount }) {
			t.Fatalf("%q: got %v", text, first.pieces)
		}
		if len(text) < MaxBytes-2 && !slices.Equal(first.pieces, again.pieces) {
			t.Fatalf("%q: got %v, and %v between spaces", text, first.pieces, again.pieces)
		}
		var bag Bag
		Read(text, &bag)
		Compare(bag.Distinct(), bagOf(load(), "Your order has shipped."))
	})
}

func BenchmarkRead(b *testing.B) {
	const text = "Your sofa is ready for pickup any time before six on Friday."
	for name, w := range paths() {
		b.Run(name, func(b *testing.B) {
			var r run
			for b.Loop() {
				r.take(w, text)
				r.score(r.pieces, nil)
			}
			b.ReportMetric(float64(b.Elapsed().Nanoseconds())/float64(b.N*len(r.pieces)), "ns/piece")
		})
	}
}
