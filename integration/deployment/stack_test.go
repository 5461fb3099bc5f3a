package deployment

import (
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/tacet-gate/tacet/integration/programs"
	"github.com/tacet-gate/tacet/state/storetest"
)

func TestMain(m *testing.M) {
	defer programs.RemoveBuilt()
	m.Run()
}

var natsNodes = []string{"nats-1", "nats-2", "nats-3"}

// stack is the services of compose.yaml, in containers or as processes.
type stack struct {
	dir       string            // where deploy/up is run, and keeps its secrets
	addresses map[string]string // by service
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func need(t *testing.T, program string) { t.Helper(); programs.Installed(t, program) }

func run(t *testing.T, cmd *exec.Cmd) string {
	t.Helper()
	output, err := cmd.CombinedOutput()
	if err != nil {
		t.Fatalf("%s: %v\n%s", cmd, err, output)
	}
	return string(output)
}

func newStack(t *testing.T) *stack {
	s := &stack{dir: t.TempDir(), addresses: map[string]string{}}
	for _, service := range append([]string{"gate-1", "gate-2", "relay"}, natsNodes...) {
		s.addresses[service] = storetest.FreeAddress(t)
	}
	return s
}

// within keeps the developer's own variables, which would outrank .env, from Compose.
func (s *stack) within(cmd *exec.Cmd, variables ...string) *exec.Cmd {
	cmd.Dir, cmd.Env = s.dir, append(slices.DeleteFunc(os.Environ(), func(v string) bool {
		return !strings.HasPrefix(v, "PATH=") && !strings.HasPrefix(v, "HOME=") && !strings.HasPrefix(v, "DOCKER_")
	}), variables...)
	return cmd
}

func (s *stack) up(t *testing.T, variables ...string) string {
	t.Helper()
	return run(t, s.within(exec.Command("./up"), variables...))
}

// secret finds what follows a label in one of the files that the script made.
func (s *stack) secret(file, label string) string {
	return string(regexp.MustCompile(regexp.QuoteMeta(label) + `([\w+/=]+)`).FindSubmatch(must(os.ReadFile(filepath.Join(s.dir, file))))[1])
}

func (s *stack) natsURL(user, service string) string {
	file, label := ".env", strings.ToUpper(user)+"_PASSWORD="
	if user == "agent" {
		file, label = "secrets/lanes.conf", `password: "`
	}
	return "nats://" + user + ":" + s.secret(file, label) + "@" + s.addresses[service]
}

func portOf(address string) string { return address[strings.LastIndex(address, ":")+1:] }
