package bus

import (
	"context"
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/nats-io/jwt/v2"
	"github.com/nats-io/nats-server/v2/server"
	"github.com/nats-io/nats.go"

	"github.com/tacet-gate/tacet/events"
	"github.com/tacet-gate/tacet/state/storetest"
)

const mb, gb = 1 << 20, 1 << 30

func sizesRequired(quota, perStream int64) jwt.JetStreamLimits {
	return jwt.JetStreamLimits{DiskStorage: quota, DiskMaxStreamBytes: perStream, MaxBytesRequired: true, Streams: -1, Consumer: -1}
}

func connectLimited(t *testing.T, serverStore int64, serverLimits server.JSLimitOpts, limits tiers) *nats.Conn {
	_, conn := newHost(t, limits).start(t, &server.Options{JetStreamMaxStore: serverStore, JetStreamLimits: serverLimits})
	return conn
}

// provisionSizes gives the limits of the input, output, facts and claims, or else the error.
func provisionSizes(ctx context.Context, conn *nats.Conn, layout Layout) string {
	b, err := Provision(ctx, conn, "tacet", layout)
	if err != nil {
		return err.Error()
	}
	usages, _ := b.Usage(ctx)
	var sizes []string
	for _, u := range usages {
		sizes = append(sizes, u.Limit.String())
	}
	return strings.Join(sizes, " ")
}

func TestRequiredSizesFitTheAccount(t *testing.T) {
	t.Parallel()
	for name, c := range map[string]struct {
		limits      tiers
		serverStore int64
		layout      Layout
		want        string
	}{
		"half of the quota":    {tiers{"": sizesRequired(gb, 0)}, gb, Layout{}, "62MB 310MB 62MB 77MB"},
		"a small quota":        {tiers{"": sizesRequired(10*mb, 0)}, gb, Layout{}, "1MB 5MB 1MB 1MB"},
		"a limit per stream":   {tiers{"": sizesRequired(gb, 100*mb)}, gb, Layout{}, "20MB 100MB 20MB 25MB"},
		"a tier":               {tiers{"R1": sizesRequired(gb, 0), "R3": sizesRequired(mb, 0)}, 2 * gb, Layout{}, "62MB 310MB 62MB 77MB"},
		"no quota":             {tiers{"": sizesRequired(-1, 0)}, 100 * gb, Layout{}, "1985MB 9929MB 1985MB 2482MB"},
		"a small server":       {tiers{"": sizesRequired(-1, 0)}, 700 * mb, Layout{}, "62MB 310MB 62MB 77MB"},
		"a flag":               {tiers{"": sizesRequired(gb, 0)}, gb, Layout{MaxBytes: 100 * mb}, "100MB 500MB 100MB 125MB"},
		"a flag with no quota": {tiers{"": sizesRequired(-1, 0)}, 500 * gb, Layout{MaxBytes: 20 * gb}, "20GB 100GB 20GB 25GB"},
		"flags that take most": {tiers{"": sizesRequired(gb, 0)}, gb, Layout{MaxBytes: 200 * mb, MaxOutputBytes: 734 * mb}, "200MB 734MB 40MB 50MB"},

		"flags that take all":   {tiers{"": sizesRequired(gb, 0)}, gb, Layout{MaxBytes: 512 * mb, MaxOutputBytes: 512 * mb}, "2MB too little; raise its storage quota"},
		"a flag past the limit": {tiers{"": sizesRequired(gb, 100*mb)}, gb, Layout{MaxBytes: 200 * mb}, "allows no stream as large as 200MB"},
		"no such tier":          {tiers{"R3": sizesRequired(gb, 0)}, gb, Layout{}, "give --replicas the number of one of its tiers: R3"},
	} {
		t.Run(name, func(t *testing.T) {
			conn := connectLimited(t, c.serverStore, server.JSLimitOpts{}, c.limits)
			for _, start := range []string{"first", "second"} {
				if got := provisionSizes(t.Context(), conn, c.layout); !strings.Contains(got, c.want) {
					t.Errorf("the %s start gave %q, want %q", start, got, c.want)
				}
			}
		})
	}
}

func TestAStartThatWasCutShortIsFinishedInProportion(t *testing.T) {
	t.Parallel()
	conn := connectLimited(t, gb, server.JSLimitOpts{}, tiers{"": sizesRequired(gb, 0)})
	b := provision(t, conn, "tacet")
	for _, stream := range []string{"TACET_IN", "TACET_FACTS", "TACET_SENDS"} {
		if err := b.js.DeleteStream(t.Context(), stream); err != nil {
			t.Fatal(err)
		}
	}
	if got := provisionSizes(t.Context(), conn, Layout{}); got != "62MB 310MB 62MB 77MB" {
		t.Errorf("got %s", got)
	}
}

func TestRequiredSizesAllowForReplicas(t *testing.T) {
	t.Parallel()
	for want, limits := range map[string]tiers{
		"20MB 103MB 20MB 25MB": {"": sizesRequired(gb, 0)},
		"62MB 310MB 62MB 77MB": {"R3": sizesRequired(gb, 0)},
	} {
		t.Run(want, func(t *testing.T) {
			t.Parallel()
			start := newClusterOf(t, newHost(t, limits))
			start(0)
			start(1)
			_, conn := start(2)
			storetest.Eventually(t, func() error {
				brief, cancel := context.WithTimeout(t.Context(), 2*time.Second)
				defer cancel()
				if got := provisionSizes(brief, conn, Layout{Replicas: 3}); got != want {
					return fmt.Errorf("got %s", got)
				}
				return nil
			})
			b, err := Open(t.Context(), conn, "tacet")
			if err != nil {
				t.Fatal(err)
			}
			storetest.Eventually(t, func() error {
				source, err := b.startPulling(t.Context(), b.in, 0)
				if err == nil {
					source.close()
				}
				return err
			})
		})
	}
}

func TestADurableTakesTheLowestLimit(t *testing.T) {
	t.Parallel()
	account := sizesRequired(gb, 0)
	account.MaxAckPending = 2000
	b := provision(t, connectLimited(t, gb, server.JSLimitOpts{MaxAckPending: 5000, MaxRequestBatch: 10}, tiers{"": account}), "tacet")
	d, err := b.Durable(t.Context(), "sender", events.TypeDeliver, time.Minute, func(err error) { t.Error(err) })
	if err != nil {
		t.Fatal(err)
	}
	if got := d.consumer.CachedInfo().Config.MaxAckPending; got != 2000 {
		t.Errorf("it may have %d outputs unacknowledged", got)
	}
	reading, err := d.Read(t.Context(), 128)
	if err != nil {
		t.Fatal(err)
	}
	defer reading.Close()
	if _, err := b.js.Publish(t.Context(), "tacet.out.deliver.t.k.sms", nil); err != nil {
		t.Fatal(err)
	}
	patient, cancel := context.WithTimeout(t.Context(), time.Minute)
	defer cancel()
	if _, err := reading.Next(patient); err != nil {
		t.Error(err)
	}
}
