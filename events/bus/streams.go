package bus

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/nats-io/nats.go"
	"github.com/nats-io/nats.go/jetstream"

	"github.com/tacet-gate/tacet/events"
)

// Defaults and limits of a Layout.
const (
	DefaultPartitions = 16
	MaxPartitions     = 256
	DefaultRetention  = 30 * 24 * time.Hour

	// fenceMargin keeps a verdict for longer than its draft, which a rebuild may read again.
	fenceMargin = 7 * 24 * time.Hour
	// leastPayload fits the verdict of the largest draft, which may hold its text twice.
	leastPayload = 1 << 20

	formatKey = "tacet.format"
	format    = "1"
)

// ErrNoStreams means that no gate has run in a namespace.
var ErrNoStreams = errors.New("no gate has run here")

// Layout shapes the streams when they are first made. Zero means the default.
type Layout struct {
	Partitions int
	Retention  time.Duration
	Replicas   int
	// MaxBytes limits the input, and MaxOutputBytes the output. By default the
	// input has no limit of its own, and the output's is in proportion to it.
	// An account that requires limits gets them chosen to fit its quota.
	MaxBytes, MaxOutputBytes Size
}

// The server's error codes that the client has no names for.
const (
	codeAccountFull    jetstream.ErrorCode = 10002
	codeNoPeers        jetstream.ErrorCode = 10005
	codeNoLeader       jetstream.ErrorCode = 10008
	codeServerFull     jetstream.ErrorCode = 10023
	codeNoStorage      jetstream.ErrorCode = 10047
	codeSizeRequired   jetstream.ErrorCode = 10113
	codeStreamOffline  jetstream.ErrorCode = 10118
	codeNoTier         jetstream.ErrorCode = 10120
	codeTooManyPending jetstream.ErrorCode = 10121
	codeStreamTooLarge jetstream.ErrorCode = 10122
)

// Unsettled reports whether Provision's error is one that a cluster gives while
// it elects its leaders, or while another gate is making the same streams.
func Unsettled(err error) bool {
	return isLeaderless(err) || codeOf(err) == codeNoPeers && !lacksStorage(err) || errors.Is(err, ErrNoStreams) ||
		errors.Is(err, nats.ErrReconnectBufExceeded) || errors.Is(err, nats.ErrDisconnected)
}

// codeOf is the server's code for a refusal, and zero for any other error.
func codeOf(err error) jetstream.ErrorCode {
	if refusal, ok := errors.AsType[*jetstream.APIError](err); ok {
		return refusal.ErrorCode
	}
	return 0
}

func lacksStorage(err error) bool {
	refusal, ok := errors.AsType[*jetstream.APIError](err)
	return ok && (refusal.ErrorCode == codeNoStorage || strings.Contains(refusal.Description, "insufficient storage"))
}

// Provision opens a namespace's streams, and makes those that are missing. It
// never changes one that exists: a layout that disagrees with it is an error.
func Provision(ctx context.Context, conn *nats.Conn, namespace events.Namespace, layout Layout) (*Bus, error) {
	if err := checkServer(conn.ConnectedServerVersion(), conn.MaxPayload()); err != nil {
		return nil, err
	}
	b, err := Dial(conn, namespace)
	if err != nil {
		return nil, err
	}
	if err := b.makeStreams(ctx, layout); err != nil {
		return nil, err
	}
	if err := b.open(ctx); err != nil {
		return nil, err
	}
	b.noteLeader(b.out.CachedInfo())
	return b, cmp.Or(b.checkFence(), b.checkLayout(layout))
}

// Open opens streams that a gate has made.
func Open(ctx context.Context, conn *nats.Conn, namespace events.Namespace) (*Bus, error) {
	b, err := Dial(conn, namespace)
	if err != nil {
		return nil, err
	}
	return b, b.open(ctx)
}

func checkServer(version string, maxPayload int64) error {
	if err := checkVersion("NATS", version); err != nil {
		return err
	}
	if maxPayload < leastPayload {
		return fmt.Errorf("NATS takes messages of at most %d bytes, too few for a large draft's verdict; set max_payload to 1MB or more", maxPayload)
	}
	return nil
}

func explainStream(name string, err error) error {
	switch {
	case errors.Is(err, jetstream.ErrJetStreamNotEnabled), errors.Is(err, jetstream.ErrJetStreamNotEnabledForAccount),
		errors.Is(err, nats.ErrNoResponders):
		return errors.New("NATS has no JetStream; start nats-server with -js, or enable JetStream for this account")
	case errors.Is(err, jetstream.ErrStreamNotFound):
		return fmt.Errorf("%w: NATS has no stream %s; start `tacet serve`, or check --namespace", ErrNoStreams, name)
	}
	return fmt.Errorf("stream %s: %w", name, err)
}

func (b *Bus) subject(tail string) string { return string(b.namespace) + "." + tail }

