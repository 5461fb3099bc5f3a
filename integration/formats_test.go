package integration

import (
	"archive/zip"
	"errors"
	"flag"
	"os"
	"path/filepath"
	"testing"

	"github.com/tacet-gate/tacet/events"
	"github.com/tacet-gate/tacet/state/storetest"
)

var writeFolder = flag.String("write-folder", "", "write this build's data folder as a fixture, such as testdata/data.v2.zip")

func serveFolder(t *testing.T, data string, args ...string) *rig {
	address := storetest.FreeAddress(t)
	r := &rig{T: t, url: "nats://" + address}
	r.worker = newWorker(t, append(args, "--data", data, "--nats-listen", address)...).start().ready()
	return r.connect()
}

// The fixtures keep events for a century, so that they hold the same whenever they are opened.
func writeFixture(t *testing.T, path string) {
	data, hook := t.TempDir(), startHook(t, nil)
	r := serveFolder(t, data, "--partitions", "4", "--retention", "36000d", "--relay", relayFile(t, route("sms", hook.URL, "")),
		"--policy", policyFile(t, "memory: {text: 36000d, idle: 36000d}\ntakeover: {staff_hold: 36000d}"))
	r.user("stopped", "m1", "STOP")
	r.cli(0, "pause", "--lane", "nurture", "--name", "desk")
	r.publish("promise", tenant, "p", `{"promise":"p1","status":"open","about":"the deposit"}`)
	r.user(tenant, "m1", "Where do I park?")
	r.judge(tenant, "d1", events.KindReply, "Use the north lot.", events.ReasonAnswer)
	r.receipts(tenant, "d1:confirmed")
	r.publish("sent", tenant, "s1", `{"author":"human","text":"Hello from the desk."}`)
	r.cli(0, "review", r.judge(tenant, "d2", events.KindReply, "Anything else?", events.ReasonHumanOwned).ID, "right", "--name", "desk")
	r.worker.drain()

	file := must(os.Create(path))
	archive := zip.NewWriter(file)
	r.must(errors.Join(archive.AddFS(os.DirFS(data)), archive.Close(), file.Close()))
}

func TestEveryVersionOfTheDataFolderOpensWhole(t *testing.T) {
	t.Parallel()
	if *writeFolder != "" {
		writeFixture(t, *writeFolder)
	}
	fixtures := must(filepath.Glob("testdata/data.v*.zip"))
	for _, path := range fixtures {
		archive, data, hook := must(zip.OpenReader(path)), t.TempDir(), startHook(t, nil)
		must(0, errors.Join(os.CopyFS(data, archive), archive.Close()))
		r := serveFolder(t, data, "--relay", relayFile(t, route("sms", hook.URL, "")))

		r.judge("stopped", "d1", events.KindNotice, "Rent is due.", events.ReasonOptedOut)
		r.judge(tenant, "d3", events.KindReply, "Hello?", events.ReasonHumanOwned)
		mustHold(t, flat(r.cli(0, "thread", tenant, "--lane", "nurture")), "the deposit", "desk paused this lane", "Use the north lot.", "confirmed")
		mustHold(t, r.cli(0, "policy", "show"), "idle: 36000d")
		mustHold(t, r.cli(0, "replay", tenant, "--json"), `"verdicts":3`, `"provider_id":"SM-d1"`)
		mustHold(t, r.cli(0, "audit", "--since", "36000d", "--json"), `"reviewed":1`)

		r.notice(tenant, "d4", "sms")
		r.receipts(tenant, "d1:confirmed d4:confirmed")
		if got := hook.got(tenant); len(got) != 1 || r.count(isGap) != 0 {
			t.Errorf("%s: the relay sent %q, with %d gaps", path, got, r.count(isGap))
		}
	}
	if len(fixtures) == 0 {
		t.Error("there is no fixture")
	}
}
