package cli

import (
	"errors"
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"github.com/tacet-gate/tacet/cmd/tacet/internal/transcript"
	"github.com/tacet-gate/tacet/events"
	"github.com/tacet-gate/tacet/processors/audit"
	"github.com/tacet-gate/tacet/processors/oncall"
)

func reviewCommand() *cobra.Command {
	var f actionFlags
	var note string
	cmd := &cobra.Command{
		Use:   "review ID right|wrong",
		Short: "Record whether a verdict was right",
		Long: "Records your word on a verdict, for `tacet audit`. It sends nothing, and the latest review of a verdict stands.\n" +
			"For a draft in shadow or observed, it is about what the rules would have done.",
		Example: "  tacet audit --sample 20\n  tacet review 5f1d0c9e7a3b4c21d8e6f0a1b2c3d4e5 wrong --note \"she was confirming the tour\"",
		Args: func(_ *cobra.Command, args []string) error {
			if len(args) != 2 {
				return errors.New("name a verdict and your answer, as in `tacet review ID right`; `tacet audit --sample 20` lists some")
			}
			return nil
		},
		RunE: func(cmd *cobra.Command, args []string) error {
			answer := strings.ToLower(args[1])
			if answer != "right" && answer != "wrong" {
				return fmt.Errorf("the answer is %q; write right or wrong, after the id", args[1])
			}
			return f.with(cmd, func(desk *oncall.Desk) error {
				review, err := audit.Record(cmd.Context(), desk, args[0], answer == "right", operatorName(f.name), note)
				if err != nil {
					return err
				}
				return show(&f.deskFlags, cmd, review, func(p *transcript.Printer) { sayReview(p, review) })
			})
		},
	}
	cmd.Flags().StringVar(&note, "note", "", "why; it is kept for good, so leave out the person's details")
	f.register(cmd.Flags())
	return cmd
}

func sayReview(p *transcript.Printer, r *audit.Review) {
	act, tense := "deliver", "was"
	if r.Outcome == events.OutcomeSilence {
		act = "withhold"
	}
	if r.Would {
		tense = "would have been"
	}
	p.Say(fmt.Sprintf("Recorded for %s, by %s: it %s %s to %s the draft (%s).", r.VerdictID, r.Operator, tense, rightOrWrong(r), act, r.Reason))
	if !r.Right {
		p.Say("`tacet audit --wrong-as-cases` writes it as a case for `tacet test`.")
	}
}

func rightOrWrong(r *audit.Review) string {
	if r.Right {
		return "right"
	}
	return "wrong"
}
