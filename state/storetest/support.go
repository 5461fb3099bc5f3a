package storetest

import (
	"fmt"
	"net"
	"os"
	"sync"
	"syscall"
	"testing"
	"time"
)

var toldOfSkip sync.Map

// Skip skips a test for want of a tool, or fails it when TACET_TEST_ALL=1.
func Skip(tb testing.TB, why string) {
	tb.Helper()
	if os.Getenv("TACET_TEST_ALL") == "1" {
		tb.Fatalf("TACET_TEST_ALL=1 allows no skip, but %s", why)
	}
	SkipEvenInCI(tb, why)
}

// SkipEvenInCI skips a test for want of what .ci/run cannot install: a Docker engine.
func SkipEvenInCI(tb testing.TB, why string) {
	tb.Helper()
	// go test hides the output of a package that passes, so tell the terminal itself.
	if _, told := toldOfSkip.LoadOrStore(why, true); !told {
		if terminal, err := os.OpenFile("/dev/tty", os.O_WRONLY, 0); err == nil {
			fmt.Fprintln(terminal, "skipping tests:", why)
			terminal.Close()
		}
	}
	tb.Skip(why)
}

// Eventually waits until check returns nil, and fails with its last error if it never does.
func Eventually(tb testing.TB, check func() error) { tb.Helper(); Within(tb, 90*time.Second, check) }

// Within is Eventually, for what may take longer.
func Within(tb testing.TB, patience time.Duration, check func() error) {
	tb.Helper()
	deadline := time.Now().Add(patience)
	for err := check(); err != nil; err = check() {
		if time.Now().After(deadline) {
			tb.Fatal("gave up waiting: ", err)
		}
		time.Sleep(10 * time.Millisecond)
	}
}

var (
	portsMu  sync.Mutex
	nextPort = 10000 + os.Getpid()%200*100
	// claims hold the same ports in UDP, which keeps other packages' tests off them.
	claims []net.PacketConn
)

// FreeAddress returns a loopback address for a server that must come back on
// the same one. It lies below the ports that the system hands out, so that
// nothing takes it while the server is down.
func FreeAddress(tb testing.TB) string {
	tb.Helper()
	portsMu.Lock()
	defer portsMu.Unlock()
	for ; nextPort < 32000; nextPort++ {
		address := fmt.Sprint("127.0.0.1:", nextPort)
		claim, err := net.ListenPacket("udp", address)
		if err != nil {
			continue
		}
		claims = append(claims, claim)
		if canListen(address) {
			nextPort++
			return address
		}
	}
	tb.Fatal("no port is free")
	return ""
}

func canListen(address string) bool {
	// A child forked meanwhile would keep the listener open until it runs its program.
	syscall.ForkLock.RLock()
	defer syscall.ForkLock.RUnlock()
	listener, err := net.Listen("tcp", address)
	return err == nil && listener.Close() == nil
}
