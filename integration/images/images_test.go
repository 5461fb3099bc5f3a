package images

import (
	"os/exec"
	"strings"
	"testing"

	"github.com/nats-io/nats-server/v2/server"
)

func TestEachImageRunsItsProgram(t *testing.T) {
	for name, c := range map[string]struct {
		image func(testing.TB) string
		args  []string
		want  string
	}{
		"nats":  {NATS, []string{"--version"}, "v" + server.VERSION},
		"redis": {Redis, []string{"redis-cli", "--version"}, "redis-cli"},
		"tacet": {Tacet, []string{"--version"}, "tacet version"},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			got, err := output(exec.Command("docker", append([]string{"run", "--rm", "--network", "none", c.image(t)}, c.args...)...))
			if !strings.Contains(got, c.want) {
				t.Errorf("got %q (%v), want %q", got, err, c.want)
			}
		})
	}
}
