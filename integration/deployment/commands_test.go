package deployment

import (
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"sync"
	"testing"

	"github.com/tacet-gate/tacet/integration/programs"
	"github.com/tacet-gate/tacet/state/storetest"
)

func (s *stack) as(t *testing.T, user string, args ...string) *exec.Cmd {
	return programs.Command([]string{"TACET_NATS=" + s.natsURL(user, "nats-3"), "TACET_NAME=pat"}, programs.Tacet(t), args...)
}

// tacet runs a command that must succeed.
func (s *stack) tacet(t *testing.T, user string, args ...string) {
	t.Helper()
	output, err := s.as(t, user, args...).Output()
	if exit, failed := errors.AsType[*exec.ExitError](err); failed {
		t.Fatalf("as %s, tacet %q: %v\n%s%s", user, args, err, output, exit.Stderr)
	}
	must(output, err)
}

// shows runs a command until it succeeds and prints the text, since what it reads may be on its way.
func (s *stack) shows(t *testing.T, text, user string, args ...string) (output string) {
	t.Helper()
	storetest.Eventually(t, func() error {
		cmd := s.as(t, user, args...)
		said, err := cmd.CombinedOutput()
		output = string(said)
		if err != nil || !strings.Contains(output, text) {
			return fmt.Errorf("as %s, tacet %q: want %q, got exit %d:\n%s", user, args, text, cmd.ProcessState.ExitCode(), output)
		}
		return nil
	})
	return output
}

// refuses runs the commands together, since each waits for an answer that never comes.
func (s *stack) refuses(t *testing.T, user string, commands ...[]string) {
	var running sync.WaitGroup
	for _, args := range commands {
		cmd := s.as(t, user, args...)
		running.Go(func() {
			said, _ := cmd.CombinedOutput() // the exit code is checked
			if code := cmd.ProcessState.ExitCode(); code != 2 {
				t.Errorf("as %s, tacet %q: want exit 2, got %d:\n%s", user, args, code, said)
			}
		})
	}
	running.Wait()
}

func policyFile(t *testing.T) string {
	path := filepath.Join(t.TempDir(), "policy.yaml")
	must(0, os.WriteFile(path, []byte("attention: {question_after: 17m}\n"), 0o600))
	return path
}

func (s *stack) checkLaneCommands(t *testing.T) {
	s.tacet(t, "agent", "inbound", "lane", "When is trash day?", "--channel", "sms")
	s.shows(t, `"needs_answer":"yes"`, "agent", "thread", "lane", "--json")
	s.shows(t, `"answer"`, "agent", "draft", "lane", "Tuesday.", "--id", "d", "--json")
	s.refuses(t, "agent", []string{"pause"}, []string{"policy", "apply", policyFile(t)}, []string{"ledger"}, []string{"replay", "lane"}, []string{"attention"})

	// The example in docs/deploy.md.
	run(t, programs.Command([]string{"NATS_URL=" + s.natsURL("agent", "nats-1"), "XDG_CONFIG_HOME=" + t.TempDir()}, programs.Installed(t, "nats"),
		"--inbox-prefix", "_INBOX.agent", "pub", "-J", "tacet.in.inbound.t2", `{"channel":"sms","text":"Where do I park?"}`))
	s.shows(t, "Where do I park?", "operator", "replay", "t2")
}

func (s *stack) checkOperatorCommands(t *testing.T, hook webhook) {
	const user, thread = "operator", "desk"
	s.tacet(t, user, "policy", "apply", policyFile(t))
	s.shows(t, "17m", user, "policy", "show")
	s.tacet(t, user, "policy", "history")

	s.tacet(t, user, "pause", "--lane", "tours")
	s.tacet(t, user, "inbound", thread, "Can I see it on Saturday?", "--channel", "sms")
	s.shows(t, "paused", user, "draft", thread, "Saturday at ten is free.", "--lane", "tours", "--id", "d")
	s.tacet(t, user, "resume", "--lane", "tours")
	var withheld struct{ ID string }
	must(0, json.Unmarshal([]byte(s.shows(t, "Saturday at ten", user, "ledger", "--thread", thread, "--json")), &withheld))
	s.shows(t, "paused", user, "explain", withheld.ID)
	s.tacet(t, user, "review", withheld.ID, "right")
	s.tacet(t, user, "release", withheld.ID)
	hook.await(t, "Saturday at ten is free.")

	s.tacet(t, user, "inbound", "danger", "I smell gas in the kitchen", "--channel", "sms")
	item := regexp.MustCompile(`[0-9a-f]{32}`).FindString(s.shows(t, "gas", user, "attention", "danger"))
	s.tacet(t, user, "attention", "ack", item)

	s.tacet(t, user, "takeover", thread)
	s.tacet(t, user, "handback", thread)
	s.tacet(t, user, "consent", thread, "out")
	s.shows(t, "opted_out", user, "draft", thread, "Tours are open.", "--kind", "followup", "--id", "late")
	s.tacet(t, user, "audit")
	s.shows(t, "store", user, "status", "--json")
}
