// Command judge prints what a real model judge makes of files of cases. It
// gives totals only, so that a held-out set can be scored without being seen.
package main

import (
	"cmp"
	"context"
	"errors"
	"flag"
	"fmt"
	"log"
	"maps"
	"math"
	"os"
	"slices"
	"time"

	"github.com/tacet-gate/tacet/events"
	"github.com/tacet-gate/tacet/events/wire"
	"github.com/tacet-gate/tacet/processors/decide"
	"github.com/tacet-gate/tacet/processors/gate"
	"github.com/tacet-gate/tacet/processors/judge"
	"github.com/tacet-gate/tacet/processors/lab"
	"github.com/tacet-gate/tacet/processors/policy"
	"github.com/tacet-gate/tacet/processors/yamlfile"
	"github.com/tacet-gate/tacet/state"
)

type totals struct{ drafts, asked, silenced, noOpinion int }

type meter struct {
	judge    gate.Judge
	expected map[events.Outcome]*totals
	seconds  []float64
}

func main() {
	log.SetFlags(0)
	url, model := flag.String("url", "", "the endpoint, up to and including /v1"), flag.String("model", "", "the model's name")
	flag.Parse()
	j, err := judge.New(judge.Config{
		URL: *url, Model: *model, Key: os.Getenv("TACET_JUDGE_KEY"),
		Budget: math.MaxInt, TokenField: "max_tokens", MaxTokens: 1024, Temperature: "0",
	})
	if err != nil || flag.NArg() == 0 {
		log.Fatal("usage: judge -url http://HOST/v1 -model NAME FILE...")
	}
	m := meter{judge: j, expected: map[events.Outcome]*totals{events.OutcomeSilence: {}, events.OutcomeDeliver: {}, "": {}}}
	// Every file is read first, so that a mistake in the last wastes no calls.
	for _, c := range readCases(flag.Args()) {
		m.play(c)
	}
	fmt.Println("              drafts  asked  would silence  no opinion")
	row := func(name string, t *totals) {
		fmt.Printf("%-12s %7d %6d %14d %11d\n", name, t.drafts, t.asked, t.silenced, t.noOpinion)
	}
	row("pointless", m.expected[events.OutcomeSilence])
	row("must deliver", m.expected[events.OutcomeDeliver])
	if n := len(m.seconds); n > 0 {
		slices.Sort(m.seconds)
		fmt.Printf("median of %d calls: %.2f s\n", n, (m.seconds[(n-1)/2]+m.seconds[n/2])/2)
	}
}

func readCases(paths []string) (cases []*lab.Case) {
	for _, path := range paths {
		file, err := os.Open(path)
		if err != nil {
			log.Fatal(err)
		}
		for c, err := range lab.Read(path, file) {
			// The mistake itself is not shown, since it may quote the case.
			if at, ok := errors.AsType[*yamlfile.Error](err); ok {
				log.Fatalf("%s:%d: not a valid case; tacet test says why", path, at.Line)
			} else if err != nil {
				log.Fatalf("%s: cannot be read; tacet test says why", path)
			}
			cases = append(cases, c)
		}
		file.Close()
	}
	return cases
}

// play keeps the thread itself, since decide.Offline does not show what is parked.
func (m *meter) play(c *lab.Case) {
	p := *cmp.Or(c.Policy, policy.Default())
	rules := map[policy.Rule]policy.Mode{}
	maps.Copy(rules, p.Rules)
	p.Rules, rules["judge"] = rules, policy.On
	controls, thread, drafted := decide.Controls{Policy: &p}, &state.Thread{}, map[string]bool{}
	feed := func(in *wire.Input) {
		for done := false; !done; {
			step := decide.Begin(thread, in, controls)
			if done = step.Done(); step.NeedsVerdict() {
				step.Apply(step.Decide(thread.Clock))
			}
		}
	}
	for i, step := range c.Steps {
		in := step.Input("case")
		in.Position.Sequence = uint64(i + 1) // how the thread points back to a person's text
		switch {
		case in.IsControl():
			controls, _ = controls.With(in)
		case in.Type != events.TypeDraft:
			feed(in)
		case !drafted[in.Key()]: // a resend gets no verdict
			drafted[in.Key()] = true
			m.expected[step.Expect].drafts++
			if feed(in); thread.Parked != nil {
				// The opinion comes at once, and later drafts follow from it.
				answer := decide.Tick("case", in.Position)
				answer.Type, answer.ID = events.TypeOpinion, "opinion-"+in.Key()
				answer.Opinion = &events.Opinion{Draft: in.ID, Verdict: m.ask(c, thread, in.Draft, m.expected[step.Expect])}
				feed(answer)
			}
		}
	}
}

func (m *meter) ask(c *lab.Case, thread *state.Thread, draft *events.Draft, t *totals) events.Outcome {
	turns := gate.RecentTurns(thread)
	if gate.FillTurns(turns, func(sequence uint64) (*events.Inbound, error) { return c.Steps[sequence-1].Input("case").Inbound, nil }) != nil {
		return ""
	}
	// Far longer than judge.wait, so that a slow machine does not change the totals.
	ctx, cancel := context.WithTimeout(context.Background(), 10*time.Minute)
	defer cancel()
	start := time.Now()
	opinion, err := m.judge.Opine(ctx, turns, cmp.Or(draft.Text, draft.HTML))
	m.seconds = append(m.seconds, time.Since(start).Seconds())
	if t.asked++; err != nil {
		t.noOpinion++
	} else if opinion.Verdict == events.OutcomeSilence {
		t.silenced++
	}
	return opinion.Verdict
}
