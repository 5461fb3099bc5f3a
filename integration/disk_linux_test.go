package integration

import (
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"

	"golang.org/x/sys/unix"

	"github.com/tacet-gate/tacet/events"
	"github.com/tacet-gate/tacet/state/storetest"
)

// smallDisk mounts a file system of 64MB, in a user namespace so that it needs no root, and gives a path to it.
func smallDisk(t *testing.T) string {
	dir := t.TempDir()
	holder := exec.Command("unshare", "--map-root-user", "--mount", "sh", "-c", `mount -t tmpfs -o size=64m tmpfs "$0" && echo && read -r _`, dir)
	input, output := must(holder.StdinPipe()), must(holder.StdoutPipe())
	err := holder.Start()
	if err == nil {
		t.Cleanup(func() { _, _ = input.Close(), holder.Wait() })
		_, err = output.Read(make([]byte, 1))
	}
	if err != nil {
		storetest.SkipEvenInCI(t, "this system allows no user namespace, in which to mount a small disk")
	}
	return fmt.Sprintf("/proc/%d/root%s", holder.Process.Pid, dir)
}

func TestAFullDiskIsForeseenAndOutlasted(t *testing.T) {
	t.Parallel()
	disk := smallDisk(t)
	ballast := filepath.Join(disk, "ballast")
	if err := os.WriteFile(ballast, make([]byte, 54<<20), 0o600); err != nil {
		t.Fatal(err)
	}
	r := serveFolder(t, filepath.Join(disk, "data"), "--partitions", "4")
	mustHold(t, r.status(), "the streams' room on disk is 0% full")

	taken, refusal := r.fillBus(0)
	mustHold(t, refusal, "503", "room on disk is full", "free space on the disk that holds --data", `"stored":"no"`)
	mustHold(t, r.status(), "% full, at", "so free space on the disk")
	r.worker.await("/metrics", "tacet_storage_bytes ", "tacet_storage_limit_bytes ")

	r.must(os.Remove(ballast))
	r.expectRecovery(taken)
}

func TestADiskThatSomethingElseFillsAtOnceIsOutlasted(t *testing.T) {
	t.Parallel()
	disk := smallDisk(t)
	r := serveFolder(t, filepath.Join(disk, "data"), "--partitions", "4")
	r.publish("draft", "t0", "d0", bulky)
	ballast := filepath.Join(disk, "ballast")
	r.must(os.WriteFile(ballast, make([]byte, 58<<20), 0o600))
	r.awaitStatus(1, "no storage the disk that holds --data has only", "free of 64MB")
	r.worker.await("/metrics", "tacet_disk_free_bytes ", "tacet_disk_size_bytes 6.7")
	if err := os.WriteFile(ballast, make([]byte, 64<<20), 0o600); !errors.Is(err, syscall.ENOSPC) {
		t.Fatal(err)
	}
	taken, _ := r.fillBus(1)
	r.must(os.Remove(ballast))
	r.expectRecovery(taken)
}

// A limit on the size of files makes writes fail while the disk looks empty, as a user's quota does.
func TestAFailedWriteIsOutlasted(t *testing.T) {
	t.Parallel()
	r := startEmbedded(t)
	var before unix.Rlimit
	r.must(unix.Prlimit(r.worker.cmd.Process.Pid, unix.RLIMIT_FSIZE, nil, &before))
	r.must(unix.Prlimit(r.worker.cmd.Process.Pid, unix.RLIMIT_FSIZE, &unix.Rlimit{Cur: 1 << 20, Max: before.Max}, nil))
	taken, _ := r.fillBus(0)
	r.worker.output.await(t, "write error")
	r.must(unix.Prlimit(r.worker.cmd.Process.Pid, unix.RLIMIT_FSIZE, &before, nil))
	r.expectRecovery(taken)
}

// expectRecovery posts the refused draft again, as its lane would, and checks those before it too.
func (r *rig) expectRecovery(refused int) {
	r.Helper()
	r.eventually(func() error {
		response := r.worker.post("?wait=5s", "draft", fmt.Sprint("t", refused%10), fmt.Sprint("d", refused), bulky)
		if !strings.HasPrefix(response, "200") {
			return errors.New(response)
		}
		return nil
	})
	r.expectOneVerdictEach(refused + 1)
	r.user("new", "m", "STOP")
	r.judge("new", "after", events.KindNotice, "Rent is due.", events.ReasonOptedOut)
	r.worker.ready()
}
