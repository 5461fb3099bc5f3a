package api

import (
	"context"
	"errors"
	"sync"
	"sync/atomic"
	"testing"
	"testing/synctest"
)

func TestManyProbesShareFewChecks(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var calls atomic.Int32
		var trouble error
		s := &sharedCheck{check: func(context.Context) error { calls.Add(1); return trouble }}
		var probes sync.WaitGroup
		for range 1000 {
			probes.Go(func() { _ = s.result(t.Context()) })
		}
		probes.Wait()
		if n := calls.Load(); n > 2 {
			t.Errorf("1000 probes made %d checks", n)
		}
		trouble = errors.New("down")
		if s.result(t.Context()) == nil {
			t.Error("a probe got the result of an earlier check")
		}
	})
}
