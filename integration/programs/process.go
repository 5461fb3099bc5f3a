package programs

import (
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"syscall"
	"testing"

	"github.com/shirou/gopsutil/v4/process"

	"github.com/tacet-gate/tacet/state/storetest"
)

// Command prepares a program that sees the variables given, and none of the developer's own settings.
func Command(variables []string, program string, args ...string) *exec.Cmd {
	cmd := exec.Command(program, args...)
	inherited := slices.DeleteFunc(os.Environ(), func(v string) bool { return strings.HasPrefix(v, "TACET_") || strings.HasPrefix(v, "NATS_") })
	cmd.Env = slices.Concat(inherited, variables)
	return cmd
}

// Process is a server that can be stopped and started again. One goroutine may use it.
type Process struct {
	command func() *exec.Cmd
	output  *os.File
	cmd     *exec.Cmd
	exited  chan struct{}
}

// Start runs a Command in a folder of its own, until the test ends.
func Start(tb testing.TB, variables []string, program string, args ...string) *Process {
	tb.Helper()
	dir := tb.TempDir()
	output, err := os.Create(filepath.Join(dir, "output"))
	if err != nil {
		tb.Fatal(err)
	}
	tb.Cleanup(func() { output.Close() })
	p := &Process{output: output, command: func() *exec.Cmd {
		cmd := Command(variables, program, args...)
		cmd.Dir, cmd.Stdout, cmd.Stderr = dir, output, output
		return cmd
	}}
	if err := p.Start(); err != nil {
		tb.Fatal(err)
	}
	tb.Cleanup(func() {
		_ = p.Kill() // the test may have left it stopped
		<-p.exited
	})
	return p
}

// Start runs the program again, once it has exited.
func (p *Process) Start() error {
	if p.cmd != nil && !p.hasExited() {
		return errors.New(p.cmd.Path + " is still running")
	}
	cmd, exited := p.command(), make(chan struct{})
	if err := storetest.StartTethered(cmd); err != nil {
		return err
	}
	p.cmd, p.exited = cmd, exited
	go func() {
		_ = cmd.Wait() // ExitCode has the result
		close(exited)
	}()
	return nil
}

// Kill sends SIGKILL. Like the other signals, it fails if the program has exited.
func (p *Process) Kill() error { return p.signal(syscall.SIGKILL) }

// Terminate sends SIGTERM.
func (p *Process) Terminate() error { return p.signal(syscall.SIGTERM) }

// Pause sends SIGSTOP.
func (p *Process) Pause() error { return p.control((*process.Process).Suspend) }

// Resume sends SIGCONT.
func (p *Process) Resume() error { return p.control((*process.Process).Resume) }

func (p *Process) signal(s os.Signal) error {
	if err := p.cmd.Process.Signal(s); err != nil {
		return fmt.Errorf("%s: %w", p.cmd.Path, err)
	}
	return nil
}

// control is for the signals that package syscall does not name on every system.
func (p *Process) control(action func(*process.Process) error) error {
	if p.hasExited() {
		return fmt.Errorf("%s: %w", p.cmd.Path, os.ErrProcessDone)
	}
	return action(&process.Process{Pid: int32(p.cmd.Process.Pid)})
}

func (p *Process) hasExited() bool {
	select {
	case <-p.exited:
		return true
	default:
		return false
	}
}

// ExitCode is -1 for a program that a signal ended.
func (p *Process) ExitCode() (code int, exited bool) {
	if !p.hasExited() {
		return 0, false
	}
	return p.cmd.ProcessState.ExitCode(), true
}

// Output is all that the program has written, through every start.
func (p *Process) Output() string {
	text, err := os.ReadFile(p.output.Name())
	if err != nil {
		return err.Error()
	}
	return string(text)
}

// LastLines is the end of the Output.
func (p *Process) LastLines(count int) string {
	lines := slices.Collect(strings.Lines(p.Output()))
	return strings.Join(lines[max(0, len(lines)-count):], "")
}