func (b *Bus) configs(layout Layout) [4]jetstream.StreamConfig {
	retention := cmp.Or(layout.Retention, DefaultRetention)
	stream := func(name, description string, maxAge time.Duration, subjects ...string) jetstream.StreamConfig {
		return jetstream.StreamConfig{
			Name: name, Description: description, Subjects: subjects, MaxAge: maxAge,
			Storage: jetstream.FileStorage, Replicas: cmp.Or(layout.Replicas, 1),
			Discard: jetstream.DiscardNew, DenyPurge: true, DenyDelete: true,
			// The shortest window. The server's check of Nats-Msg-Id spans all
			// threads, so it would drop a draft that shares an id with another's.
			Duplicates: 100 * time.Millisecond,
			Metadata:   map[string]string{formatKey: format},
		}
	}
	in := stream(b.namespace.InStream(), "Drafts and other events for the gate", retention, b.subject("in.*.*"), b.subject("control.*"))
	in.SubjectTransform = &jetstream.SubjectTransformConfig{
		Source:      b.subject("in.*.*"),
		Destination: b.subject(fmt.Sprintf("in.{{wildcard(1)}}.{{wildcard(2)}}.{{partition(%d,2)}}", cmp.Or(layout.Partitions, DefaultPartitions))),
	}
	out := stream(b.namespace.OutStream(), "Verdicts and attention", retention+fenceMargin, b.subject("out.>"))
	in.MaxBytes, out.MaxBytes = int64(layout.MaxBytes), int64(cmp.Or(layout.MaxOutputBytes, outputFor(layout.MaxBytes, retention)))
	// These two have no limit unless the account requires one: an opt-out or a claim must always find room.
	facts := stream(strings.ToUpper(string(b.namespace))+"_FACTS", "Opt-outs, takeovers, promises and policies, kept for good", 0, b.subject("facts.>"))
	facts.MaxMsgsPerSubject = 1
	sends := stream(strings.ToUpper(string(b.namespace))+"_SENDS", "Senders' claims on deliveries", out.MaxAge, b.subject("sends.*"))
	sends.MaxMsgsPerSubject = 1
	return [4]jetstream.StreamConfig{in, out, facts, sends}
}

var partitionCount = regexp.MustCompile(`\{\{partition\((\d+),2\)\}\}$`)

func (b *Bus) open(ctx context.Context) error {
	streams := [4]*jetstream.Stream{&b.in, &b.out, &b.facts, &b.sends}
	for i, want := range b.configs(Layout{}) {
		stream, err := b.js.Stream(ctx, want.Name)
		if err != nil {
			return explainStream(want.Name, b.explainDenied(err, want.Name))
		}
		if err := checkStream(stream.CachedInfo().Config, want); err != nil {
			return fmt.Errorf("stream %s %w", want.Name, err)
		}
		*streams[i] = stream
	}
	in, out := b.in.CachedInfo().Config, b.out.CachedInfo().Config
	if in.SubjectTransform != nil {
		if match := partitionCount.FindStringSubmatch(in.SubjectTransform.Destination); match != nil {
			b.partitions, _ = strconv.Atoi(match[1])
		}
	}
	if b.partitions == 0 {
		return fmt.Errorf("stream %s has lost the subject transform that partitions it; restore it, or use another --namespace", in.Name)
	}
	if out.MaxAge != 0 && (in.MaxAge == 0 || out.MaxAge < in.MaxAge) {
		return fmt.Errorf("stream %s forgets verdicts before %s forgets their drafts, so one could be sent twice; "+
			"lengthen it with `nats stream edit %s --max-age`", out.Name, in.Name, out.Name)
	}
	return nil
}

// checkStream looks only at what the promises rest on; the rest is the operator's.
func checkStream(have, want jetstream.StreamConfig) error {
	missing := func(subject string) bool { return !slices.Contains(have.Subjects, subject) }
	switch found := have.Metadata[formatKey]; {
	case found != "" && found != format:
		return fmt.Errorf("has format %s and this build reads format %s; use a newer tacet", found, format)
	case slices.ContainsFunc(want.Subjects, missing), have.Retention != jetstream.LimitsPolicy:
		return errors.New("exists, and is not the gate's; remove it, or use another --namespace")
	case have.Discard != jetstream.DiscardNew:
		return fmt.Errorf("drops old messages when it is full; run `nats stream edit %s --discard new`", have.Name)
	}
	return nil
}

func (b *Bus) checkLayout(layout Layout) error {
	in := b.in.CachedInfo().Config
	switch {
	case layout.Partitions != 0 && layout.Partitions != b.partitions:
		return fmt.Errorf("stream %s has %d partitions, which cannot change; drop --partitions, or use another --namespace", in.Name, b.partitions)
	case layout.Retention != 0 && layout.Retention != in.MaxAge:
		return fmt.Errorf("stream %s keeps events for %s; drop --retention, or change the streams with `nats stream edit`", in.Name, in.MaxAge)
	case layout.Replicas != 0 && layout.Replicas != in.Replicas:
		return fmt.Errorf("stream %s has %d replicas; drop --replicas, or change the streams with `nats stream edit`", in.Name, in.Replicas)
	}
	return cmp.Or(checkLimit(in, layout.MaxBytes, "--max-bytes"), checkLimit(b.out.CachedInfo().Config, layout.MaxOutputBytes, "--max-output-bytes"))
}

func checkLimit(stream jetstream.StreamConfig, want Size, flag string) error {
	have, keep := "no size limit", "drop "+flag
	if limit := limitOf(stream); want == 0 || want == limit {
		return nil
	} else if limit != 0 {
		have, keep = "a limit of "+limit.String(), "give "+flag+" "+limit.String()
	}
	return fmt.Errorf("stream %s has %s; %s, and to change it run `nats stream edit %[1]s --max-bytes %[4]s` while the bus is up", stream.Name, have, keep, want)
}
