package cli

import (
	"cmp"
	"context"
	"crypto/rand"
	"encoding/json"
	"errors"
	"fmt"
	"time"

	"github.com/spf13/cobra"

	"github.com/tacet-gate/tacet/cmd/tacet/internal/transcript"
	"github.com/tacet-gate/tacet/events"
	"github.com/tacet-gate/tacet/events/lane"
	"github.com/tacet-gate/tacet/events/wire"
	"github.com/tacet-gate/tacet/processors/oncall"
	"github.com/tacet-gate/tacet/processors/textfile"
)

func draftCommand() *cobra.Command {
	var f laneFlags
	var draft events.Draft
	var to, part string
	wait := 10 * time.Second
	cmd := &cobra.Command{
		Use:   "draft THREAD [TEXT]",
		Short: "Submit a draft and print its verdict",
		Long: "Publishes a draft and waits for its verdict. A TEXT of - is read from standard input.\n" +
			"It exits 0 on either verdict, and 1 if the draft is stored but not decided in time.",
		Example: "  tacet draft +15555550142 'Use the north lot.'\n" +
			"  tacet draft +15555550142 --kind followup --lane nurture 'Tours are open on Saturday.'\n" +
			"  tacet draft +15555550142 --kind followup --silence nothing_new",
		Args: needsThread(2),
		RunE: func(cmd *cobra.Command, args []string) (err error) {
			if draft.Text, err = textArgument(cmd, args); err != nil {
				return err
			} else if len(args) == 1 && draft.Silence == "" && draft.Media == nil && draft.HTML == "" {
				return errors.New("give the draft's text after its thread, or a reason for --silence")
			}
			if draft.Part, err = parsePart(part); err != nil {
				return err
			}
			if to != "" {
				draft.To, _ = json.Marshal(to) // text always encodes
			}
			return f.with(func(client *lane.Client) error { return f.submit(cmd, client, args[0], draft, wait) })
		},
	}
	flags := cmd.Flags()
	flags.StringVar((*string)(&draft.Kind), "kind", string(events.KindReply), "reply, followup, heartbeat or notice")
	f.registerMessage(flags, &draft.Channel, &draft.Subject, &draft.Media)
	flags.StringVar(&to, "to", "", "the recipient, passed on to the sender")
	flags.StringVar(&draft.HTML, "html", "", "an HTML body")
	flags.StringVar(&draft.InReplyTo, "in-reply-to", "", "`ID` of the message that it answers (default: the newest)")
	flags.StringVar((*string)(&draft.Essential), "essential", "", "code, safety, handoff or optout_confirmation")
	flags.StringVar(&draft.ApprovedBy, "approved-by", "", "`NAME` of who approved it")
	flags.StringVar(&draft.Occurrence, "occurrence", "", "`NAME` of the real event behind it, which decides what is a repeat")
	flags.StringVar(&part, "part", "", "which part of one message it is, such as 2/6")
	flags.BoolVar(&draft.AlreadySent, "already-sent", false, "it is only a copy of a message that has gone out")
	flags.StringVar((*string)(&draft.Silence), "silence", "", "say nothing: nothing_new, below_threshold, wait, not_addressed or failed")
	flags.StringVar(&draft.Note, "note", "", "more about that silence")
	flags.Var(durationFlag{&wait}, "wait", "how long to wait for the verdict")
	f.register(flags)
	return cmd
}

func parsePart(written string) (part events.Part, err error) {
	if written == "" {
		return part, nil
	}
	if _, err := fmt.Sscanf(written+"\n", "%d/%d\n", &part.Number, &part.Of); err != nil || !part.Valid() {
		return part, fmt.Errorf("--part is %q; write it as 2/6, with at most %d parts", written, events.MaxParts)
	}
	return part, nil
}

func (f *laneFlags) submit(cmd *cobra.Command, client *lane.Client, thread string, draft events.Draft, wait time.Duration) error {
	id := cmp.Or(f.id, rand.Text())
	if wait <= 0 {
		return f.publish(cmd, client, lane.Event{Thread: thread, ID: id, Data: draft})
	}
	ctx, cancel := context.WithTimeout(cmd.Context(), wait)
	defer cancel()
	v, err := client.Submit(ctx, thread, id, draft)
	if errors.Is(err, lane.ErrUndecided) {
		return failure{fmt.Errorf("the draft is stored, and has no verdict yet; run this again with --id %s to see it", id)}
	} else if err != nil {
		return err
	}
	out := oncall.Record{ID: v.Key, Thread: thread, Outcome: v.Outcome, Verdict: &v.Verdict}.Output()
	if !f.asJSON {
		draft.Text = cmp.Or(v.Original, v.Text) // for an id that was used before, the draft that was judged
		transcript.NewPrinter(cmd.OutOrStdout()).Turn(&wire.Input{Source: f.lane, Draft: &draft}, []wire.Output{out})
		return nil
	}
	body, err := out.Encode()
	if err == nil {
		_, err = fmt.Fprintln(cmd.OutOrStdout(), textfile.EscapeControls(string(body)))
	}
	return err
}
