package gate

import (
	"sync"
	"time"

	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/promauto"

	"github.com/tacet-gate/tacet/events"
	"github.com/tacet-gate/tacet/events/wire"
)

// maxLaneLabels bounds the series that publishers can create. Later lanes count as "other".
const maxLaneLabels = 100

type metrics struct {
	verdicts, attention, opinions *prometheus.CounterVec
	resends, restarts             prometheus.Counter
	lagEvents, lagSeconds         *prometheus.GaugeVec
	partitions                    prometheus.Gauge
	decision, latency             prometheus.Histogram

	mu    sync.Mutex
	lanes map[string]bool
}

func newMetrics(registry prometheus.Registerer) *metrics {
	with := promauto.With(registry)
	counter := func(name, help string, labels ...string) *prometheus.CounterVec {
		return with.NewCounterVec(prometheus.CounterOpts{Namespace: "tacet", Name: name, Help: help}, labels)
	}
	gauge := func(name, help string, labels ...string) *prometheus.GaugeVec {
		return with.NewGaugeVec(prometheus.GaugeOpts{Namespace: "tacet", Name: name, Help: help}, labels)
	}
	histogram := func(name, help string, least time.Duration) prometheus.Histogram {
		return with.NewHistogram(prometheus.HistogramOpts{
			Namespace: "tacet", Name: name, Help: help, Buckets: prometheus.ExponentialBuckets(least.Seconds(), 2, 16),
		})
	}
	m := &metrics{
		verdicts:   counter("verdicts_total", "Verdicts that this worker stored.", "lane", "verdict", "reason"),
		attention:  counter("attention_total", "Attention events that this worker stored.", "kind", "status"),
		opinions:   counter("judge_opinions_total", "What the model judge said: deliver, silence or none.", "opinion"),
		resends:    counter("resent_drafts_total", "Drafts that were published again after they had a verdict.").WithLabelValues(),
		restarts:   counter("partition_restarts_total", "Times that a partition started again from its checkpoint.").WithLabelValues(),
		lagEvents:  gauge("lag_events", "Events waiting in a partition, as of its last batch.", "partition"),
		lagSeconds: gauge("lag_seconds", "How long a partition's oldest unjudged event has waited.", "partition"),
		partitions: gauge("partitions_owned", "Partitions that this worker serves.").WithLabelValues(),
		decision:   histogram("decision_seconds", "Time that the rules took on a draft.", 4*time.Microsecond),
		latency:    histogram("verdict_latency_seconds", "Time from a draft's storing to its verdict's.", 250*time.Microsecond),
		lanes:      map[string]bool{},
	}
	// An alert on the rate of a series misses its first event unless it starts at zero.
	for _, kind := range events.AttentionKinds() {
		m.attention.WithLabelValues(string(kind), string(events.AttentionOpen))
	}
	return m
}

func (m *metrics) count(out wire.Output) {
	if a := out.Attention; a != nil {
		m.attention.WithLabelValues(string(a.Kind), string(a.Status)).Inc()
		return
	}
	v := out.Verdict
	m.verdicts.WithLabelValues(m.laneLabel(v.Draft.Source), string(out.Outcome()), string(v.Reason)).Inc()
	m.latency.Observe(time.Since(v.Input.StoredAt).Seconds())
}

func (m *metrics) laneLabel(lane string) string {
	m.mu.Lock()
	defer m.mu.Unlock()
	if !m.lanes[lane] && len(m.lanes) >= maxLaneLabels {
		return "other"
	}
	m.lanes[lane] = true
	return lane
}
