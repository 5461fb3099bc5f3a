package lane

import (
	"testing"

	"github.com/nats-io/nats.go/jetstream"
)

func TestARunBreaksWhenAnotherProcessIsHandedADelivery(t *testing.T) {
	var run unbrokenRun
	for _, step := range []struct {
		what                         string
		count, sequence, times, want uint64
	}{
		{"a redelivery starts none", 7, 10, 2, 0},
		{"a first delivery does", 8, 30, 1, 30},
		{"the next extends it", 9, 34, 1, 30},
		{"and so does a redelivery", 10, 12, 2, 30},
		{"one that went elsewhere starts it again", 12, 40, 1, 40},
		{"or ends it", 14, 30, 2, 0},
	} {
		run.extend(&jetstream.MsgMetadata{Sequence: jetstream.SequencePair{Consumer: step.count, Stream: step.sequence}, NumDelivered: step.times})
		if run.from != step.want {
			t.Errorf("%s: the run is from %d, want %d", step.what, run.from, step.want)
		}
	}
}
