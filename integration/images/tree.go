package images

import (
	"archive/tar"
	"bytes"
	"crypto/sha256"
	"errors"
	"fmt"
	"maps"
	"os"
	"os/exec"
	"path"
	"path/filepath"
	"slices"
	"strings"
)

// tree is a file system being put together. It keeps its errors until it is used.
type tree struct {
	entries map[string]entry
	err     error
}

type entry struct {
	header  tar.Header
	content []byte
}

// shellSystem is what Alpine gives an image: BusyBox, under each of its names.
func shellSystem() *tree {
	t := &tree{}
	t.addFolder("tmp", 0o1777, 0)
	t.addProgram("bin", "busybox")
	for _, name := range strings.Fields(t.run("busybox", "--list")) {
		if name != "busybox" {
			t.add(tar.Header{Typeflag: tar.TypeSymlink, Name: "bin/" + name, Linkname: "busybox", Mode: 0o777}, nil)
		}
	}
	return t
}

func (t *tree) check(err error) { t.err = errors.Join(t.err, err) }

func (t *tree) run(program string, args ...string) string {
	text, err := output(exec.Command(program, args...))
	t.check(err)
	return text
}

func (t *tree) add(header tar.Header, content []byte) {
	if t.entries == nil {
		t.entries = map[string]entry{}
	}
	header.Size = int64(len(content))
	t.entries[header.Name] = entry{header, content}
	parent := path.Dir(header.Name)
	if _, exists := t.entries[parent]; !exists && parent != "." {
		t.addFolder(parent, 0o755, 0)
	}
}

func (t *tree) addFolder(name string, mode int64, owner int) {
	t.add(tar.Header{Typeflag: tar.TypeDir, Name: name, Mode: mode, Uid: owner, Gid: owner}, nil)
}

func (t *tree) addFile(name string, mode int64, content []byte) {
	t.add(tar.Header{Typeflag: tar.TypeReg, Name: name, Mode: mode}, content)
}

func (t *tree) copyFile(name, from string) {
	content, err := os.ReadFile(from)
	t.check(err)
	t.addFile(name, 0o755, content)
}

// addProgram copies a program from PATH, with its libraries.
func (t *tree) addProgram(folder, program string) {
	from, err := exec.LookPath(program)
	t.check(err)
	t.copyFile(path.Join(folder, program), from)
	libraries, _ := output(exec.Command("ldd", from)) // it fails on a static program
	for _, word := range strings.Fields(libraries) {
		if name, absolute := strings.CutPrefix(word, "/"); absolute {
			t.copyFile(name, word)
		}
	}
}

// addGoProgram links statically through gcc. Turning cgo off instead would
// recompile every package that the tests have already compiled.
func (t *tree) addGoProgram(name, pkg string) {
	scratch, err := os.MkdirTemp("", "tacet-image-")
	if t.check(err); err != nil {
		return
	}
	defer os.RemoveAll(scratch)
	flags := "-s -w"
	if strings.TrimSpace(t.run("go", "env", "CGO_ENABLED")) == "1" {
		flags += " -linkmode=external -extldflags=-static"
	}
	program := filepath.Join(scratch, "program")
	t.run("go", "build", "-buildvcs=false", "-ldflags", flags, "-o", program, pkg)
	t.copyFile(name, program)
}

const entrypoint = `ENTRYPOINT ["docker-entrypoint.sh"]`

// addEntrypoint gives flags alone to the server, as the official images do.
func (t *tree) addEntrypoint(server, extraFlags string) {
	t.addFile("usr/local/bin/docker-entrypoint.sh", 0o755, fmt.Appendf(nil, `#!/bin/sh
case "$1" in -*) set -- %[1]s "$@" ;; esac
case "$1" in %[1]s) set -- "$@" %[2]s ;; esac
exec "$@"
`, server, extraFlags))
}

// load makes the tree an image, with some Dockerfile instructions.
func (t *tree) load(kind string, instructions ...string) (string, error) {
	args := []string{"import", "--change", "ENV PATH=/usr/local/bin:/bin"}
	for _, instruction := range instructions {
		args = append(args, "--change", instruction)
	}
	return t.ensure(kind, func(name string) []string { return append(args, "-", name) })
}

// ensure gives the tree to a docker command, unless the image that it would make exists.
func (t *tree) ensure(kind string, command func(name string) []string) (string, error) {
	var archive bytes.Buffer
	writer := tar.NewWriter(&archive)
	for _, name := range slices.Sorted(maps.Keys(t.entries)) {
		e := t.entries[name]
		t.check(writer.WriteHeader(&e.header))
		_, err := writer.Write(e.content)
		t.check(err)
	}
	if t.check(writer.Close()); t.err != nil {
		return "", fmt.Errorf("the %s image: %w", kind, t.err)
	}
	hash := sha256.New()
	fmt.Fprintln(hash, command(""))
	hash.Write(archive.Bytes())
	name := fmt.Sprintf("tacet-test-%s:%.8x", kind, hash.Sum(nil))
	if exec.Command("docker", "image", "inspect", name).Run() == nil {
		return name, nil
	}
	cmd := exec.Command("docker", command(name)...)
	cmd.Stdin = &archive
	_, err := output(cmd)
	return name, err
}
