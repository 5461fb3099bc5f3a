package bus

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"strconv"
	"strings"
	"time"

	"github.com/nats-io/nats.go"
	"github.com/nats-io/nats.go/jetstream"

	"github.com/tacet-gate/tacet/events"
)

const (
	pullMessages = 2048
	pullBytes    = 2 << 20
	// pullExpiry ends a pull with a word from the server, which shows that the consumer lives.
	pullExpiry = 750 * time.Millisecond
	watchEvery = 100 * time.Millisecond
)

// puller speaks to a consumer itself. The client's iterator drops a message when
// its buffer is just full, and mistakes an event with a Status header for a word
// from the server.
type puller struct {
	bus      *Bus
	stream   jetstream.Stream
	consumer string
	inbox    *nats.Subscription
	arrivals chan *nats.Msg
	watch    *time.Ticker
	batch    int // the most that one pull may ask for

	pulls, delivered, pending, reconnects uint64
}

// delivery is a stored message, with its place.
type delivery struct {
	*nats.Msg
	at              events.Position
	number, pending uint64 // among the consumer's deliveries
}

func (b *Bus) startPulling(ctx context.Context, stream jetstream.Stream, after uint64) (*puller, error) {
	// A consumer that was placed on a dead server never answers, and the next try may do better.
	ctx, cancel := context.WithTimeout(ctx, 2*time.Second)
	defer cancel()
	consumer, err := createEphemeral(ctx, stream, jetstream.ConsumerConfig{
		Description: "tacet gate", DeliverPolicy: jetstream.DeliverByStartSequencePolicy, OptStartSeq: after + 1,
		AckPolicy: jetstream.AckNonePolicy, MemoryStorage: true, Replicas: 1, InactiveThreshold: time.Minute,
	})
	if err != nil {
		b.suspectServer(err)
		return nil, fmt.Errorf("read from NATS: %w", err)
	}
	info := consumer.CachedInfo()
	p := &puller{
		bus: b, stream: stream, consumer: info.Name, pending: info.NumPending, reconnects: b.conn.Stats().Reconnects,
		arrivals: make(chan *nats.Msg, 2*pullMessages), watch: time.NewTicker(watchEvery), batch: batchWithin(info, pullMessages),
	}
	p.inbox, err = b.conn.ChanSubscribe(b.conn.NewInbox()+".*", p.arrivals)
	return p, err
}

// createEphemeral gives a consumer its stream's replicas if the account has no tier for those that it asks for.
func createEphemeral(ctx context.Context, stream jetstream.Stream, config jetstream.ConsumerConfig) (jetstream.Consumer, error) {
	consumer, err := stream.CreateConsumer(ctx, config)
	if codeOf(err) != codeNoTier {
		return consumer, err
	}
	config.Replicas = stream.CachedInfo().Config.Replicas
	return stream.CreateConsumer(ctx, config)
}

// batchWithin keeps a pull under the server's max_request_batch, which a consumer inherits.
func batchWithin(info *jetstream.ConsumerInfo, wanted int) int {
	if most := info.Config.MaxRequestBatch; most > 0 {
		return min(wanted, most)
	}
	return wanted
}

// pull visits the next messages as they come, until it has its fill or a short time has passed.
func (p *puller) pull(ctx context.Context, visit func(*delivery) error) error {
	p.pulls++
	reply := strings.TrimSuffix(p.inbox.Subject, "*") + strconv.FormatUint(p.pulls, 10)
	room := p.byteLimit()
	request := fmt.Appendf(nil, `{"batch":%d,"max_bytes":%d,"expires":%d}`, p.batch, room, pullExpiry)
	if err := p.bus.conn.PublishRequest("$JS.API.CONSUMER.MSG.NEXT."+p.stream.CachedInfo().Config.Name+"."+p.consumer, reply, request); err != nil {
		return err
	}
	var d delivery
	// The server says nothing when a pull's messages fill its byte limit exactly.
	for left := p.batch; left > 0 && room != 0; {
		var err error
		if d.Msg, err = p.receive(ctx); err != nil {
			return err
		}
		if d.Reply == "" {
			if d.Subject == reply {
				return endOfPull(d.Header)
			}
			continue // the end of an earlier pull
		}
		if p.delivered++; !d.readPlace() || d.number != p.delivered {
			return errors.New("a message went missing")
		}
		if err := visit(&d); err != nil {
			return err
		}
		left, room = left-1, room-d.Size()
	}
	return nil
}

// byteLimit fits the largest message, or that one would never come.
func (p *puller) byteLimit() int { return max(pullBytes, 2*int(p.bus.conn.MaxPayload())) }

func (p *puller) receive(ctx context.Context) (*nats.Msg, error) {
	select {
	case message := <-p.arrivals:
		return message, nil
	default:
	}
	for silent := time.Duration(0); silent < 2*pullExpiry; silent += watchEvery {
		select {
		case message := <-p.arrivals:
			return message, nil
		case <-ctx.Done():
			return nil, ctx.Err()
		case <-p.watch.C:
			if p.bus.conn.Stats().Reconnects != p.reconnects {
				return nil, errors.New("it reconnected")
			}
		}
	}
	return nil, errors.New("its consumer has gone")
}

func endOfPull(header nats.Header) error {
	status, description := header.Get("Status"), header.Get("Description")
	if status == "408" || status == "409" && strings.Contains(description, "Exceeds MaxBytes") {
		return nil
	}
	return errors.New(cmp.Or(description, "its consumer has gone"))
}

// readPlace reads $JS.ACK.[<domain>.<account>.]<stream>.<consumer>.<attempt>.<sequence>.<number>.<time>.<pending>.
func (d *delivery) readPlace() bool {
	first := 5
	if strings.Count(d.Reply, ".") > 8 {
		first = 7
	}
	var numbers [4]uint64
	place := -first
	for token := range strings.SplitSeq(d.Reply, ".") {
		if place >= 0 && place < len(numbers) {
			var err error
			if numbers[place], err = strconv.ParseUint(token, 10, 64); err != nil {
				return false
			}
		}
		place++
	}
	d.at = events.Position{Sequence: numbers[0], StoredAt: time.Unix(0, int64(numbers[2])).UTC()}
	d.number, d.pending = numbers[1], numbers[3]
	return place >= len(numbers)
}

func (p *puller) close() {
	p.watch.Stop()
	_ = p.inbox.Unsubscribe() // fails only on a closed connection
	ctx, cancel := context.WithTimeout(context.Background(), time.Second)
	defer cancel()
	_ = p.stream.DeleteConsumer(ctx, p.consumer) // the server drops it by itself before long
}
