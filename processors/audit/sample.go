package audit

import (
	"context"
	"math/rand/v2"
	"time"

	"github.com/tacet-gate/tacet/events/bus"
	"github.com/tacet-gate/tacet/processors/oncall"
)

// Sample is silences picked at random, for a review that is not biased.
type Sample struct {
	// Unreviewed is how many there were to pick from, real and would-be.
	Unreviewed int `json:"unreviewed"`
	// Silences is in random order, so that stopping partway leaves a fair sample too.
	Silences []Silence `json:"silences"`
}

// Pick draws up to size of the silences since a time that have no review, each with the same chance.
func Pick(ctx context.Context, desk *oncall.Desk, since time.Time, size int) (*Sample, error) {
	reviews, err := Reviews(ctx, desk)
	if err != nil {
		return nil, err
	}
	sample := &Sample{Silences: []Silence{}}
	var ids []string
	err = scanVerdicts(ctx, desk, since, func(out *bus.Stored) {
		if _, reviewed := reviews[out.Key]; reviewed || !rulingOf(out.Output).silences() {
			return
		}
		if sample.Unreviewed++; len(ids) < size {
			ids = append(ids, out.Key)
		} else if place := rand.IntN(sample.Unreviewed); place < size {
			ids[place] = out.Key
		}
	})
	if err != nil {
		return nil, err
	}
	for _, i := range rand.Perm(len(ids)) {
		if silence, _, err := lookUp(ctx, desk, ids[i], nil); err != nil {
			return nil, err
		} else if silence != nil {
			sample.Silences = append(sample.Silences, *silence)
		}
	}
	return sample, nil
}
