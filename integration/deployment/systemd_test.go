package deployment

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
)

func TestSystemdAcceptsTheUnit(t *testing.T) {
	need(t, "systemd-analyze")
	// verify insists that the program exists, and this test must not install it.
	unit := filepath.Join(t.TempDir(), "tacet.service")
	text := strings.Replace(string(must(os.ReadFile("../../deploy/tacet.service"))), "=/usr/local/bin/tacet ", "="+must(os.Executable())+" ", 1)
	must(0, os.WriteFile(unit, []byte(text), 0o644))

	// An unknown setting is only a warning.
	if said := run(t, exec.Command("systemd-analyze", "verify", unit)); strings.Contains(said, "tacet.service") {
		t.Error(said)
	}
	// The threshold is an exposure of 2 out of 10.
	run(t, exec.Command("systemd-analyze", "security", "--offline=true", "--threshold=20", unit))
}
