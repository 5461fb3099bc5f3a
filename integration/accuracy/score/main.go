// Command score prints the reader's accuracy on files of cases, by family and by language.
package main

import (
	"fmt"
	"maps"
	"os"
	"slices"
	"text/tabwriter"

	"github.com/tacet-gate/tacet/integration/accuracy"
)

func main() {
	if len(os.Args) < 2 {
		fmt.Fprintln(os.Stderr, "usage: score FILE...")
		os.Exit(2)
	}
	var scores []accuracy.Score
	for _, path := range os.Args[1:] {
		some, err := accuracy.ScoreFile(path)
		if err != nil {
			fmt.Fprintln(os.Stderr, err)
			os.Exit(2)
		}
		scores = append(scores, some...)
	}
	table := tabwriter.NewWriter(os.Stdout, 0, 0, 2, ' ', 0)
	fmt.Fprintln(table, "\tcaught\twrong silences\tnoticed\tfalse alarms\tof which pages\tand opt-outs")
	for _, groupOf := range []func(accuracy.Score) string{
		func(s accuracy.Score) string { return s.Family },
		func(s accuracy.Score) string { return s.Language },
		func(accuracy.Score) string { return "all" },
	} {
		groups := map[string]accuracy.Totals{}
		for _, score := range scores {
			totals := groups[groupOf(score)]
			totals.Add(score.Totals)
			groups[groupOf(score)] = totals
		}
		for _, name := range slices.Sorted(maps.Keys(groups)) {
			t := groups[name]
			fmt.Fprintln(table, name+cells(t.Caught, t.WrongSilences, t.Noticed, t.FalseAlarms, t.FalsePages, t.FalseOptOuts))
		}
	}
	if err := table.Flush(); err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
}

func cells(shares ...accuracy.Share) (row string) {
	for _, s := range shares {
		if row += "\t"; s.Of > 0 {
			row += fmt.Sprintf("%d/%d (%.2f%%)", s.Some, s.Of, s.Percent())
		}
	}
	return row
}
