package deployment

import (
	"fmt"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/tacet-gate/tacet/integration/images"
	"github.com/tacet-gate/tacet/state/storetest"
)

// stack is a copy of deploy/, run by its own script under a name of its own.
type stack struct {
	dir, project string
	compose      []string
	addresses    map[string]string // by service
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func need(t *testing.T, program string) {
	t.Helper()
	if _, err := exec.LookPath(program); err != nil {
		storetest.Skip(t, "they need "+program+", which is not on PATH")
	}
}

func run(t *testing.T, cmd *exec.Cmd) string {
	t.Helper()
	output, err := cmd.CombinedOutput()
	if err != nil {
		t.Fatalf("%s: %v\n%s", cmd, err, output)
	}
	return string(output)
}

func newStack(t *testing.T) *stack {
	settings := []string{"NATS_IMAGE=" + images.NATS(t), "REDIS_IMAGE=" + images.Redis(t), "TACET_IMAGE=" + images.Tacet(t), "PARTITIONS=4", "MAX_BYTES=20MB"}
	s := &stack{dir: t.TempDir(), project: fmt.Sprint("tacet-test-", os.Getpid()), compose: []string{"docker", "compose"}, addresses: map[string]string{}}
	if exec.Command("docker", "compose", "version").Run() != nil {
		need(t, "docker-compose")
		s.compose = []string{"docker-compose"}
	}
	// Only these, since a developer's deploy/ may hold a real stack's secrets.
	for _, name := range []string{"up", "compose.yaml", "nats.conf"} {
		must(0, os.WriteFile(filepath.Join(s.dir, name), must(os.ReadFile("../../deploy/"+name)), 0o700))
	}
	for _, service := range []string{"nats-1", "nats-2", "nats-3", "gate-1", "gate-2", "relay"} {
		s.addresses[service] = storetest.FreeAddress(t)
		_, port, _ := net.SplitHostPort(s.addresses[service])
		settings = append(settings, strings.ToUpper(strings.ReplaceAll(service, "-", "_"))+"_PORT="+port)
	}
	must(0, os.WriteFile(filepath.Join(s.dir, ".env"), []byte(strings.Join(append(settings, "COMPOSE_PROJECT_NAME="+s.project), "\n")), 0o644))
	t.Cleanup(func() {
		if t.Failed() {
			logs, _ := s.command("logs", "--no-color", "--tail", "10").CombinedOutput()
			t.Logf("%s", logs)
		}
		run(t, s.command("down", "--volumes", "--timeout", "0"))
	})
	return s
}

// within keeps the developer's own variables, which would outrank .env, from Compose.
func (s *stack) within(cmd *exec.Cmd, variables ...string) *exec.Cmd {
	cmd.Dir, cmd.Env = s.dir, append(slices.DeleteFunc(os.Environ(), func(v string) bool {
		return !strings.HasPrefix(v, "PATH=") && !strings.HasPrefix(v, "HOME=") && !strings.HasPrefix(v, "DOCKER_")
	}), variables...)
	return cmd
}

func (s *stack) command(args ...string) *exec.Cmd {
	return s.within(exec.Command(s.compose[0], slices.Concat(s.compose[1:], args)...))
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

// listenOnItsNetwork takes this machine's address on the stack's own network.
func (s *stack) listenOnItsNetwork(t *testing.T) net.Listener {
	gateway := run(t, exec.Command("docker", "network", "inspect", "--format", "{{(index .IPAM.Config 0).Gateway}}", s.project+"_default"))
	return must(net.Listen("tcp", strings.TrimSpace(gateway)+":0"))
}
