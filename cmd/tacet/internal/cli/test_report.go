package cli

import (
	"encoding/json"
	"fmt"
	"io"

	"github.com/tacet-gate/tacet/cmd/tacet/internal/transcript"
	"github.com/tacet-gate/tacet/processors/lab"
)

// testReport prints the results of `tacet test` as they come, or as JSON at the end.
type testReport struct {
	show            int
	verbose, asJSON bool

	out     io.Writer
	printer *transcript.Printer
	files   []fileResults
}

type fileResults struct {
	File string `json:"file"`
	lab.Tally
	Failures []failedCase `json:"failures"`
}

type failedCase struct {
	Name   string   `json:"name"`
	Line   int      `json:"line"`
	Faults []string `json:"faults"`
}

func (r *testReport) start(out io.Writer) {
	r.out, r.printer = out, transcript.NewPrinter(out)
	r.printer.Trace = true
}

func (r *testReport) beginFile(name string) {
	r.files = append(r.files, fileResults{File: name, Failures: []failedCase{}})
}

func (r *testReport) add(result *lab.Result) {
	file, c := &r.files[len(r.files)-1], result.Case
	file.Add(result.Tally)
	status := "PASS"
	if result.Faults != nil {
		status, file.Failures = "FAIL", append(file.Failures, failedCase{c.Name, c.Line, result.Faults})
	}
	if r.asJSON || !r.verbose && (result.Faults == nil || len(file.Failures) > r.show) {
		return
	}
	r.printer.Heading(fmt.Sprintf("%s %s (%s:%d)", status, c.Name, c.File, c.Line))
	faults := result.Faults
	for _, turn := range result.Turns {
		r.printer.Turn(turn.Input, turn.Outputs)
		if turn.Fault != "" {
			r.printer.Fault(turn.Fault)
			faults = faults[1:]
		}
	}
	for _, fault := range faults {
		r.printer.Fault(fault)
	}
	fmt.Fprintln(r.out)
}

func (r *testReport) endFile() {
	if file := r.files[len(r.files)-1]; !r.asJSON {
		r.summarise(transcript.Safe(file.File), file.Tally)
	}
}

func (r *testReport) finish() (total lab.Tally, err error) {
	for _, file := range r.files {
		total.Add(file.Tally)
	}
	if r.asJSON {
		err = json.NewEncoder(r.out).Encode(struct {
			Files []fileResults `json:"files"`
			Total lab.Tally     `json:"total"`
		}{r.files, total})
	} else if len(r.files) > 1 {
		r.summarise("all", total)
	}
	return total, err
}

func (r *testReport) summarise(name string, t lab.Tally) {
	share := func(part, whole, decimals int) string {
		if whole == 0 {
			return "not measured"
		}
		return fmt.Sprintf("%d/%d (%.*f%%)", part, whole, decimals, percent(part, whole))
	}
	fmt.Fprintf(r.out, "%s: %d/%d cases passed; wrong silences %s; pointless drafts caught %s\n",
		name, t.Passed, t.Cases, share(t.WrongSilences, t.MustDeliver, 2), share(t.Caught, t.Pointless, 1))
}
