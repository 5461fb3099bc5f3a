package bus

import (
	"context"
	"fmt"
	"net/http"
	"slices"
	"time"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"
	"github.com/nats-io/nats.go"
	"github.com/nats-io/nats.go/jetstream"
)

// getsAtOnce bounds a bus's reads in flight. The server has one queue for every
// client's, so a sender with a backlog could otherwise time the gate's out.
const getsAtOnce = 64

// query picks one message of a stream.
type query struct {
	Sequence uint64    `json:"seq,omitzero"`
	LastOf   string    `json:"last_by_subj,omitzero"`
	NextOf   string    `json:"next_by_subj,omitzero"` // from Sequence on, or from Since
	Since    time.Time `json:"start_time,omitzero"`
}

type storedMessage struct {
	Subject  string    `json:"subject"`
	Sequence uint64    `json:"seq"`
	Headers  []byte    `json:"hdrs"`
	Data     []byte    `json:"data"`
	Time     time.Time `json:"time"`
}

// header is nil if it cannot be read, as it is for a consumer.
func (m *storedMessage) header() nats.Header {
	header, _ := nats.DecodeHeadersMsg(m.Headers)
	return header
}

// get asks the stream's leader for a message, and gives nil if there is none.
// The client's own call fails on a malformed header, which anyone can publish
// and nobody can delete.
func (b *Bus) get(ctx context.Context, stream jetstream.Stream, q query) (*storedMessage, error) {
	select {
	case b.gets <- struct{}{}:
		defer func() { <-b.gets }()
	case <-ctx.Done():
		return nil, fmt.Errorf("read from NATS: %w", ctx.Err())
	}
	ctx, cancel := context.WithTimeout(ctx, requestTimeout)
	defer cancel()
	request, err := json.Marshal(q)
	if err != nil {
		return nil, err
	}
	reply, err := b.conn.RequestWithContext(ctx, "$JS.API.STREAM.MSG.GET."+stream.CachedInfo().Config.Name, request)
	var response struct {
		Message *storedMessage      `json:"message"`
		Error   *jetstream.APIError `json:"error"`
	}
	if err == nil {
		err = json.Unmarshal(reply.Data, &response, jsontext.AllowInvalidUTF8(true))
	}
	if err == nil && response.Error != nil && response.Error.ErrorCode != jetstream.JSErrCodeMessageNotFound {
		err = response.Error
	}
	if err != nil {
		err = b.explainDenied(err, "MSG.GET."+stream.CachedInfo().Config.Name)
		b.suspectServer(err)
		return nil, fmt.Errorf("read from NATS: %w", err)
	}
	return response.Message, nil
}

// info asks the stream's leader how it stands. Around an election a follower
// answers, with no error, from a copy that may lack anything.
func (b *Bus) info(ctx context.Context, stream jetstream.Stream, options ...jetstream.StreamInfoOpt) (*jetstream.StreamInfo, error) {
	name := stream.CachedInfo().Config.Name
	info, err := stream.Info(ctx, options...)
	if err == nil && info.Cluster != nil && !fromLeader(info.Cluster) {
		err = &jetstream.APIError{Code: http.StatusServiceUnavailable, ErrorCode: codeNoLeader, Description: "it has no leader"}
	}
	if err != nil {
		b.suspectServer(err)
		return nil, explainStream(name, err)
	}
	return info, nil
}

// fromLeader relies on a node's leaving itself out of the replicas that it lists.
func fromLeader(cluster *jetstream.ClusterInfo) bool {
	return cluster.Leader != "" && !slices.ContainsFunc(cluster.Replicas, func(peer *jetstream.PeerInfo) bool { return peer.Name == cluster.Leader })
}

// next returns the first message from a sequence on whose subject matches, or nil.
func (b *Bus) next(ctx context.Context, stream jetstream.Stream, filter string, from uint64) (*storedMessage, error) {
	return b.get(ctx, stream, query{Sequence: max(from, 1), NextOf: filter})
}

// each visits, in order, the messages whose subject matches.
func (b *Bus) each(ctx context.Context, stream jetstream.Stream, filter string, visit func(*storedMessage) error) error {
	return b.eachFrom(ctx, stream, filter, 1, visit)
}

func (b *Bus) eachFrom(ctx context.Context, stream jetstream.Stream, filter string, from uint64, visit func(*storedMessage) error) error {
	for {
		message, err := b.next(ctx, stream, filter, from)
		if message == nil {
			return err
		}
		if err := visit(message); err != nil {
			return err
		}
		from = message.Sequence + 1
	}
}

// latest returns a subject's value and its revision, or nil and zero.
func (b *Bus) latest(ctx context.Context, stream jetstream.Stream, subject string) ([]byte, uint64, error) {
	message, err := b.get(ctx, stream, query{LastOf: subject})
	if message == nil {
		return nil, 0, err
	}
	return message.Data, message.Sequence, nil
}
