package storetest

import (
	"cmp"
	"context"
	"fmt"
	"net/netip"
	"os"
	"os/exec"
	"strconv"
	"sync"
	"testing"
	"time"

	"github.com/moby/moby/api/types/container"
	"github.com/moby/moby/api/types/network"
	"github.com/redis/go-redis/v9"
	"github.com/redis/go-redis/v9/logging"
	"github.com/testcontainers/testcontainers-go"
)

// Redis is a real server on loopback that keeps its data through a Stop.
type Redis struct {
	URL    string
	Client *redis.Client

	tb          testing.TB
	start, stop func() error
}

// StartRedis runs redis-server from PATH, or else a container. With neither it skips the test.
func StartRedis(tb testing.TB, flags ...string) *Redis {
	tb.Helper()
	quietClient()
	address := netip.MustParseAddrPort(FreeAddress(tb))
	r := &Redis{
		tb: tb, URL: "redis://" + address.String(),
		Client: redis.NewClient(&redis.Options{Addr: address.String(), MaxRetries: -1, DialerRetries: 1}),
	}
	flags = append([]string{"--save", "", "--appendonly", "yes"}, flags...)
	if program, err := exec.LookPath("redis-server"); err == nil {
		r.useProcess(program, append(flags, "--bind", "127.0.0.1", "--port", strconv.Itoa(int(address.Port())), "--dir", tb.TempDir()))
	} else if err := containersWork(); err != nil {
		Skip(tb, "they need a real Redis: redis-server is not on PATH, and no container would start ("+err.Error()+")")
	} else if err := r.useContainer(address, flags); err != nil {
		tb.Fatal(err)
	}
	tb.Cleanup(func() { r.Client.Close() })
	r.Start()
	return r
}

// quietClient stops go-redis from logging each dial to a server that is starting.
var quietClient = sync.OnceFunc(logging.Disable)

// Start starts the server again, and waits until it answers.
func (r *Redis) Start() {
	r.tb.Helper()
	if err := r.start(); err != nil {
		r.tb.Fatal(err)
	}
	Eventually(r.tb, func() error {
		if err := r.Client.DBSize(context.Background()).Err(); !redis.IsAuthError(err) {
			return err
		}
		return nil
	})
}

// Stop kills the server.
func (r *Redis) Stop() {
	r.tb.Helper()
	if err := r.stop(); err != nil {
		r.tb.Fatal(err)
	}
}

func (r *Redis) useProcess(program string, flags []string) {
	var process *exec.Cmd
	r.start = func() error {
		process = exec.Command(program, flags...)
		return StartTethered(process)
	}
	r.stop = func() error {
		err := process.Process.Kill()
		_ = process.Wait() // it reports the kill
		return err
	}
	r.tb.Cleanup(func() { _ = r.stop() }) // the test may have left it stopped
}

func redisImage() string { return cmp.Or(os.Getenv("TACET_TEST_REDIS_IMAGE"), "redis:7") }

// containersWork tries once, so that a machine with no Docker or no registry skips quickly.
var containersWork = sync.OnceValue(func() (err error) {
	defer func() {
		if cause := recover(); cause != nil { // testcontainers panics when it finds no Docker
			err = fmt.Errorf("%v", cause)
		}
	}()
	ctx, cancel := context.WithTimeout(context.Background(), time.Minute)
	defer cancel()
	made, err := testcontainers.Run(ctx, redisImage(), testcontainers.WithNoStart(), testcontainers.WithCmd("redis-server"))
	return cmp.Or(err, testcontainers.TerminateContainer(made))
})

func (r *Redis) useContainer(address netip.AddrPort, flags []string) error {
	const port = "6379/tcp"
	ctx := context.Background()
	server, err := testcontainers.Run(ctx, redisImage(),
		testcontainers.WithNoStart(),
		testcontainers.WithCmd(append([]string{"redis-server", "--protected-mode", "no"}, flags...)...),
		testcontainers.WithExposedPorts(port),
		testcontainers.WithHostConfigModifier(func(host *container.HostConfig) {
			host.PortBindings = network.PortMap{
				network.MustParsePort(port): {{HostIP: address.Addr(), HostPort: strconv.Itoa(int(address.Port()))}},
			}
		}))
	testcontainers.CleanupContainer(r.tb, server)
	r.start = func() error { return server.Start(ctx) }
	r.stop = func() error { return server.Stop(ctx, new(time.Duration(0))) }
	return err
}
