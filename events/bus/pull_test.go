package bus

import (
	"bytes"
	"testing"

	"github.com/tacet-gate/tacet/events/wire"
)

func TestAPullEndsWhenItsMessagesFillTheByteLimitExactly(t *testing.T) {
	t.Parallel()
	r, header := startFeed(t), map[string][]string{"ce-source": {"agent"}}
	store := func(size int) {
		r.must(r.bus.Store(t.Context(), wire.Message{Verb: "draft", ThreadToken: "t", Header: header, Body: bytes.Repeat([]byte("x"), size)}))
	}
	pull := func(after uint64) (total, limit int) {
		source, err := r.bus.startPulling(t.Context(), r.bus.in, after)
		r.must(err)
		defer source.close()
		r.must(source.pull(t.Context(), func(d *delivery) error {
			total += d.Size()
			return nil
		}))
		return total, source.byteLimit()
	}
	store(1)
	smallest, limit := pull(0)
	envelope := smallest - 1
	for range 5 {
		store(limit/4 - envelope)
	}
	if got, _ := pull(1); got != limit {
		t.Errorf("pulled %d bytes, want %d", got, limit)
	}
}
