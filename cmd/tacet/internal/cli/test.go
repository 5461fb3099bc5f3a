package cli

import (
	"cmp"
	"errors"
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"github.com/tacet-gate/tacet/processors/lab"
	"github.com/tacet-gate/tacet/processors/policy"
)

type testFlags struct {
	policyFile, gate, only string
	without                []string
	maxWrong, minCaught    float64
	report                 testReport
}

// unset marks a threshold that was not given.
const unset = -1

func testCommand() *cobra.Command {
	var f testFlags
	cmd := &cobra.Command{
		Use:   "test FILE...",
		Short: "Run cases: conversations with the verdicts expected of them",
		Long: "Runs cases from YAML or JSON Lines files, with no server, and shows each failure as its\n" +
			"conversation. It exits 1 if a case fails or none ran, and 2 if a file cannot be read.",
		Example: "  tacet test integration/scenarios/*.yaml\n" +
			"  tacet test --gate off integration/scenarios/incident.yaml\n" +
			"  tacet test --policy policy.yaml --without repeat cases.yaml",
		RunE: f.run,
	}
	flags := cmd.Flags()
	flags.SortFlags = false
	flags.StringVar(&f.policyFile, "policy", "", "policy `FILE`, for cases that have none of their own")
	flags.StringSliceVar(&f.without, "without", nil, "turn a `RULE` off, to see that the cases need it")
	flags.StringVar(&f.gate, "gate", "", "run the whole gate in one `MODE`: on, shadow or off")
	flags.StringVar(&f.only, "run", "", "run only the cases whose name holds this `TEXT`")
	flags.Float64Var(&f.maxWrong, "max-wrong", unset, "pass with up to this `PERCENT` of wrong silences")
	flags.Float64Var(&f.minCaught, "min-caught", unset, "pass with at least this `PERCENT` of pointless drafts caught")
	flags.Lookup("max-wrong").DefValue, flags.Lookup("min-caught").DefValue = "0", "0" // keeps -1 out of the help
	flags.IntVar(&f.report.show, "show", 10, "failed cases to show for each file")
	flags.BoolVarP(&f.report.verbose, "verbose", "v", false, "show the cases that pass too")
	flags.BoolVar(&f.report.asJSON, "json", false, "print the results as JSON")
	return cmd
}

func (f *testFlags) run(cmd *cobra.Command, files []string) error {
	if len(files) == 0 {
		return errors.New("name at least one file of cases, as in `tacet test cases.yaml`")
	}
	base, _, err := readPolicy(cmd, f.policyFile)
	if err != nil {
		return err
	}
	adjust, err := f.adjustment()
	if err != nil {
		return err
	}
	f.report.start(cmd.OutOrStdout())
	for _, path := range files {
		if err := f.runFile(cmd, path, adjust(base), adjust); err != nil {
			return err
		}
	}
	total, err := f.report.finish()
	return cmp.Or(err, f.judge(total))
}

// adjustment applies --gate and --without to a policy.
func (f *testFlags) adjustment() (func(*policy.Policy) *policy.Policy, error) {
	off, err := choose("--without", f.without, policy.Rules())
	if err != nil {
		return nil, err
	}
	mode := policy.Mode(f.gate)
	switch mode {
	case policy.Off:
		off = policy.Rules() // also those that a live gate keeps when it is off
	case "", policy.On, policy.Shadow:
	default:
		return nil, fmt.Errorf("--gate is %q; use on, shadow or off", f.gate)
	}
	return func(p *policy.Policy) *policy.Policy {
		if mode != "" {
			p = p.WithMode(mode)
		}
		return p.Without(off...)
	}, nil
}

func (f *testFlags) runFile(cmd *cobra.Command, path string, base *policy.Policy, adjust func(*policy.Policy) *policy.Policy) error {
	file, name, err := openInput(cmd, path)
	if err != nil {
		return err
	}
	defer file.Close()
	f.report.beginFile(name)
	for c, err := range lab.Read(name, file) {
		switch {
		case err != nil:
			return err
		case !strings.Contains(c.Name, f.only):
		case c.Policy != nil:
			f.report.add(lab.Run(c, adjust(c.Policy)))
		default:
			f.report.add(lab.Run(c, base))
		}
	}
	f.report.endFile()
	return nil
}

func (f *testFlags) judge(t lab.Tally) error {
	wrong, caught := percent(t.WrongSilences, t.MustDeliver), 100-percent(t.Pointless-t.Caught, t.Pointless)
	switch exact := f.maxWrong == unset && f.minCaught == unset; {
	case t.Cases == 0:
		return failure{errors.New("no case ran")}
	case exact && t.Passed < t.Cases:
		return failure{fmt.Errorf("%d of %d cases failed", t.Cases-t.Passed, t.Cases)}
	case t.Broken > 0:
		return failure{fmt.Errorf("%d faults of text or attention, which no threshold excuses", t.Broken)}
	case f.maxWrong != unset && wrong > f.maxWrong:
		return failure{fmt.Errorf("%.2f%% wrong silences is over --max-wrong %g", wrong, f.maxWrong)}
	case caught < f.minCaught:
		return failure{fmt.Errorf("%.1f%% caught is under --min-caught %g", caught, f.minCaught)}
	}
	return nil
}

func percent(part, whole int) float64 { return 100 * float64(part) / float64(max(whole, 1)) }
