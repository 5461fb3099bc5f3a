package bus

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/nats-io/nats.go/jetstream"
)

// makeStreams makes those that are missing.
func (b *Bus) makeStreams(ctx context.Context, layout Layout) error {
	configs := b.configs(layout)
	var missing []jetstream.StreamConfig
	existing := map[string]Size{}
	for _, config := range configs {
		switch stream, err := b.js.Stream(ctx, config.Name); {
		case errors.Is(err, jetstream.ErrStreamNotFound):
			missing = append(missing, config)
		case err != nil:
			return explainStream(config.Name, b.explainDenied(err, config.Name))
		default:
			existing[config.Name] = limitOf(stream.CachedInfo().Config)
		}
	}
	if len(missing) == 0 {
		return nil
	}
	account, err := b.account(ctx, configs[0].Replicas)
	switch {
	case errors.Is(err, errNoTier):
		return err
	case err == nil && account.sizeRequired:
		return b.makeSized(ctx, missing, newSizing(configs, layout, existing), account)
	}
	// A login that may not ask about its account can still make streams that need no size.
	for _, config := range largestFirst(missing) {
		if _, createErr := b.js.CreateStream(ctx, config); codeOf(createErr) == codeSizeRequired && err != nil {
			return fmt.Errorf("the NATS account requires a size for each stream, and does not tell its quota (%w); allow this login $JS.API.INFO", err)
		} else if createErr != nil && !errors.Is(createErr, jetstream.ErrStreamNameAlreadyInUse) {
			return b.explainCreate(config, createErr)
		}
	}
	return nil
}

// largestFirst orders streams so that a size that cannot fit seldom leaves one behind.
func largestFirst(configs []jetstream.StreamConfig) []jetstream.StreamConfig {
	return slices.SortedStableFunc(slices.Values(configs), func(a, b jetstream.StreamConfig) int { return cmp.Compare(b.MaxBytes, a.MaxBytes) })
}

// makeSized makes streams with sizes that fit the account. The servers may have less
// room than the account's quota, and only a refusal shows it, so it then tries half.
func (b *Bus) makeSized(ctx context.Context, missing []jetstream.StreamConfig, s sizing, account account) error {
	b.chosen = map[string]Size{}
	var refusal error
	for free := account.unreserved(s.given()); ; free /= 2 {
		sizes, err := s.fit(free, account.perStream)
		if err != nil {
			return cmp.Or(refusal, err)
		}
		for i := range missing {
			missing[i].MaxBytes = int64(sizes[missing[i].Name])
		}
		if refusal = b.saveSized(ctx, missing); !lacksStorage(refusal) {
			return refusal
		}
	}
}

// saveSized makes streams, and resizes those that an earlier try made a moment ago.
func (b *Bus) saveSized(ctx context.Context, configs []jetstream.StreamConfig) error {
	for _, config := range largestFirst(configs) {
		save := b.js.CreateStream
		if b.chosen[config.Name] != 0 {
			save = b.js.UpdateStream
		}
		if _, err := save(ctx, config); err == nil {
			b.chosen[config.Name] = limitOf(config)
		} else if !errors.Is(err, jetstream.ErrStreamNameAlreadyInUse) {
			return b.explainCreate(config, err)
		}
	}
	return nil
}

// ChosenSizes gives, by stream, the limits that Provision set because the account requires them.
func (b *Bus) ChosenSizes() map[string]Size { return b.chosen }

func (b *Bus) explainCreate(config jetstream.StreamConfig, err error) error {
	switch {
	case lacksStorage(err) && config.MaxBytes <= 0:
		return fmt.Errorf("NATS has no room for stream %s (%w); %s", config.Name, err, b.moreStorage())
	case lacksStorage(err):
		return fmt.Errorf("NATS cannot set aside %s for stream %s (%w); lower --max-bytes or --max-output-bytes, or %s",
			limitOf(config), config.Name, err, b.moreStorage())
	case codeOf(err) == codeStreamTooLarge:
		return fmt.Errorf("the NATS account allows no stream as large as %s, which %s would be (%w); lower --max-bytes or --max-output-bytes",
			limitOf(config), config.Name, err)
	}
	return explainStream(config.Name, b.explainDenied(err, config.Name))
}
