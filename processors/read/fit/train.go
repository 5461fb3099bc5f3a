package main

import (
	"cmp"
	"maps"
	"math"
	"slices"

	"github.com/tacet-gate/tacet/processors/read/internal/model"
)

// Every product that is added to goes through float64(), which forbids the
// fused multiply-add that would round differently on another CPU.

const (
	epochs       = 6
	learningRate = 0.1
	decay        = 0.002
	minSightings = 3  // of a word, for it to count as seen
	unseenOneIn  = 12 // how often a seen word is passed off as a new one
	spoilOneIn   = 2
	suspicion    = 0.1 // the share of blame that every word of a non-idle text takes
)

type parameter struct {
	weight, squares float64
	uses            int
}

type trainer struct {
	examples   []example
	idle       []*example
	seen       map[model.Feature]bool
	parameters map[model.Feature]*parameter
	frozen     bool // no new feature gets a parameter
	random     random

	// Reused between steps.
	words   []model.Word
	active  []*parameter
	ends    []int
	chances []float64
}

// fit trains on every feature, keeps those that matter most and trains again on them.
func fit(examples []example) map[model.Feature]int8 {
	t := trainer{examples: examples, seen: vocabulary(examples), parameters: map[model.Feature]*parameter{}}
	for i := range examples {
		if examples[i].idle {
			t.idle = append(t.idle, &examples[i])
		}
	}
	t.train(epochs / 2)
	t.prune()
	t.train(epochs)
	weights := map[model.Feature]int8{}
	for f, p := range t.parameters {
		if w := int8(max(-127, min(127, math.Round(p.weight*model.Scale)))); w != 0 || t.seen[f] {
			weights[f] = w
		}
	}
	return weights
}

func vocabulary(examples []example) map[model.Feature]bool {
	sightings := map[model.Feature]float64{}
	for _, e := range examples {
		for _, w := range e.words {
			if !w.IsBreak() {
				sightings[w.Identity()] += e.weight
			}
		}
	}
	seen := map[model.Feature]bool{}
	for f, n := range sightings {
		if n >= minSightings {
			seen[f] = true
		}
	}
	return seen
}

func (t *trainer) prune() {
	worth := map[model.Feature]float64{}
	for f, p := range t.parameters {
		worth[f] = math.Abs(p.weight) * math.Sqrt(math.Sqrt(float64(p.uses)))
	}
	for f := range t.seen {
		worth[f] = math.MaxFloat64
	}
	ranked := slices.SortedFunc(maps.Keys(worth), func(a, b model.Feature) int {
		return cmp.Or(cmp.Compare(worth[b], worth[a]), cmp.Compare(a, b))
	})
	t.parameters, t.frozen = map[model.Feature]*parameter{}, true
	for _, f := range ranked[:min(len(ranked), model.MaxWeights)] {
		t.parameters[f] = new(parameter)
	}
}

func (t *trainer) train(epochs int) {
	for range epochs * len(t.examples) {
		// Idle examples are few, and most of their words are explained.
		e := &t.examples[t.random.below(len(t.examples))]
		if len(t.idle) > 0 && t.random.below(4) == 0 {
			e = t.idle[t.random.below(len(t.idle))]
		}
		if !e.idle && len(t.idle) > 0 && t.random.below(spoilOneIn) == 0 {
			if words := spoil(t.words[:0], t.idle[t.random.below(len(t.idle))], e, &t.random); words != nil {
				t.words = words
				t.learn(&example{weight: 1}, t.predict())
			}
		}
		t.words = vary(t.words[:0], e, t.idle, &t.random)
		t.learn(e, t.predict())
	}
}

// predict returns the chance that every left-over word is idle.
func (t *trainer) predict() float64 {
	t.active, t.ends, t.chances = t.active[:0], t.ends[:0], t.chances[:0]
	all := 1.0
	var room [model.MaxFeatures]model.Feature
	for at := range t.words {
		if !t.words[at].IsLeftOver() {
			continue
		}
		seen := t.seen[t.words[at].Identity()] && t.random.below(unseenOneIn) > 0
		odds := 0.0
		for _, f := range model.AppendFeatures(room[:0], t.words, at, seen) {
			p := t.parameters[f]
			if p == nil && !t.frozen {
				p = new(parameter)
				t.parameters[f] = p
			}
			if p != nil {
				odds += p.weight
				t.active = append(t.active, p)
			}
		}
		chance := sigmoid(odds)
		all = float64(all * chance)
		t.ends, t.chances = append(t.ends, len(t.active)), append(t.chances, chance)
	}
	return all
}

// learn takes one AdaGrad step up the likelihood of the example's label.
func (t *trainer) learn(e *example, all float64) {
	const tiny = 1e-3
	pull := e.weight
	if !e.idle {
		pull = -e.weight * all / (1 + tiny - all)
	}
	start := 0
	for i, end := range t.ends {
		gradient := float64(pull * (1 - t.chances[i]))
		if !e.idle {
			// One word is enough to explain the label, but any of them may be all that another text has.
			gradient -= float64(e.weight * suspicion * t.chances[i] / float64(len(t.ends)))
		}
		for _, p := range t.active[start:end] {
			g := gradient - float64(decay*p.weight)
			p.squares += float64(g * g)
			p.weight += learningRate * g / math.Sqrt(p.squares+1)
			p.uses++
		}
		start = end
	}
}

// sigmoid avoids math.Exp, whose last bit depends on the CPU.
func sigmoid(x float64) float64 {
	const squarings = 12
	e := 1 - float64(max(-20, min(20, x))/(1<<squarings))
	for range squarings {
		e = float64(e * e)
	}
	return 1 / (1 + e)
}
