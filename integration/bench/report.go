package main

import (
	"fmt"
	"io"
	"math"
	"slices"
	"text/tabwriter"
	"time"
)

type report struct {
	RatioToRelay float64 `json:"ratio_to_relay"`
	RatioToNaive float64 `json:"ratio_to_naive"`
	// RatioToDraftRelay is to a relay that drops all but the drafts, and so publishes no more than the gate.
	RatioToDraftRelay float64 `json:"ratio_to_draft_relay"`
	IdleP99ToRelay    float64 `json:"idle_p99_to_relay"`
	// TenfoldCost is the CPU that an event takes at ten times the threads, over that at -threads.
	TenfoldCost float64 `json:"tenfold_cost,omitzero"`

	Threads int `json:"threads"`
	Events  int `json:"events"`
	Drafts  int `json:"drafts"`
	Cores   int `json:"cores"`
	// CoreMicros is the rules and the state's encoding, for an event, with no servers.
	CoreMicros float64 `json:"core_us_per_event"`

	Relay      *figures `json:"relay"`
	DraftRelay *figures `json:"draft_relay"`
	Naive      *figures `json:"naive"`
	Tacet      *figures `json:"tacet"`
	Tenfold    *figures `json:"tacet_tenfold,omitzero"`
	Sizing     *sizing  `json:"sizing,omitzero"`
	Embedded   *figures `json:"tacet_embedded,omitzero"`
}

// figures are those of a design's median run.
type figures struct {
	EventsPerSecond float64   `json:"events_per_second"`
	Runs            []float64 `json:"runs"`
	Ingest          float64   `json:"ingest_per_second"` // how fast the bus stored the input, beforehand
	CPU             cpuMicros `json:"cpu_us_per_event"`
	WorkerMB        float64   `json:"worker_peak_mb"`
	RedisBytes      float64   `json:"redis_bytes_per_thread,omitzero"`
	Idle            *latency  `json:"idle,omitzero"`
	HalfLoad        *latency  `json:"half_load,omitzero"`
}

type cpuMicros struct {
	Worker float64 `json:"worker"`
	NATS   float64 `json:"nats"`
	Redis  float64 `json:"redis"`
}

func (c cpuMicros) total() float64 { return c.Worker + c.NATS + c.Redis }

type latency struct {
	Offered float64 `json:"events_per_second"`
	Drafts  int     `json:"drafts"`
	P50     float64 `json:"p50_ms"`
	P90     float64 `json:"p90_ms"`
	P99     float64 `json:"p99_ms"`
}

func percentiles(waits []time.Duration, rate float64) *latency {
	slices.Sort(waits)
	at := func(percent int) float64 { return rounded(waits[(len(waits)-1)*percent/100].Seconds() * 1000) }
	return &latency{Offered: math.Round(rate), Drafts: len(waits), P50: at(50), P90: at(90), P99: at(99)}
}

func median(runs []figures) *figures {
	var rates []float64
	var peak float64
	for _, run := range runs {
		rates, peak = append(rates, run.EventsPerSecond), max(peak, run.WorkerMB)
	}
	middle := runs[slices.Index(rates, slices.Sorted(slices.Values(rates))[len(rates)/2])]
	middle.Runs, middle.WorkerMB = rates, peak
	return &middle
}

func rounded(value float64) float64 { return math.Round(value*1000) / 1000 }

func (r *report) print(w io.Writer) error {
	fmt.Fprintf(w, "%d events, %d of them drafts, over %d threads, on %d cores\n\n", r.Events, r.Drafts, r.Threads, r.Cores)
	table := tabwriter.NewWriter(w, 0, 0, 2, ' ', 0)
	fmt.Fprintln(table, "\tevents/s\tCPU µs: worker+NATS+Redis\tworker MB\tRedis B/thread\tidle p50/p99 ms\thalf load p50/p99 ms")
	names := []string{"bare relay", "relay of drafts alone", "usual design", "Tacet", "Tacet, 10× threads", "Tacet, embedded"}
	for i, f := range []*figures{r.Relay, r.DraftRelay, r.Naive, r.Tacet, r.Tenfold, r.Embedded} {
		if f != nil {
			fmt.Fprintf(table, "%s\t%.0f\t%.1f + %.1f + %.1f\t%.0f\t%.0f\t%s\t%s\n", names[i],
				f.EventsPerSecond, f.CPU.Worker, f.CPU.NATS, f.CPU.Redis, f.WorkerMB, f.RedisBytes, f.Idle, f.HalfLoad)
		}
	}
	if err := table.Flush(); err != nil {
		return err
	}
	_, err := fmt.Fprintf(w, "\nTacet runs at %.2f of the relay, %.2f of the relay of drafts alone, and %.2f times the usual design.\n"+
		"Its idle p99 is %.2f times the relay's. The core and state encoding take %.1f µs an event.\n",
		r.RatioToRelay, r.RatioToDraftRelay, r.RatioToNaive, r.IdleP99ToRelay, r.CoreMicros)
	if s := r.Sizing; s != nil {
		_, err = fmt.Fprintf(w, "The streams hold %d bytes for an input and %d for an output. A rebuild takes %.0f events a second.\n", s.InputBytes, s.OutputBytes, s.Rebuilt)
	}
	if r.Tenfold != nil {
		_, err = fmt.Fprintf(w, "At ten times the threads an event costs %.2f times the CPU.\n", r.TenfoldCost)
	}
	return err
}

func (l *latency) String() string {
	if l == nil {
		return "-"
	}
	return fmt.Sprintf("%.2f / %.2f", l.P50, l.P99)
}
