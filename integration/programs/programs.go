// Package programs builds the programs that tests need, and runs them as processes.
package programs

import (
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
	"testing"

	"github.com/tacet-gate/tacet/state/storetest"
)

// The Go packages of the two programs. go.mod gives the server's version.
const (
	NATSPackage  = "github.com/nats-io/nats-server/v2"
	TacetPackage = "github.com/tacet-gate/tacet/cmd/tacet"
)

// NATS is the path of nats-server. The tests' TestMain must call RemoveBuilt.
func NATS(tb testing.TB) string { tb.Helper(); return built(tb, buildNATS) }

// Tacet is the path of this checkout's program. The tests' TestMain must call RemoveBuilt.
func Tacet(tb testing.TB) string { tb.Helper(); return built(tb, buildTacet) }

// Installed finds a program on PATH, or skips the test.
func Installed(tb testing.TB, name string) string {
	tb.Helper()
	path, err := exec.LookPath(name)
	if err != nil {
		storetest.Skip(tb, "they need "+name+", which is not on PATH")
	}
	return path
}

// RemoveBuilt removes the programs that were built.
func RemoveBuilt() {
	if dir, err := folder(); err == nil {
		os.RemoveAll(dir)
	}
}

// Checkout returns the module's folder. It looks at the program's sources,
// because go test caches a pass by the files that the test looked at.
func Checkout() (string, error) {
	output, err := exec.Command("go", "list", "-m", "-f", "{{.Dir}}").Output()
	if err != nil {
		return "", fmt.Errorf("go list: %w", err)
	}
	module := strings.TrimSpace(string(output))
	for _, dir := range []string{"cmd", "events", "processors", "state"} {
		_ = filepath.Walk(filepath.Join(module, dir), func(path string, _ fs.FileInfo, _ error) error { _, err := os.Stat(path); return err })
	}
	return module, nil
}

var (
	folder     = sync.OnceValues(func() (string, error) { return os.MkdirTemp("", "tacet-programs-") })
	buildNATS  = sync.OnceValues(func() (string, error) { return build("nats-server", NATSPackage) })
	buildTacet = sync.OnceValues(func() (string, error) {
		if _, err := Checkout(); err != nil {
			return "", err
		}
		return build("tacet", TacetPackage)
	})
)

func build(name, pkg string) (string, error) {
	dir, err := folder()
	if err != nil {
		return "", err
	}
	path := filepath.Join(dir, name)
	if output, err := exec.Command("go", "build", "-buildvcs=false", "-ldflags", "-s -w", "-o", path, pkg).CombinedOutput(); err != nil {
		return "", fmt.Errorf("go build %s: %w: %s", pkg, err, output)
	}
	return path, nil
}

func built(tb testing.TB, build func() (string, error)) string {
	tb.Helper()
	path, err := build()
	if err != nil {
		tb.Fatal(err)
	}
	return path
}
