package main

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"runtime/pprof"

	"github.com/shirou/gopsutil/v4/process"

	"github.com/tacet-gate/tacet/events/embedded"
)

// role is what a copy of this program runs as.
type role string

const (
	roleNATS     role = "nats"
	roleRelay    role = "relay"
	roleDrafts   role = "draft relay"
	roleNaive    role = "naive"
	roleTacet    role = "tacet"
	roleEmbedded role = "embedded"
)

const jobVariable = "TACET_BENCH_JOB"

type job struct {
	Role          role
	NATS, Redis   string
	Dir, Profiles string
	Synced        bool
}

// child is another process, so that its CPU and memory can be told apart.
type child struct {
	process *process.Process
	end     func() error
	exited  chan struct{}
}

func startProgram(cmd *exec.Cmd) (*child, error) {
	if err := cmd.Start(); err != nil {
		return nil, err
	}
	c := &child{process: &process.Process{Pid: int32(cmd.Process.Pid)}, end: cmd.Process.Kill, exited: make(chan struct{})}
	go func() {
		_ = cmd.Wait() // a child prints its own failure
		close(c.exited)
	}()
	return c, nil
}

// startWorker returns when the copy is about to serve. It ends when its input does.
func (j job) startWorker(as role) (*child, error) {
	j.Role = as
	self, selfErr := os.Executable()
	encoded, encodeErr := json.Marshal(j)
	cmd := exec.Command(self)
	cmd.Env, cmd.Stderr = append(os.Environ(), jobVariable+"="+string(encoded)), os.Stderr
	input, inErr := cmd.StdinPipe()
	output, outErr := cmd.StdoutPipe()
	if err := errors.Join(selfErr, encodeErr, inErr, outErr); err != nil {
		return nil, err
	}
	c, err := startProgram(cmd)
	if err != nil {
		return nil, err
	}
	c.end = input.Close
	if _, err := output.Read(make([]byte, 1)); err != nil {
		return nil, fmt.Errorf("%s did not start", as)
	}
	return c, nil
}

func (c *child) stop() {
	if c != nil {
		_ = c.end() // it may have ended already
		<-c.exited
	}
}

func (c *child) cpuMicros() float64 {
	times, err := c.process.Times()
	if err != nil {
		return 0
	}
	return (times.User + times.System) * 1e6
}

func (c *child) resident() uint64 {
	memory, err := c.process.MemoryInfo()
	if err != nil {
		return 0
	}
	return memory.RSS
}

func serveJob(encoded string) error {
	var j job
	if err := json.Unmarshal([]byte(encoded), &j); err != nil {
		return err
	}
	ctx, stop := context.WithCancel(context.Background())
	go func() {
		_, _ = io.Copy(io.Discard, os.Stdin) // any end of the input means stop
		stop()
	}()
	if j.Role == roleNATS {
		server, err := embedded.Start(embedded.Config{Dir: j.Dir, Listen: j.NATS, Unsynced: !j.Synced})
		if err != nil {
			return err
		}
		defer server.Stop()
		return j.serve(ctx, func(ctx context.Context) error { <-ctx.Done(); return nil })
	}
	design, err := j.prepare(ctx)
	if err != nil {
		return err
	}
	return j.serve(ctx, design)
}

func (j *job) serve(ctx context.Context, work func(context.Context) error) error {
	if j.Profiles != "" {
		file, err := os.Create(filepath.Join(j.Profiles, fmt.Sprintf("%s-%d.prof", j.Role, os.Getpid())))
		if err == nil {
			defer file.Close()
			err = pprof.StartCPUProfile(file)
		}
		if err != nil {
			return err
		}
		defer pprof.StopCPUProfile()
	}
	fmt.Println("ready")
	if err := work(ctx); ctx.Err() == nil {
		return err
	}
	return nil
}
