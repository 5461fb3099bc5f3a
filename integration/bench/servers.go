package main

import (
	"context"
	"errors"
	"fmt"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"time"

	"github.com/nats-io/nats.go"
	"github.com/nats-io/nats.go/jetstream"
	"github.com/redis/go-redis/v9"
	"github.com/redis/go-redis/v9/logging"

	"github.com/tacet-gate/tacet/events"
	"github.com/tacet-gate/tacet/events/bus"
)

const namespace = events.DefaultNamespace

// servers are a NATS server and a Redis, each in a process of its own, on loopback.
type servers struct {
	job                 // what each child is told
	natsProc, redisProc *child
	whole               bool
	conn                *nats.Conn
	js                  jetstream.JetStream
	bus                 *bus.Bus
	redis               *redis.Client
}

func startServers(ctx context.Context, o options) (*servers, error) {
	program, err := exec.LookPath("redis-server")
	if err != nil {
		return nil, errors.New("redis-server is not on PATH; install it, as with `apt-get install redis-server`")
	}
	s := &servers{job: job{Profiles: o.profiles}, whole: o.whole}
	var dirErr, natsErr, redisErr error
	s.Dir, dirErr = os.MkdirTemp("", "tacet-bench-")
	s.NATS, natsErr = freeAddress()
	s.Redis, redisErr = freeAddress()
	if err = errors.Join(dirErr, natsErr, redisErr); err == nil {
		err = errors.Join(s.startRedis(ctx, program), s.startNATS())
	}
	if err != nil {
		s.stop()
		return nil, err
	}
	return s, nil
}

func freeAddress() (string, error) {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		return "", err
	}
	return listener.Addr().String(), listener.Close()
}

func (s *servers) startRedis(ctx context.Context, program string) (err error) {
	logging.Disable()
	_, port, _ := net.SplitHostPort(s.Redis)
	if s.redisProc, err = startProgram(exec.Command(program, "--bind", "127.0.0.1", "--port", port, "--save", "", "--dir", s.Dir)); err != nil {
		return err
	}
	s.redis = redis.NewClient(&redis.Options{Addr: s.Redis})
	for range 500 {
		if err = s.redis.Ping(ctx).Err(); err == nil {
			return nil
		}
		time.Sleep(10 * time.Millisecond)
	}
	return fmt.Errorf("redis-server did not start: %w", err)
}

func (s *servers) startNATS() (err error) {
	if s.natsProc, err = s.startWorker(roleNATS); err != nil {
		return err
	}
	if s.conn, err = bus.Connect(s.NATS); err != nil {
		return err
	}
	s.js, err = jetstream.New(s.conn)
	return err
}

// startSyncing restarts NATS to sync each write, as the embedded server does.
func (s *servers) startSyncing() error {
	s.Synced = true
	s.conn.Close()
	s.natsProc.stop()
	return s.startNATS()
}

// empty removes all that a design stored, and the input too if asked.
func (s *servers) empty(ctx context.Context, input bool) (err error) {
	for name := range s.js.StreamNames(ctx).Name() {
		if input || name != namespace.InStream() {
			err = errors.Join(err, s.js.DeleteStream(ctx, name))
		}
	}
	if err = errors.Join(err, s.redis.FlushAll(ctx).Err(), os.RemoveAll(s.statePath())); err == nil {
		s.bus, err = bus.Provision(ctx, s.conn, namespace, bus.Layout{})
	}
	return err
}

func (j *job) statePath() string { return filepath.Join(j.Dir, "state.db") }

func (s *servers) streamState(ctx context.Context, name string) (jetstream.StreamState, error) {
	stream, err := s.js.Stream(ctx, name)
	if err != nil {
		return jetstream.StreamState{}, err
	}
	return stream.CachedInfo().State, nil
}

func (s *servers) redisMemory(ctx context.Context) float64 {
	info := s.redis.InfoMap(ctx, "memory")
	used, _ := strconv.ParseFloat(info.Item("Memory", "used_memory"), 64)
	buffers, _ := strconv.ParseFloat(info.Item("Memory", "mem_clients_normal"), 64)
	return used - buffers
}

func (s *servers) cpu(worker *child) cpuMicros {
	return cpuMicros{worker.cpuMicros(), s.natsProc.cpuMicros(), s.redisProc.cpuMicros()}
}

func (s *servers) stop() {
	s.conn.Close()
	s.natsProc.stop()
	s.redisProc.stop()
	os.RemoveAll(s.Dir)
}
