//go:build unix

package storetest

import (
	"errors"
	"io"
	"os"
	"os/exec"
	"syscall"
	"testing"
	"time"
)

// The test runs itself, and that copy is killed with one child running and one paused.
func TestATetheredProgramEndsWithTheTests(t *testing.T) {
	if os.Getenv("TETHER_PARENT") != "" {
		running, paused := exec.Command("sleep", "300"), exec.Command("sleep", "300")
		running.Stdout, paused.Stdout = os.Stdout, os.Stdout
		if err := errors.Join(StartTethered(running), StartTethered(paused)); err != nil {
			t.Fatal(err)
		}
		t.Fatal(paused.Process.Signal(syscall.SIGSTOP), syscall.Kill(os.Getpid(), syscall.SIGKILL))
	}
	output, input, err := os.Pipe()
	if err != nil {
		t.Fatal(err)
	}
	defer output.Close()
	parent := exec.Command(os.Args[0], "-test.run", t.Name())
	parent.Env, parent.Stdout = append(os.Environ(), "TETHER_PARENT=1"), input
	if err := parent.Run(); err == nil || err.Error() != "signal: killed" {
		t.Fatalf("the parent ended with %v, want a kill", err)
	}
	// The pipe stays open for as long as either child lives.
	if err := errors.Join(input.Close(), output.SetReadDeadline(time.Now().Add(time.Minute))); err != nil {
		t.Fatal(err)
	}
	if _, err := io.ReadAll(output); err != nil {
		t.Errorf("a child outlived its parent: %v", err)
	}
}
