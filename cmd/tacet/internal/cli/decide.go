package cli

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"time"

	"github.com/spf13/cobra"

	"github.com/tacet-gate/tacet/cmd/tacet/internal/transcript"
	"github.com/tacet-gate/tacet/events"
	"github.com/tacet-gate/tacet/events/wire"
	"github.com/tacet-gate/tacet/processors/decide"
	"github.com/tacet-gate/tacet/processors/textfile"
)

// maxWarnings is how many unreadable lines are named on standard error.
const maxWarnings = 10

func decideCommand() *cobra.Command {
	var policyFile string
	cmd := &cobra.Command{
		Use:   "decide [FILE]",
		Short: "Judge a file of events, with no server",
		Long: "Reads CloudEvents as JSON Lines, from FILE or standard input, and prints the events that a\n" +
			"live gate would publish. The clock is each event's recordedtime attribute, else its time.\n" +
			"A line that cannot be read is reported as the gate would report it, and the rest go on.",
		Example: "  tacet decide events.jsonl\n  tacet decide --policy policy.yaml < events.jsonl",
		Args:    cobra.MaximumNArgs(1),
		RunE: func(cmd *cobra.Command, args []string) error {
			p, _, err := readPolicy(cmd, policyFile)
			if err != nil {
				return err
			}
			file, name, err := openInput(cmd, append(args, "-")[0])
			if err != nil {
				return err
			}
			defer file.Close()

			out := bufio.NewWriterSize(cmd.OutOrStdout(), 64<<10)
			if err = decideLines(decide.NewOffline(p, time.Now()), file, name, out, cmd.ErrOrStderr()); err != nil {
				err = fmt.Errorf("%s: %w", name, err)
			}
			return errors.Join(err, out.Flush())
		},
	}
	cmd.Flags().StringVar(&policyFile, "policy", "", "policy `FILE` to decide by")
	return cmd
}

func decideLines(gate *decide.Offline, file io.Reader, name string, out *bufio.Writer, warnings io.Writer) error {
	text, err := textfile.Open(file)
	if err != nil {
		return err
	}
	lines := textfile.NewLines(text, events.MaxInboundBytes)
	for faults := 0; ; {
		// In a pipe, a verdict should not wait for the next event.
		if !lines.Buffered() {
			if err := out.Flush(); err != nil {
				return err
			}
		}
		line, number, err := lines.Next()
		if errors.Is(err, io.EOF) {
			if faults > maxWarnings {
				fmt.Fprintf(warnings, "tacet: %s: %d lines in all could not be read\n", transcript.Safe(name), faults)
			}
			return writeOutputs(out, gate.Finish())
		} else if err != nil {
			return err
		}
		in := wire.FromLine(line, number)
		if in.Fault != nil {
			if faults++; faults <= maxWarnings {
				fmt.Fprintln(warnings, transcript.Safe(fmt.Sprintf("tacet: %s:%d: %v", name, number, in.Fault)))
			}
		}
		if err := writeOutputs(out, gate.Feed(in)); err != nil {
			return err
		}
	}
}

func writeOutputs(out *bufio.Writer, outputs []wire.Output) error {
	for _, output := range outputs {
		body, err := output.Encode()
		if err != nil {
			return err
		}
		_, _ = out.Write(append(body, '\n')) // the writer keeps its error for Flush
	}
	return nil
}
