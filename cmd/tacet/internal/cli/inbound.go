package cli

import (
	"cmp"
	"crypto/rand"
	"errors"
	"fmt"
	"slices"

	"github.com/spf13/cobra"

	"github.com/tacet-gate/tacet/events"
	"github.com/tacet-gate/tacet/events/lane"
)

func inboundCommand() *cobra.Command {
	var f laneFlags
	var message events.Inbound
	cmd := &cobra.Command{
		Use:     "inbound THREAD [TEXT]",
		Short:   "Tell the gate of a message from the person",
		Long:    "Publishes an inbound message, and returns once the bus has stored it. A TEXT of - is read from standard input.",
		Example: "  tacet inbound +15555550142 --channel sms 'Where do I park?'",
		Args:    needsThread(2),
		RunE: func(cmd *cobra.Command, args []string) (err error) {
			if message.Text, err = textUpTo(cmd, args, events.MaxInboundBytes); err != nil {
				return err
			} else if len(args) == 1 && message.Media == nil {
				return errors.New("give the message's text after its thread, or an attachment with --media")
			} else if !slices.Contains([]events.Author{"", events.AuthorHuman, events.AuthorMachine}, message.Author) {
				return fmt.Errorf("--author is %q; use human or machine", message.Author)
			}
			if len(message.Text) > events.MaxEventBytes {
				fmt.Fprintf(cmd.ErrOrStderr(), "tacet: the text is %d bytes long, so it is cut to fit %d KiB\n", len(message.Text), events.MaxEventBytes>>10)
			}
			return f.with(func(client *lane.Client) error {
				return f.publish(cmd, client, lane.Event{Thread: args[0], ID: cmp.Or(f.id, rand.Text()), Data: message})
			})
		},
	}
	flags := cmd.Flags()
	f.registerMessage(flags, &message.Channel, &message.Subject, &message.Media)
	flags.StringVar(&message.From, "from", "", "the sender's `ADDRESS`")
	flags.StringVar((*string)(&message.Author), "author", "", "human or machine (default: not known)")
	f.register(flags)
	return cmd
}
