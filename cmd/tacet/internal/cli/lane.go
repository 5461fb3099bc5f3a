package cli

import (
	"fmt"
	"strings"

	"github.com/go-json-experiment/json"
	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/tacet-gate/tacet/cmd/tacet/internal/transcript"
	"github.com/tacet-gate/tacet/events"
	"github.com/tacet-gate/tacet/events/lane"
	"github.com/tacet-gate/tacet/processors/textfile"
)

// laneFlags are shared by the commands that act as a lane.
type laneFlags struct {
	where    busFlags
	lane, id string
	asJSON   bool
}

func (f *laneFlags) register(flags *pflag.FlagSet) {
	flags.SortFlags = false
	flags.StringVar(&f.lane, "lane", "cli", "the lane to act as")
	flags.BoolVar(&f.asJSON, "json", false, "print JSON")
	f.where.register(flags, clientURLUsage)
}

func (f *laneFlags) registerMessage(flags *pflag.FlagSet, channel, subject *string, media *[]string) {
	flags.StringVar(&f.id, "id", "", "the event's `ID`, which makes it safe to run again (default: random)")
	flags.StringVar(channel, "channel", "", "such as sms or email (default: the thread's last)")
	flags.StringVar(subject, "subject", "", "a mail's subject")
	flags.StringArrayVar(media, "media", nil, "an attachment's `URL`; may be repeated")
}

func (f *laneFlags) with(work func(*lane.Client) error) error {
	client, err := lane.Connect(f.where.laneConfig(f.lane))
	if err != nil {
		return f.where.advise(err)
	}
	defer client.Close()
	return f.where.advise(work(client))
}

func (f *laneFlags) publish(cmd *cobra.Command, client *lane.Client, e lane.Event) error {
	if err := client.Publish(cmd.Context(), e); err != nil {
		return err
	} else if f.asJSON {
		return printJSON(cmd, map[string]string{"thread": e.Thread, "id": e.ID})
	}
	_, err := fmt.Fprintln(cmd.OutOrStdout(), "stored as", transcript.Safe(e.ID))
	return err
}

func needsThread(most int) cobra.PositionalArgs {
	return func(cmd *cobra.Command, args []string) error {
		if len(args) == 0 || len(args) > most {
			example, _, _ := strings.Cut(strings.TrimSpace(cmd.Example), "\n")
			return fmt.Errorf("name one thread, with any text in quotes, as in `%s`", example)
		}
		return nil
	}
}

func textArgument(cmd *cobra.Command, args []string) (string, error) {
	return textUpTo(cmd, args, events.MaxEventBytes)
}

func textUpTo(cmd *cobra.Command, args []string, limit int) (string, error) {
	if len(args) < 2 {
		return "", nil
	} else if args[1] != "-" {
		return args[1], nil
	}
	text, err := textfile.ReadAll(cmd.InOrStdin(), limit)
	return strings.TrimSuffix(string(text), "\n"), err
}

func printJSON[T any](cmd *cobra.Command, value T) error {
	body, err := json.Marshal(value, json.Deterministic(true))
	if err == nil {
		_, err = fmt.Fprintln(cmd.OutOrStdout(), textfile.EscapeControls(string(body)))
	}
	return err
}
