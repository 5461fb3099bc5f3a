package integration

import (
	"context"
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"testing"
	"time"

	"github.com/nats-io/nats.go/jetstream"

	"github.com/tacet-gate/tacet/events"
	"github.com/tacet-gate/tacet/events/wire"
	"github.com/tacet-gate/tacet/processors/lab"
)

var caseFiles = flag.String("cases", "scenarios/*.yaml", "files of cases to publish through a live bus")

func TestEveryDraftOfACorpusGetsOneVerdict(t *testing.T) {
	inBothModes(t, func(r *rig) {
		began := time.Now()
		verdicts, published := r.publishCases()
		r.settle()

		consumer, err := r.js.OrderedConsumer(context.Background(), "TACET_OUT", jetstream.OrderedConsumerConfig{})
		r.must(err)
		messages, err := consumer.Messages()
		r.must(err)
		defer messages.Stop()
		for range r.stream("TACET_OUT").CachedInfo().State.Msgs {
			message, err := messages.Next()
			r.must(err)
			if o := parseOutput(r.T, "", message.Data()); o.verdict.Draft.Source != "agent" && o.Type != events.TypeAttention {
				verdicts[[3]string{o.Subject, o.verdict.Draft.Source, o.verdict.Draft.ID}]--
			}
		}
		for draft, missing := range verdicts {
			if missing != 0 && draft[1] != "agent" {
				r.Errorf("draft %q is %d verdicts short", draft, missing)
			}
		}
		r.Logf("%d events with %d drafts, in %s", published, len(verdicts), time.Since(began).Round(time.Second))
		replayed := flat(r.cli(0, "replay", "--all"))
		mustHold(r.T, replayed, "Reproduced")
		r.Log(replayed)
	})
}

// publishCases returns a one for each draft, by its thread, lane and id.
func (r *rig) publishCases() (drafts map[[3]string]int, published int) {
	const window = 200
	drafts = map[[3]string]int{}
	var acks []jetstream.PubAckFuture
	awaitAcks := func() {
		for _, ack := range acks {
			select {
			case <-ack.Ok():
			case err := <-ack.Err():
				r.Fatal(err)
			}
		}
		published, acks = published+len(acks), nil
	}
	paths, _ := filepath.Glob(*caseFiles)
	for _, path := range paths {
		file, err := os.Open(path)
		r.must(err)
		defer file.Close()
		for c, err := range lab.Read(path, file) {
			r.must(err)
			for _, step := range c.Steps {
				event := step.Event
				event.Subject, event.Time = fmt.Sprint(filepath.Base(path), ":", c.Line), time.Time{}
				body, err := wire.Encode(&event)
				r.must(err)
				ack, err := r.js.PublishAsync(events.DefaultNamespace.InSubject(event.Type, event.Subject), body)
				r.must(err)
				if acks = append(acks, ack); event.Type == events.TypeDraft {
					drafts[[3]string{event.Subject, event.Source, event.ID}] = 1
				}
			}
			if len(acks) > window {
				awaitAcks()
			}
		}
	}
	if awaitAcks(); len(drafts) == 0 {
		r.Fatalf("%s holds no drafts", *caseFiles)
	}
	return drafts, published
}
