package node

import (
	"context"
	"time"

	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/collectors"

	"github.com/tacet-gate/tacet/events/bus"
	"github.com/tacet-gate/tacet/processors/gate"
)

// scrapeTimeout keeps a bus that is down from failing the whole scrape.
const scrapeTimeout = 2 * time.Second

func newRegistry() *prometheus.Registry {
	registry := prometheus.NewRegistry()
	registry.MustRegister(collectors.NewGoCollector(), collectors.NewProcessCollector(collectors.ProcessCollectorOpts{}))
	return registry
}

func readiness(ready func(context.Context) error) prometheus.Collector {
	return prometheus.NewGaugeFunc(prometheus.GaugeOpts{Name: "tacet_ready", Help: "1 if /readyz says ready, else 0."}, func() float64 {
		ctx, cancel := context.WithTimeout(context.Background(), scrapeTimeout)
		defer cancel()
		if ready(ctx) != nil {
			return 0
		}
		return 1
	})
}

func describe(name, help string, labels ...string) *prometheus.Desc {
	return prometheus.NewDesc("tacet_"+name, help, labels, nil)
}

var (
	partitions      = describe("partitions", "Partitions of the input, whoever serves them.")
	streamBytes     = describe("stream_bytes", "What a stream holds.", "stream")
	streamLimit     = describe("stream_limit_bytes", "The size at which a stream refuses messages, if it has one.", "stream")
	storageBytes    = describe("storage_bytes", "What the streams' account holds, if it has a limit.")
	storageLimit    = describe("storage_limit_bytes", "The size at which every stream refuses messages: the account's quota, or the embedded bus's room on disk.")
	diskFree        = describe("disk_free_bytes", "What is free on the disk that holds the embedded bus.")
	diskSize        = describe("disk_size_bytes", "The size of the disk that holds the embedded bus.")
	streamReplicas  = describe("stream_replicas", "Copies that a stream should have.", "stream")
	currentReplicas = describe("stream_replicas_current", "Copies of a stream that are up to date.", "stream")
	senderBacklog   = describe("sender_backlog", "Outputs that a sender or an attention route has yet to settle.", "sender")
)

// busCollector asks the bus at each scrape, and leaves out what it does not answer.
type busCollector struct {
	bus  *bus.Bus
	disk func() gate.Disk
}

func (busCollector) Describe(out chan<- *prometheus.Desc) {
	for _, desc := range []*prometheus.Desc{
		partitions, streamBytes, streamLimit, storageBytes, storageLimit, diskFree, diskSize, streamReplicas, currentReplicas, senderBacklog,
	} {
		out <- desc
	}
}

func (c busCollector) Collect(out chan<- prometheus.Metric) {
	gauge := func(desc *prometheus.Desc, value float64, labels ...string) {
		out <- prometheus.MustNewConstMetric(desc, prometheus.GaugeValue, value, labels...)
	}
	ctx, cancel := context.WithTimeout(context.Background(), scrapeTimeout)
	defer cancel()
	gauge(partitions, float64(c.bus.Partitions()))
	if disk := c.disk(); disk.Size != 0 {
		gauge(diskFree, float64(disk.Free))
		gauge(diskSize, float64(disk.Size))
	}
	usages, _ := c.bus.Usage(ctx)
	for _, u := range usages {
		gauge(streamBytes, float64(u.Bytes), u.Stream)
		gauge(streamReplicas, float64(u.Replicas), u.Stream)
		gauge(currentReplicas, float64(u.Current), u.Stream)
		if u.Limit != 0 {
			gauge(streamLimit, float64(u.Limit), u.Stream)
		}
	}
	backlogs, _ := c.bus.Backlogs(ctx)
	for sender, backlog := range backlogs {
		gauge(senderBacklog, float64(backlog), sender)
	}
	if quota, _ := c.bus.Quota(ctx); quota != nil {
		gauge(storageBytes, float64(quota.Used))
		gauge(storageLimit, float64(quota.Limit))
	}
}
