package deployment

import (
	"encoding/json"
	"fmt"
	"net"
	"net/http"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/nats-io/nats-server/v2/server"

	"github.com/tacet-gate/tacet/integration/programs"
	"github.com/tacet-gate/tacet/state/storetest"
)

// This runs what compose.yaml does, with deploy/nats.conf itself and the secrets that deploy/up makes.
func TestTheStackAsProcesses(t *testing.T) {
	need(t, "sh")
	s, hook := newStack(t), startWebhook(t, must(net.Listen("tcp", "127.0.0.1:0")))
	s.makeSecrets(t, hook)
	servers := s.startNATS(t)
	redis := storetest.StartRedis(t)
	for _, gate := range []string{"gate-1", "gate-2"} {
		s.startService(t, gate, "gate", "serve", "--redis", redis.URL, "--tokens", s.secretFile("tokens.yaml"),
			"--replicas", "3", "--partitions", "4", "--max-bytes", "20MB")
	}
	s.startService(t, "relay", "relay", "relay", s.secretFile("relay.yaml"))
	s.check(t, hook)
	t.Run("attention reaches its hook", func(t *testing.T) {
		s.tacet(t, "agent", "inbound", "fire", "The hallway is on fire", "--channel", "sms")
		hook.await(t, "hallway")
	})
	t.Run("the relay is refused nothing", func(t *testing.T) { checkRelayTrace(t, servers) })
}

// checkRelayTrace finds a missing right that the relay puts up with in silence.
// The test's own connections have no name, so the trace tells them from the program's.
func checkRelayTrace(t *testing.T, servers []*programs.Process) {
	_, senders, _ := strings.Cut(string(must(os.ReadFile("../../deploy/nats.conf"))), "  SENDERS {")
	imports := regexp.MustCompile(`subject: "(.*?)"`).FindAllStringSubmatch(senders, -1)
	trace := regexp.MustCompile(`:go:.* - "SENDERS/user:relay" - (?:<<- \[H?PUB (\S+)|.*Violation.*)`)
	published := map[string]bool{}
	for _, node := range servers {
		for _, match := range trace.FindAllStringSubmatch(node.Output(), -1) {
			if subject := match[1]; subject == "" {
				t.Error(match[0])
			} else {
				published[subject] = true
			}
		}
	}
	if len(published) == 0 {
		t.Error("the servers' trace has nothing from the relay")
	}
	for subject := range published {
		if !slices.ContainsFunc(imports, func(match []string) bool { return server.SubjectsCollide(subject, match[1]) }) {
			t.Errorf("the relay published to %s, which its account does not import", subject)
		}
	}
}

// makeSecrets runs deploy/up beside a docker command that starts nothing and finds all healthy.
func (s *stack) makeSecrets(t *testing.T, hook webhook) {
	bin := t.TempDir()
	must(0, os.WriteFile(filepath.Join(bin, "docker"), []byte("#!/bin/sh\necho '/service running healthy 0'\n"), 0o700))
	for _, name := range []string{"up", "nats.conf"} {
		original := must(filepath.Abs("../../deploy/" + name))
		must(os.Stat(original)) // so that go test does not cache a pass across a change
		must(0, os.Symlink(original, filepath.Join(s.dir, name)))
	}
	s.up(t, "WEBHOOK_URL="+hook.url, "PATH="+bin+string(os.PathListSeparator)+os.Getenv("PATH"))
	// The server looks for lanes.conf beside its configuration.
	must(0, os.Rename(filepath.Join(s.dir, "nats.conf"), s.secretFile("nats.conf")))

	// As docs/deploy.md suggests.
	attention := fmt.Appendf(nil, "attention:\n  desk: {url: %q, group_for: 10ms}\n", hook.url)
	must(0, os.WriteFile(s.secretFile("relay.yaml"), append(must(os.ReadFile(s.secretFile("relay.yaml"))), attention...), 0o600))
}

func (s *stack) secretFile(name string) string { return filepath.Join(s.dir, "secrets", name) }

// startNATS overrides only the addresses and the storage settings.
func (s *stack) startNATS(t *testing.T) (servers []*programs.Process) {
	var routes []string
	for range natsNodes {
		routes = append(routes, "nats://route:"+s.secret(".env", "ROUTE_PASSWORD=")+"@"+storetest.FreeAddress(t))
	}
	variables := []string{"ROUTES=" + string(must(json.Marshal(routes))), `SYNC_INTERVAL="always"`}
	for _, login := range []string{"GATE", "RELAY", "OPERATOR", "SYSTEM", "ROUTE"} {
		variables = append(variables, fmt.Sprintf("%s_PASSWORD=%q", login, s.secret(".env", login+"_PASSWORD=")))
	}
	monitors := make([]string, len(natsNodes))
	for n, name := range natsNodes {
		// The server refuses a flag for the folder once its configuration has one.
		config := s.secretFile(name + ".conf")
		must(0, os.WriteFile(config, fmt.Appendf(nil, "include nats.conf\njetstream {store_dir: %q}\n", t.TempDir()), 0o600))
		monitors[n] = storetest.FreeAddress(t)
		servers = append(servers, start(t, name, variables, programs.NATS(t), "--config", config, "--name", name, "--trace",
			"--addr", "127.0.0.1", "--port", portOf(s.addresses[name]), "--http_port", portOf(monitors[n]), "--cluster", routes[n]))
	}
	for n, node := range servers {
		awaitHealth(t, node, "http://"+monitors[n]+"/healthz")
	}
	return servers
}

func (s *stack) startService(t *testing.T, service, user string, args ...string) {
	var urls []string
	for _, node := range natsNodes {
		urls = append(urls, s.natsURL(user, node))
	}
	variables := []string{"TACET_NATS=" + strings.Join(urls, ","), "TACET_HTTP_LISTEN=" + s.addresses[service]}
	awaitHealth(t, start(t, service, variables, programs.Tacet(t), args...), "http://"+s.addresses[service]+"/readyz")
}

func awaitHealth(t *testing.T, process *programs.Process, url string) {
	storetest.Eventually(t, func() error {
		if code, exited := process.ExitCode(); exited {
			t.Fatalf("the program behind %s exited with %d", url, code)
		}
		response, err := http.Get(url)
		if err != nil {
			return err
		}
		defer response.Body.Close()
		if response.StatusCode != http.StatusOK {
			return fmt.Errorf("%s says %s", url, response.Status)
		}
		return nil
	})
}

func start(t *testing.T, name string, variables []string, program string, args ...string) *programs.Process {
	process := programs.Start(t, variables, program, args...)
	t.Cleanup(func() {
		if t.Failed() {
			t.Logf("%s wrote:\n%s", name, process.LastLines(20))
		}
	})
	return process
}
