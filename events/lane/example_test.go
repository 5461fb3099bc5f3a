package lane_test

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"time"

	"github.com/tacet-gate/tacet/events"
	"github.com/tacet-gate/tacet/events/bus"
	"github.com/tacet-gate/tacet/events/embedded"
	"github.com/tacet-gate/tacet/events/lane"
	"github.com/tacet-gate/tacet/processors/gate"
	"github.com/tacet-gate/tacet/state/boltstore"
)

func Example() {
	url, stop := startGate()
	defer stop()
	ctx := context.Background()

	client := must(lane.Connect(lane.Config{URL: url, Name: "agent"}))
	defer client.Close()
	for n, turn := range [][2]string{{"Where do I park?", "Use the north lot."}, {"thanks!", "You're welcome!"}} {
		check(client.Publish(ctx, lane.Event{Thread: "+15555550142", Data: events.Inbound{Channel: "sms", Text: turn[0]}}))
		verdict := must(client.Submit(ctx, "+15555550142", fmt.Sprint("draft-", n), events.Draft{Kind: events.KindReply, Text: turn[1]}))
		fmt.Println(verdict.Outcome, verdict.Reason)
	}
	// Output:
	// deliver answer
	// silence closer
}

func ExampleClient_Thread() {
	url, stop := startGate()
	defer stop()
	ctx := context.Background()

	client := must(lane.Connect(lane.Config{URL: url, Name: "nurture"}))
	defer client.Close()
	sent := time.Now().Truncate(time.Second)
	check(client.Publish(ctx, lane.Event{Thread: "t1", Time: sent, Data: events.Sent{Author: events.AuthorMachine, Text: "Your tour is booked."}}))

	advice := must(client.Thread(ctx, "t1"))
	fmt.Println(advice.NeedsAnswer, advice.Said[0].Text)
	if advice.Followup.Passes == events.No {
		fmt.Println(advice.Followup.Reason, advice.Followup.From.Sub(sent))
		check(client.StaySilent(ctx, "t1", "nudge-1", events.KindFollowup, events.SilenceWait, "too soon"))
	}
	// Output:
	// no Your tour is booked.
	// too_soon 30m0s
}

func ExampleClient_NewSender() {
	url, stop := startGate()
	defer stop()
	ctx, cancel := context.WithCancel(context.Background())
	defer cancel()

	client := must(lane.Connect(lane.Config{URL: url, Name: "sms-sender"}))
	defer client.Close()
	sender := must(client.NewSender(ctx, lane.SenderConfig{
		Routes: map[string]lane.Route{"sms": {Send: func(_ context.Context, d *lane.Delivery) lane.Result {
			fmt.Println("to", d.Thread+":", d.Text) // call the provider here
			return lane.Confirmed("SM123")
		}}},
		OnReceipt: func(_ *lane.Delivery, receipt events.Receipt) {
			fmt.Println(receipt.Status, receipt.ProviderID)
			cancel()
		},
	}))
	check(client.Publish(ctx, lane.Event{Thread: "+15555550142", Data: events.Draft{Kind: events.KindNotice, Channel: "sms", Text: "Your parcel is here."}}))
	check(sender.Run(ctx))
	// Output:
	// to +15555550142: Your parcel is here.
	// confirmed SM123
}

func ExampleClient_SubmitOrYield() {
	url, stop := startGate()
	client := must(lane.Connect(lane.Config{URL: url, Name: "login"}))
	client.Close() // as good as a bus that is down
	stop()

	code := events.Draft{Kind: events.KindNotice, Essential: events.EssentialCode, Text: "Your code is 771204."}
	_, err := client.SubmitOrYield(context.Background(), "+15555550142", "code-1", code, 5*time.Second)
	if errors.Is(err, lane.ErrSendYourself) {
		fmt.Println("sending it myself")
	}
	// Output: sending it myself
}

// startGate stands in for `tacet serve`.
func startGate() (url string, stop func()) {
	dir := must(os.MkdirTemp("", "lane-example-"))
	server := must(embedded.Start(embedded.Config{Dir: dir, Listen: "127.0.0.1:0", Unsynced: true}))
	conn := must(bus.Connect(server.URL()))
	store := must(boltstore.Open(filepath.Join(dir, "state.db"), events.DefaultNamespace))
	ctx, cancel := context.WithCancel(context.Background())
	worker := gate.New(gate.Config{Bus: must(bus.Provision(ctx, conn, events.DefaultNamespace, bus.Layout{Partitions: 2})), Store: store})
	stopped := make(chan error)
	go func() { stopped <- worker.Run(ctx) }()
	for worker.Ready(ctx) != nil {
		time.Sleep(time.Millisecond)
	}
	return server.URL(), func() {
		cancel()
		check(errors.Join(<-stopped, store.Close()))
		conn.Close()
		server.Stop()
		check(os.RemoveAll(dir))
	}
}

func check(err error) {
	if err != nil {
		panic(err)
	}
}

func must[T any](value T, err error) T {
	check(err)
	return value
}
