// Package oncall is what a person on call does with the bus: read a thread and
// decide it again, look into the ledger and the attention queue, and step in.
// The commands and the console share it.
package oncall

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode"

	"github.com/tacet-gate/tacet/events"
	"github.com/tacet-gate/tacet/events/bus"
	"github.com/tacet-gate/tacet/events/wire"
	"github.com/tacet-gate/tacet/processors/attention"
	"github.com/tacet-gate/tacet/processors/gate"
)

var (
	// ErrNotFound is a thread or an id that the bus does not hold.
	ErrNotFound = errors.New("not found")
	// ErrRefused is an action that must not be taken. Nothing was published.
	ErrRefused = errors.New("refused")
)

// Desk works on one bus.
type Desk struct {
	Bus *bus.Bus
	// Progress, if set, is told how far a long read has come.
	Progress func(done, left uint64)
}

// FindThread returns the thread that a person means by what they wrote: as it
// is, copied from a subject, in other letter case, or a phone number with its
// punctuation. With no such thread on the bus it returns the text and false.
func (d *Desk) FindThread(ctx context.Context, written string) (thread string, known bool, err error) {
	if err := gate.CheckThread(written); err != nil {
		return "", false, fmt.Errorf("%w: %w", ErrRefused, err)
	}
	var found []string
	for i, candidate := range spellings(written) {
		known, err := d.knows(ctx, candidate)
		if err != nil || known && i == 0 {
			return candidate, known, err
		} else if known {
			found = append(found, candidate)
		}
	}
	if len(found) > 1 {
		return "", false, fmt.Errorf("%w: %q may be any of the threads %q; name one", ErrRefused, written, found)
	}
	return append(found, written)[0], len(found) == 1, nil
}

// knows counts an open item too, which outlives the thread's events.
func (d *Desk) knows(ctx context.Context, thread string) (bool, error) {
	if known, err := d.Bus.Knows(ctx, thread); known || err != nil {
		return known, err
	}
	return attention.Keeps(ctx, d.Bus, thread)
}

func spellings(written string) []string {
	plain := strings.TrimFunc(written, func(r rune) bool { return unicode.IsSpace(r) || unicode.Is(unicode.Cf, r) })
	if unescaped, err := events.UnescapeThread(plain); err == nil {
		plain = unescaped
	}
	all := []string{written, plain, strings.ToLower(plain)}
	if open := strings.LastIndexByte(plain, '<'); open >= 0 && strings.HasSuffix(plain, ">") {
		address := plain[open+1 : len(plain)-1]
		all = append(all, address, strings.ToLower(address))
	}
	digits := strings.Map(func(r rune) rune {
		if unicode.IsSpace(r) || unicode.Is(unicode.Pd, r) || strings.ContainsRune("+().", r) {
			return -1
		}
		return r
	}, strings.TrimPrefix(plain, "tel:"))
	if len(digits) >= 7 && strings.Trim(digits, "0123456789") == "" {
		all = append(all, digits, "+"+digits, "+"+strings.TrimPrefix(digits, "00"), "+1"+digits, "whatsapp:+"+digits)
	}
	var distinct []string
	for _, spelling := range all {
		if gate.CheckThread(spelling) == nil && !slices.Contains(distinct, spelling) {
			distinct = append(distinct, spelling)
		}
	}
	return distinct
}

// FindVerdict returns a verdict by its id, or by its draft's if only one draft has that.
func (d *Desk) FindVerdict(ctx context.Context, id string) (*bus.Stored, error) {
	id = strings.TrimSpace(id)
	if key := strings.ToLower(id); gate.CheckKey(key) == nil {
		if stored, err := d.Bus.Output(ctx, key); err != nil || stored != nil && stored.Verdict != nil {
			return stored, err
		} else if stored != nil {
			return nil, fmt.Errorf("%w: %s is an attention event on the thread %q, not a verdict", ErrNotFound, key, stored.Thread)
		}
	}
	const shortestPrefix, mostListed = 8, 5
	var found []*bus.Stored
	err := d.Bus.ScanOutputs(ctx, bus.Scan{Progress: d.Progress}, func(s *bus.Stored) error {
		if s.Verdict != nil && (s.Verdict.Draft.ID == id || len(id) >= shortestPrefix && strings.HasPrefix(s.Key, id)) {
			if found = append(found, s); len(found) == mostListed {
				return bus.ErrStop
			}
		}
		return nil
	})
	switch {
	case err != nil:
		return nil, err
	case len(found) == 0:
		return nil, fmt.Errorf("%w: no verdict or draft has the id %q; `tacet ledger` and `tacet replay` show ids", ErrNotFound, id)
	case len(found) == 1:
		return found[0], nil
	}
	choices := make([]string, len(found))
	for i, s := range found {
		choices[i] = fmt.Sprintf("%s (thread %q)", s.Key, s.Thread)
	}
	return nil, fmt.Errorf("%w: several drafts have the id %q; use a verdict's id, such as %s", ErrRefused, id, strings.Join(choices, ", "))
}

// Record is a verdict with its name.
type Record struct {
	ID      string         `json:"id"`
	Thread  string         `json:"thread"`
	Outcome events.Outcome `json:"outcome"`
	*events.Verdict
}

// RecordOf names a verdict that the gate published.
func RecordOf(out wire.Output) Record {
	return Record{ID: out.Key, Thread: out.Thread, Outcome: out.Outcome(), Verdict: out.Verdict}
}

// Output is the record as the gate published it.
func (r Record) Output() wire.Output {
	out := wire.Output{Type: events.TypeSilence, Key: r.ID, Thread: r.Thread, Time: r.DecidedAt, Verdict: r.Verdict}
	if r.Outcome == events.OutcomeDeliver {
		out.Type = events.TypeDeliver
	}
	return out
}
