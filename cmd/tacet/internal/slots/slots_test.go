package slots

import (
	"errors"
	"net/http"
	"net/http/httptest"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"
)

func TestAPoolRunsAFewAndRefusesTheRest(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		const size, callers = 2, 200
		pool, finish := New(size), make(chan struct{})
		var served, refused atomic.Int32
		read := func() {
			release, err := pool.Take(httptest.NewRecorder(), httptest.NewRequest(http.MethodGet, "/", nil))
			if errors.Is(err, ErrBusy) {
				refused.Add(1)
				return
			}
			defer release()
			served.Add(1)
			<-finish
		}
		want := func(when string, wantServed, wantRefused int32) {
			synctest.Wait()
			if served.Load() != wantServed || refused.Load() != wantRefused {
				t.Errorf("%s: %d served and %d refused, want %d and %d", when, served.Load(), refused.Load(), wantServed, wantRefused)
			}
		}
		for range callers {
			go read()
		}
		want("at once", size, callers-size-mostWaiting)
		finish <- struct{}{}
		want("after one has ended", size+1, callers-size-mostWaiting)
		time.Sleep(patience)
		want("after the wait", size+1, callers-size-1)
		close(finish)
		go read()
		want("when all have ended", size+2, callers-size-1)
	})
}
