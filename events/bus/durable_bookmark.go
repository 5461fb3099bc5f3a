package bus

import (
	"context"
	"errors"

	"github.com/go-json-experiment/json"
	"github.com/nats-io/nats.go/jetstream"
)

// bookmark is format 1 of a consumer's place, stored among the claims from just before the
// consumer is deleted until it is made again. Without it, a process that stopped in
// between would leave a name that looks new, and its backlog would never be sent.
type bookmark struct {
	Format int               `json:"format"`
	Start  uint64            `json:"start,omitzero"` // zero once it has served
	Labels map[string]string `json:"labels,omitzero"`
}

func (d *Durable) bookmarkKey() string { return "consumer-" + d.config.Durable }

// readBookmark gives the consumer that was about to be made, or nil.
func (d *Durable) readBookmark(ctx context.Context) (*jetstream.ConsumerInfo, error) {
	value, revision, err := d.bus.Claim(ctx, d.bookmarkKey())
	var mark bookmark
	switch {
	case revision == 0:
		return nil, err
	case json.Unmarshal(value, &mark) != nil || mark.Format != 1:
		return nil, errors.New("its bookmark cannot be read by this build")
	case mark.Start == 0:
		return nil, nil
	}
	return &jetstream.ConsumerInfo{Config: jetstream.ConsumerConfig{OptStartSeq: mark.Start, Metadata: mark.Labels}}, nil
}

// writeBookmark stores a start and its labels. With neither, it clears the bookmark.
func (d *Durable) writeBookmark(ctx context.Context, start uint64, labels map[string]string) error {
	value, err := json.Marshal(bookmark{Format: 1, Start: start, Labels: labels})
	if err != nil {
		return err
	}
	for stored := uint64(0); stored == 0; {
		_, revision, err := d.bus.Claim(ctx, d.bookmarkKey())
		if err != nil {
			return err
		} else if stored, err = d.bus.SwapClaim(ctx, d.bookmarkKey(), value, revision); err != nil {
			return err
		}
	}
	return nil
}
