package integration

import (
	"os"
	"os/exec"
	"strings"
	"testing"

	"github.com/tacet-gate/tacet/state/storetest"
)

// recipes returns the lines of a document that call the NATS CLI.
func recipes(t *testing.T, path string) (lines []string) {
	t.Helper()
	if _, err := exec.LookPath("nats"); err != nil {
		storetest.Skip(t, "they need the NATS CLI: go install github.com/nats-io/natscli/nats@v0.5.0")
	}
	text, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	for line := range strings.Lines(string(text)) {
		if strings.HasPrefix(line, "nats ") {
			lines = append(lines, line)
		}
	}
	return lines
}

// shell runs a recipe as written. A subscription is left running until the test ends.
func (r *rig) shell(line string, output *transcript) {
	r.Helper()
	cmd := exec.CommandContext(r.Context(), "sh", "-c", "exec "+line)
	cmd.Env = append(os.Environ(), "NATS_URL="+r.url, "XDG_CONFIG_HOME="+r.TempDir())
	cmd.Stdout, cmd.Stderr = output, output
	r.must(cmd.Start())
	if strings.HasPrefix(line, "nats sub") {
		r.Cleanup(func() { _ = cmd.Wait() }) // it reports the kill
	} else if err := cmd.Wait(); err != nil {
		r.Fatalf("%s: %v\n%s", line, err, output)
	}
}

func TestTheReadmesRecipesWorkAsWritten(t *testing.T) {
	t.Parallel()
	lines, r := recipes(t, "../README.md"), startEmbedded(t)
	var output transcript
	for _, line := range lines {
		if strings.HasPrefix(line, "nats sub") && !strings.Contains(line, "--stream") {
			t.Errorf("this would also show writes that the fence refused: %s", line)
		}
		r.shell(line, &output)
	}
	output.await(t, `"reason":"answer"`)
	output.await(t, `"reason":"closer"`)
}
