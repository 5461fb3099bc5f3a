package deployment

import (
	"fmt"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/tacet-gate/tacet/integration/images"
)

func TestTheComposeStack(t *testing.T) {
	s := newComposeStack(t)
	if said := s.up(t); !strings.Contains(said, "Relay    off") || !strings.Contains(said, s.addresses["gate-1"]) {
		t.Errorf("with no webhook it said:\n%s", said)
	}
	firstLogin, hook := s.natsURL("gate", "nats-1"), startWebhook(t, s.listenOnItsNetwork(t))
	if s.up(t, "WEBHOOK_URL="+hook.url); s.natsURL("gate", "nats-1") != firstLogin {
		t.Error("a second run made new secrets")
	}
	s.check(t, hook)
	t.Run("secrets are kept", s.checkSecrets)
}

// composeStack is a copy of deploy/, run by its own script under a name of its own.
type composeStack struct {
	*stack
	project string
	compose []string
}

func newComposeStack(t *testing.T) *composeStack {
	settings := []string{"NATS_IMAGE=" + images.NATS(t), "REDIS_IMAGE=" + images.Redis(t), "TACET_IMAGE=" + images.Tacet(t), "PARTITIONS=4", "MAX_BYTES=20MB"}
	s := &composeStack{stack: newStack(t), project: fmt.Sprint("tacet-test-", os.Getpid()), compose: []string{"docker", "compose"}}
	if exec.Command("docker", "compose", "version").Run() != nil {
		need(t, "docker-compose")
		s.compose = []string{"docker-compose"}
	}
	// Only these, since a developer's deploy/ may hold a real stack's secrets.
	for _, name := range []string{"up", "compose.yaml", "nats.conf"} {
		must(0, os.WriteFile(filepath.Join(s.dir, name), must(os.ReadFile("../../deploy/"+name)), 0o700))
	}
	for service, address := range s.addresses {
		settings = append(settings, strings.ToUpper(strings.ReplaceAll(service, "-", "_"))+"_PORT="+portOf(address))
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

func (s *composeStack) command(args ...string) *exec.Cmd {
	return s.within(exec.Command(s.compose[0], slices.Concat(s.compose[1:], args)...))
}

// listenOnItsNetwork takes this machine's address on the stack's own network.
func (s *composeStack) listenOnItsNetwork(t *testing.T) net.Listener {
	gateway := run(t, exec.Command("docker", "network", "inspect", "--format", "{{(index .IPAM.Config 0).Gateway}}", s.project+"_default"))
	return must(net.Listen("tcp", strings.TrimSpace(gateway)+":0"))
}

func (s *composeStack) checkSecrets(t *testing.T) {
	containers := strings.Fields(run(t, exec.Command("docker", "ps", "--quiet", "--filter", "label=com.docker.compose.project="+s.project)))
	shown := run(t, exec.Command("docker", append([]string{"inspect", "--format", "{{.Path}} {{.Args}}"}, containers...)...)) + run(t, s.command("logs"))
	for _, login := range []string{"GATE", "RELAY", "OPERATOR", "SYSTEM", "ROUTE", "REDIS"} {
		if strings.Contains(shown, s.secret(".env", login+"_PASSWORD=")) {
			t.Errorf("the %s password is in a command line or a log", login)
		}
	}
	if got := run(t, s.command("exec", "-T", "redis", "env", "-u", "REDISCLI_AUTH", "redis-cli", "ping")); !strings.Contains(got, "NOAUTH") {
		t.Errorf("with no password Redis says %q", got)
	}
}
