// Tacet is the one door that automated messages leave by. See the README.
package main

import (
	"os"

	"github.com/tacet-gate/tacet/cmd/tacet/internal/cli"
)

func main() {
	os.Exit(cli.Main(os.Args[1:], os.Stdin, os.Stdout, os.Stderr))
}
