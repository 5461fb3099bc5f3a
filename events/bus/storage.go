package bus

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/nats-io/nats.go/jetstream"
)

// EmbeddedServer is the name of the server inside `tacet serve`, whose account's quota follows its disk.
const EmbeddedServer = "tacet-embedded"

var errNoTier = errors.New("the NATS account has no storage for streams with this many replicas")

// account is the storage of the streams' account or of their tier in it, for one copy of each stream.
type account struct {
	used, reserved   Size
	limited          bool
	quota, perStream Size // perStream is zero for no limit
	sizeRequired     bool
}

func (b *Bus) account(ctx context.Context, replicas int) (account, error) {
	info, err := b.js.AccountInfo(ctx)
	if err != nil {
		return account{}, fmt.Errorf("ask NATS about the account: %w", b.explainDenied(err, "$JS.API.INFO"))
	}
	// A tier's quota is for one copy, while an account with no tiers pays for each.
	tier, copies := info.Tier, int64(replicas)
	if len(info.Tiers) > 0 {
		var found bool
		if tier, found = info.Tiers[fmt.Sprint("R", replicas)]; !found {
			tiers := strings.Join(slices.Sorted(maps.Keys(info.Tiers)), ", ")
			return account{}, fmt.Errorf("%w (%d); give --replicas the number of one of its tiers: %s", errNoTier, replicas, tiers)
		}
		copies = 1
	}
	return account{
		used: Size(tier.Store) / Size(replicas), reserved: Size(tier.ReservedStore),
		limited: tier.Limits.MaxStore >= 0, quota: Size(tier.Limits.MaxStore / copies),
		perStream: Size(max(tier.Limits.StoreMaxStreamBytes, 0)), sizeRequired: tier.Limits.MaxBytesRequired,
	}, nil
}

// unreserved is what new streams could be given. With no quota it is enough for what is wanted, or else a guess.
func (a account) unreserved(wanted Size) Size {
	const guess = 32 << 30
	if !a.limited {
		return max(wanted, guess)
	}
	return a.quota - max(a.reserved, a.used)
}

// Room is a limit on what the bus stores, and how much of it is taken.
type Room struct {
	Name        string // such as "stream TACET_IN"
	Used, Limit Size
	Remedy      string // what to do when it fills
}

// Share is the part that is taken, and 1 or more when it is full.
func (r Room) Share() float64 { return float64(r.Used+1) / float64(r.Limit+1) }

// refuses reports whether what is left may be too little for one message.
func (r Room) refuses() bool { return r.Limit-r.Used < min(leastPayload, r.Limit/2+1) }

// Quota is the room that the streams share: the account's, or the disk's on the embedded bus. It is nil if there is no limit.
func (b *Bus) Quota(ctx context.Context) (*Room, error) {
	replicas := 1
	if b.in != nil {
		replicas = b.in.CachedInfo().Config.Replicas
	}
	account, err := b.account(ctx, replicas)
	if err != nil || !account.limited {
		return nil, err
	}
	room := &Room{Name: "the NATS account", Used: account.used, Limit: account.quota, Remedy: "raise its storage quota, or shorten the streams' retention"}
	if b.isEmbedded() {
		room.Name, room.Remedy = "the streams' room on disk", b.moreStorage()
	}
	return room, nil
}

// Rooms lists every limit that NATS tells of. With an error it gives those that it could learn.
func (b *Bus) Rooms(ctx context.Context) (rooms []Room, err error) {
	usages, usageErr := b.Usage(ctx)
	for _, u := range usages {
		if u.Limit != 0 {
			remedy := fmt.Sprintf("raise that with `nats stream edit %s --max-bytes`", u.Stream)
			rooms = append(rooms, Room{Name: "stream " + u.Stream, Used: u.Bytes, Limit: u.Limit, Remedy: remedy})
		}
	}
	quota, err := b.Quota(ctx)
	if quota != nil {
		rooms = append(rooms, *quota)
	}
	return rooms, errors.Join(usageErr, err)
}

func (b *Bus) isEmbedded() bool { return b.conn.ConnectedServerName() == EmbeddedServer }

func (b *Bus) moreStorage() string {
	if b.isEmbedded() {
		return "free space on the disk that holds --data"
	}
	return "raise the account's storage quota or the server's max_file_store"
}

// ExplainFull adds what is full, and the remedy, to a write's refusal for want
// of room, which names neither. It returns any other error as it is.
func (b *Bus) ExplainFull(ctx context.Context, err error) error {
	refusal, ok := errors.AsType[*jetstream.APIError](err)
	switch {
	case !ok:
		return err
	case refusal.ErrorCode == codeServerFull:
		return fmt.Errorf("the NATS server's storage is full; raise its max_file_store: %w", err)
	case refusal.ErrorCode != codeAccountFull && !strings.Contains(refusal.Description, "maximum bytes"):
		return err
	}
	rooms, _ := b.Rooms(ctx) // what answered is enough
	for _, room := range rooms {
		if room.refuses() {
			err = fmt.Errorf("%s is full at %s; %s: %w", room.Name, room.Limit.Rounded(), room.Remedy, err)
		}
	}
	return err
}
