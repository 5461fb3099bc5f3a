package bus

import (
	"context"
	"errors"

	"github.com/tacet-gate/tacet/events/wire"
)

// AsJudged returns a draft under the name that it has a verdict for, so that it gets no second one.
// Version 1 of the output holds verdicts whose keys were made with the quotes of a ce- header.
func (b *Bus) AsJudged(ctx context.Context, in *wire.Input) (*wire.Input, error) {
	if in.Literal == nil || in.Literal.Key() == in.Key() {
		return in, nil
	}
	for _, reading := range []*wire.Input{in, in.Literal} {
		_, exists, err := b.Verdict(ctx, reading.Thread, reading.Key())
		if exists {
			return reading, nil
		} else if err != nil && !errors.Is(err, ErrForeign) {
			return in, err
		}
	}
	return in, nil
}
