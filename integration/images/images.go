// Package images builds container images for tests, with no registry: from Go
// binaries, and from programs that Debian's packages put on this machine.
//
// Each function returns an image's name, or skips the test if it cannot be
// built here. A tag is a hash of the content, so runs and packages share images.
package images

import (
	"bytes"
	"fmt"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"sync"
	"testing"

	"github.com/tacet-gate/tacet/integration/programs"
	"github.com/tacet-gate/tacet/state/storetest"
)

// NATS stands in for nats:alpine, with the server version in go.mod. It has sh
// and wget, and takes either a command or only the server's flags.
func NATS(tb testing.TB) string { tb.Helper(); return image(tb, natsImage) }

// Redis stands in for redis:alpine. It has sh, redis-cli and the user redis,
// works in /data, and takes either a command or only the server's flags.
func Redis(tb testing.TB) string {
	tb.Helper()
	return image(tb, redisImage, "redis-server", "redis-cli")
}

// Tacet is this checkout's program, packed by deploy/Dockerfile as a release is.
func Tacet(tb testing.TB) string { tb.Helper(); return image(tb, tacetImage) }

func image(tb testing.TB, build func() (string, error), needs ...string) string {
	tb.Helper()
	if !engineAnswers() {
		storetest.SkipEvenInCI(tb, "they run containers, and no Docker engine answers `docker version`")
	}
	if runtime.GOOS != "linux" {
		storetest.Skip(tb, "they build container images from this machine's programs, which needs Linux")
	}
	for _, program := range append(needs, "busybox", "gcc", "ldd") {
		programs.Installed(tb, program)
	}
	name, err := build()
	if err != nil {
		tb.Fatal(err)
	}
	return name
}

var engineAnswers = sync.OnceValue(func() bool { return exec.Command("docker", "version").Run() == nil })

var natsImage = sync.OnceValues(func() (string, error) {
	root := shellSystem()
	root.addGoProgram("usr/local/bin/nats-server", programs.NATSPackage)
	root.addEntrypoint("nats-server", "")
	return root.load("nats", entrypoint, `CMD ["nats-server"]`, "EXPOSE 4222 6222 8222")
})

var redisImage = sync.OnceValues(func() (string, error) {
	const redisUser = 999
	root := shellSystem()
	root.addProgram("usr/local/bin", "redis-server")
	root.addProgram("usr/local/bin", "redis-cli")
	root.addFile("etc/passwd", 0o644, fmt.Appendf(nil, "root:x:0:0::/:/bin/sh\nredis:x:%d:%[1]d::/data:/bin/sh\n", redisUser))
	root.addFolder("data", 0o755, redisUser)
	// The official image is compiled with protected mode off.
	root.addEntrypoint("redis-server", "--protected-mode no")
	return root.load("redis", entrypoint, `CMD ["redis-server"]`, "EXPOSE 6379", "WORKDIR /data")
})

var tacetImage = sync.OnceValues(func() (string, error) {
	module, err := programs.Checkout()
	if err != nil {
		return "", err
	}

	// Given a built program, the Dockerfile needs only a shell and the authorities from its Go image.
	builder := shellSystem()
	builder.copyFile("etc/ssl/certs/ca-certificates.crt", "/etc/ssl/certs/ca-certificates.crt")
	builderName, err := builder.load("builder")
	if err != nil {
		return "", err
	}
	release := &tree{}
	release.copyFile("Dockerfile", filepath.Join(module, "deploy", "Dockerfile"))
	release.addGoProgram("tacet", programs.TacetPackage)
	return release.ensure("tacet", func(name string) []string {
		return []string{"build", "--force-rm", "--build-arg", "GO_IMAGE=" + builderName, "--tag", name, "-"}
	})
})

func output(cmd *exec.Cmd) (string, error) {
	var stdout, stderr bytes.Buffer
	cmd.Stdout, cmd.Stderr = &stdout, &stderr
	if err := cmd.Run(); err != nil {
		return "", fmt.Errorf("%s: %w: %s", strings.Join(cmd.Args[:2], " "), err, bytes.TrimSpace(stderr.Bytes()))
	}
	return stdout.String(), nil
}
