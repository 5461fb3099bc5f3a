//go:build unix

package storetest

import (
	"io"
	"os/exec"
	"sync"
	"syscall"
)

// StartTethered starts a program that cannot outlive the tests, even if they
// panic, time out or are killed, when no cleanup runs.
func StartTethered(cmd *exec.Cmd) error {
	guard, err := startGuard()
	if err != nil {
		return err
	}
	cmd.SysProcAttr = &syscall.SysProcAttr{Setpgid: true, Pgid: guard.group}
	return cmd.Start()
}

// guard is a shell that kills its process group once its input closes, which it does when this process ends.
type guard struct {
	group int
	input io.Closer // held, since the garbage collector would close it
}

var startGuard = sync.OnceValues(func() (guard, error) {
	// The system sends a hangup to an orphaned group that has a paused member.
	shell := exec.Command("sh", "-c", "trap '' HUP; read -r _; kill -s KILL 0")
	shell.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
	input, err := shell.StdinPipe()
	if err != nil {
		return guard{}, err
	}
	if err := shell.Start(); err != nil {
		return guard{}, err
	}
	return guard{group: shell.Process.Pid, input: input}, nil
})
