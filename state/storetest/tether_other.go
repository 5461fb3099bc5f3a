//go:build !unix

package storetest

import "os/exec"

// StartTethered starts a program. With no process groups, only the test's cleanup stops it.
func StartTethered(cmd *exec.Cmd) error { return cmd.Start() }
