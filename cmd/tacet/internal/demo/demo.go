// Package demo plays example conversations through a running gate.
package demo

import (
	"bytes"
	"context"
	_ "embed"
	"encoding/json"
	"fmt"
	"io"
	"os"
	"os/exec"
	"strings"
	"time"

	"github.com/nats-io/nats.go"

	"github.com/tacet-gate/tacet/cmd/tacet/internal/node"
	"github.com/tacet-gate/tacet/cmd/tacet/internal/transcript"
	"github.com/tacet-gate/tacet/events"
	"github.com/tacet-gate/tacet/events/bus"
	"github.com/tacet-gate/tacet/events/wire"
	"github.com/tacet-gate/tacet/processors/gate"
	"github.com/tacet-gate/tacet/processors/lab"
)

//go:embed leasing.yaml
var leasing []byte

const leasingThread = "+15555550142"

type player struct {
	node    *node.Node
	out     io.Writer
	printer *transcript.Printer

	lastOutput                uint64
	published                 int
	delivered, withheld, told int
}

// Play publishes each event to the bus, and prints what it reads back from it.
func Play(ctx context.Context, n *node.Node, out io.Writer) error {
	p := &player{node: n, out: out, printer: transcript.NewPrinter(out)}
	if err := p.playLeasing(ctx); err != nil {
		return err
	}
	for _, d := range duels {
		fmt.Fprintln(out)
		if err := p.playDuel(ctx, d); err != nil {
			return err
		}
	}
	p.invite()
	return nil
}

func (p *player) playLeasing(ctx context.Context) error {
	for c, err := range lab.Read("leasing.yaml", bytes.NewReader(leasing)) {
		if err != nil {
			return err
		}
		p.printer.Heading(c.Name + " (thread " + leasingThread + ")")
		for _, step := range c.Steps {
			event := step.Event
			event.Subject, event.Time = leasingThread, time.Time{}
			if event.Type != events.TypeDraft {
				event.Source = "inbox"
			}
			if _, err := p.play(ctx, &event); err != nil {
				return err
			}
		}
	}
	return nil
}

// play reports whether the event was a draft that was delivered.
func (p *player) play(ctx context.Context, event *events.Event[json.RawMessage]) (delivered bool, err error) {
	p.published++
	event.ID = fmt.Sprint("demo-", p.published)
	if err := bus.Publish(ctx, p.node.Bus, event); err != nil {
		return false, err
	}
	if err := gate.Await(ctx, p.node.Bus, p.node.Store, event.Subject); err != nil {
		return false, err
	}
	var outputs []wire.Output
	p.lastOutput, err = p.node.Bus.ReadOutputs(ctx, p.lastOutput, func(out wire.Output) {
		if out.Thread != event.Subject {
			return
		}
		switch outputs = append(outputs, out); {
		case out.Delivers():
			p.delivered, delivered = p.delivered+1, true
		case out.Verdict != nil:
			p.withheld++
		case out.Attention.Status == events.AttentionOpen:
			p.told++
		}
	})
	p.printer.Turn((&lab.Step{Event: *event}).Input(event.Subject), outputs)
	return delivered, err
}

func (p *player) invite() {
	cli := "nats"
	if _, err := exec.LookPath(cli); err != nil {
		cli = "go run github.com/nats-io/natscli/nats@v0.5.0"
	}
	ns, where := p.node.Bus.Namespace(), ""
	if p.node.NATSURL != nats.DefaultURL {
		cli, where = cli+" -s "+p.node.NATSURL, " --nats "+p.node.NATSURL
	}
	if ns != events.DefaultNamespace {
		where += " --namespace " + string(ns)
	}
	fmt.Fprintln(p.out)
	p.printer.Heading(fmt.Sprintf("%d drafts: %d delivered, %d withheld. The team was told %d times.",
		p.delivered+p.withheld, p.delivered, p.withheld, p.told))
	fmt.Fprintf(p.out, `
The gate is still serving, with its console at %[1]s
In another terminal, ask why the first person's last question got no answer:

  %[2]s replay %[3]s

Or read the silence ledger with the stock NATS CLI:

  %[4]s sub --stream %[5]s --all '%[6]s.out.silence.>'

Ctrl-C stops the demo and deletes its data.
`, p.node.HTTPURL(), program(), leasingThread+where, cli, ns.OutStream(), ns)
}

// program is how the user starts tacet, which after `go run` is not by a name on their PATH.
func program() string {
	if strings.Contains(os.Args[0], "go-build") {
		return "go run ./cmd/tacet"
	}
	return os.Args[0]
}
