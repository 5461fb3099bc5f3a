package integration

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"runtime/debug"
	"slices"
	"strings"
	"sync"
	"syscall"
	"testing"

	"github.com/tacet-gate/tacet/state/storetest"
)

var binDir string

func TestMain(m *testing.M) {
	var err error
	if binDir, err = os.MkdirTemp("", "tacet-bin-"); err != nil {
		panic(err)
	}
	defer os.RemoveAll(binDir)
	m.Run()
}

var build = sync.OnceValue(func() error {
	// go test caches a pass by the files that the test looked at, so look at the sources.
	for _, dir := range []string{"cmd", "events", "processors", "state"} {
		_ = filepath.Walk("../"+dir, func(path string, _ fs.FileInfo, _ error) error { _, err := os.Stat(path); return err })
	}
	args := []string{"build", "-o", binDir}
	if info, _ := debug.ReadBuildInfo(); slices.Contains(info.Settings, debug.BuildSetting{Key: "-race", Value: "true"}) {
		args = append(args, "-race")
	}
	if output, err := exec.Command("go", append(args, "../cmd/tacet")...).CombinedOutput(); err != nil {
		return fmt.Errorf("%w: %s", err, output)
	}
	return nil
})

// tacet prepares a command that sees none of the developer's own settings.
func tacet(t *testing.T, args ...string) *exec.Cmd {
	t.Helper()
	if err := build(); err != nil {
		t.Fatal(err)
	}
	cmd := exec.Command(filepath.Join(binDir, "tacet"), args...)
	cmd.Dir = t.TempDir()
	cmd.Env = slices.DeleteFunc(os.Environ(), func(v string) bool { return strings.HasPrefix(v, "TACET_") })
	cmd.Env = append(cmd.Env, "GORACE=atexit_sleep_ms=0")
	return cmd
}

// run returns what a command prints, and fails unless it exits with the code given.
func run(t *testing.T, code int, stdin string, args ...string) string {
	t.Helper()
	cmd := tacet(t, args...)
	cmd.Stdin = strings.NewReader(stdin)
	var stdout, stderr bytes.Buffer
	cmd.Stdout, cmd.Stderr = &stdout, &stderr
	if err := cmd.Run(); cmd.ProcessState.ExitCode() != code {
		t.Fatalf("tacet %q: %v, want exit %d\n%.2000s\n%s", args, err, code, &stdout, &stderr)
	}
	if code != 0 {
		return stderr.String()
	}
	return stdout.String()
}

type transcript struct {
	mu   sync.Mutex
	text bytes.Buffer
}

func (b *transcript) Write(p []byte) (int, error) {
	b.mu.Lock()
	defer b.mu.Unlock()
	return b.text.Write(p)
}

func (b *transcript) String() string {
	b.mu.Lock()
	defer b.mu.Unlock()
	return b.text.String()
}

func (b *transcript) await(t *testing.T, want string) {
	t.Helper()
	storetest.Eventually(t, func() error { return holds(b.String(), want) })
}

func holds(text string, wants ...string) error {
	for _, want := range wants {
		if !strings.Contains(text, want) {
			return fmt.Errorf("%q is not in:\n%s", want, text)
		}
	}
	return nil
}

func mustHold(t *testing.T, text string, wants ...string) {
	t.Helper()
	if err := holds(text, wants...); err != nil {
		t.Error(err)
	}
}

// worker is a `tacet serve` that can be stopped and started again.
type worker struct {
	t            *testing.T
	program      string // in place of this build
	args         []string
	env          []string
	scheme, http string
	client       *http.Client
	output       transcript
	cmd          *exec.Cmd
}

func newWorker(t *testing.T, args ...string) *worker {
	w := &worker{t: t, scheme: "http://", client: http.DefaultClient, http: storetest.FreeAddress(t)}
	w.args = append([]string{"serve", "--http-listen", w.http}, args...)
	t.Cleanup(func() {
		if w.cmd != nil {
			w.kill()
		}
		if log := w.output.String(); t.Failed() || strings.Contains(log, "DATA RACE") {
			t.Errorf("the worker wrote:\n%s", log)
		}
	})
	return w
}

func (w *worker) start() *worker {
	w.t.Helper()
	w.cmd = tacet(w.t, w.args...)
	w.cmd.Path = cmp.Or(w.program, w.cmd.Path)
	w.cmd.Stdout, w.cmd.Stderr, w.cmd.Env = &w.output, &w.output, append(w.cmd.Env, w.env...)
	if err := storetest.StartTethered(w.cmd); err != nil {
		w.t.Fatal(err)
	}
	return w
}

func (w *worker) kill() {
	_ = w.cmd.Process.Kill()
	_ = w.cmd.Wait() // it reports the kill
	w.cmd = nil
}

// drain sends SIGTERM and expects a clean exit.
func (w *worker) drain() {
	w.t.Helper()
	if w.cmd == nil {
		return
	}
	if err := errors.Join(w.cmd.Process.Signal(syscall.SIGTERM), w.cmd.Wait()); err != nil {
		w.t.Fatal(err)
	}
	w.cmd = nil
}

func (w *worker) get(path string) string { return w.call("GET", path, "") }

func (w *worker) await(path string, wants ...string) *worker {
	w.t.Helper()
	storetest.Eventually(w.t, func() error { return holds(w.get(path), wants...) })
	return w
}

func (w *worker) ready() *worker { w.t.Helper(); return w.await("/readyz", "200 OK") }
