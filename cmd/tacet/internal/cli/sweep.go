package cli

import (
	"bufio"
	"bytes"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"runtime/debug"
	"strings"
	"time"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"
	"github.com/spf13/cobra"

	"github.com/tacet-gate/tacet/cmd/tacet/internal/transcript"
	"github.com/tacet-gate/tacet/events"
	"github.com/tacet-gate/tacet/processors/sweep"
	"github.com/tacet-gate/tacet/processors/sweep/archive"
	"github.com/tacet-gate/tacet/processors/sweep/page"
)

type sweepFlags struct {
	policyFile, htmlFile, timezone string
	asJSON                         bool
	show                           int
	reading                        archive.Options
	judging                        sweep.Options
}

func sweepCommand() *cobra.Command {
	var f sweepFlags
	cmd := &cobra.Command{
		Use:   "sweep FILE...",
		Short: "Report what the gate would have withheld from past conversations",
		Long: "Reads exports of past conversations, offline and read-only, and reports the replies to closers,\n" +
			"repeats and loops, the worst threads, and every question that would have gone unanswered.\n" +
			"It takes CSV or TSV, Twilio's message JSON, chat JSON Lines, mbox and Tacet's own events,\n" +
			"gzipped or not. Several files merge; - is standard input.",
		Example: "  tacet sweep processors/sweep/sample.csv\n" +
			"  tacet sweep --html report.html twilio/*.json\n" +
			"  tacet sweep --us @example.com --staff dana@example.com support.mbox\n" +
			"  tacet sweep --column text=Note,thread=Client --date-order dmy export.csv",
		RunE: f.run,
	}
	flags := cmd.Flags()
	flags.SortFlags = false
	flags.StringVar(&f.htmlFile, "html", "", "write the report to `FILE` as one self-contained page")
	flags.BoolVar(&f.asJSON, "json", false, "print the report as JSON")
	flags.IntVar(&f.judging.Worst, "worst", 5, "threads to show as conversations")
	flags.IntVar(&f.show, "show", 20, "questions to print in each list, or 0 for all; JSON has all")
	flags.StringVar(&f.policyFile, "policy", "", "policy `FILE` to judge by")
	flags.StringVar((*string)(&f.judging.Unprompted), "unprompted", "",
		"`KIND` of messages that answer nothing: followup or notice (default: by their words)")
	flags.StringSliceVar(&f.reading.Us, "us", nil, "your side's numbers, addresses, @domains or `NAMES`, if the file gives no direction")
	flags.StringSliceVar(&f.reading.Staff, "staff", nil, "senders or `NAMES` that are people on your side, not bots")
	flags.StringToStringVar(&f.reading.Columns, "column", nil,
		"`FIELD=HEADING`, for text, time, date, thread, direction, author, from, to, channel, lane, kind, status, media, id or subject")
	flags.Lookup("column").DefValue = "" // keeps an empty list out of the help
	flags.StringVar((*string)(&f.reading.DateOrder), "date-order", "", "`ORDER` of a date such as 03/04/2026: dmy or mdy")
	flags.StringVar(&f.timezone, "timezone", "UTC", "`ZONE` of times that name none, and of the report")
	flags.StringVar((*string)(&f.reading.Format), "format", "", "`FORMAT` of the files: csv, tsv, twilio, chat, mbox or events (default: by content)")
	return cmd
}

func (f *sweepFlags) run(cmd *cobra.Command, paths []string) error {
	size, err := f.checkFiles(paths)
	if err != nil {
		return err
	}
	if err := f.settleOptions(cmd); err != nil {
		return err
	}
	// Nearly all that is allocated while reading stays, so the default would double the peak.
	if os.Getenv("GOGC") == "" {
		defer debug.SetGCPercent(debug.SetGCPercent(30))
	}
	contents, err := f.read(cmd, paths, size)
	if err != nil {
		return err
	}
	messages := 0
	for _, source := range contents.Sources {
		messages += source.Kept
	}
	progress := newSweepProgress(cmd.ErrOrStderr(), "judging", int64(messages))
	f.judging.Progress = progress.add
	report := sweep.Run(contents, f.judging)
	progress.clear()
	return f.write(cmd, report)
}

// checkFiles fails before any long work, and returns the size of the input, or -1.
func (f *sweepFlags) checkFiles(paths []string) (size int64, err error) {
	if len(paths) == 0 {
		return 0, errors.New("name at least one export, as in `tacet sweep messages.csv`")
	}
	output, _ := os.Stat(f.htmlFile) // it need not exist
	known := true
	for _, path := range paths {
		if path == "-" {
			known = false
			continue
		}
		info, err := os.Stat(path)
		switch {
		case err != nil:
			return 0, err
		case info.IsDir():
			return 0, fmt.Errorf("%s is a folder; name its files, as in %s", path, filepath.Join(path, "*"))
		case output != nil && os.SameFile(info, output):
			return 0, fmt.Errorf("--html would overwrite the input %s; name another file", path)
		}
		size, known = size+info.Size(), known && info.Mode().IsRegular()
	}
	if !known {
		size = -1
	}
	return size, f.checkPage(output)
}

// checkPage catches `--html *.csv`, where the first export would become the page.
func (f *sweepFlags) checkPage(existing os.FileInfo) error {
	if f.htmlFile == "" {
		return nil
	}
	isPage := strings.HasPrefix(strings.ToLower(filepath.Ext(f.htmlFile)), ".htm")
	if existing != nil && existing.Size() > 0 && !isPage {
		return fmt.Errorf("--html would overwrite %s; name a file that ends in .html", f.htmlFile)
	}
	if _, err := os.Stat(filepath.Dir(f.htmlFile)); err != nil {
		return fmt.Errorf("--html: %w", err)
	}
	return nil
}

func (f *sweepFlags) settleOptions(cmd *cobra.Command) error {
	zone, err := time.LoadLocation(f.timezone)
	switch kind := f.judging.Unprompted; {
	case err != nil:
		return fmt.Errorf("--timezone is %q; use a name such as America/Chicago", f.timezone)
	case kind != "" && kind != events.KindFollowup && kind != events.KindNotice:
		return fmt.Errorf("--unprompted is %q; use followup or notice", kind)
	case f.judging.Worst < 0 || f.show < 0:
		return errors.New("--worst and --show take 0 or more")
	}
	f.reading.Zone, f.judging.Zone = zone, zone
	if f.judging.Policy, _, err = readPolicy(cmd, f.policyFile); err != nil {
		return err
	}
	f.reading.Us = append(f.reading.Us, f.judging.Policy.OwnAddresses...)
	return nil
}

func (f *sweepFlags) read(cmd *cobra.Command, paths []string, size int64) (*archive.Contents, error) {
	exports, err := archive.New(f.reading)
	if err != nil {
		return nil, err
	}
	progress := newSweepProgress(cmd.ErrOrStderr(), "reading", size)
	defer progress.clear()
	for _, path := range paths {
		file, name, err := openInput(cmd, path)
		if err != nil {
			return nil, err
		}
		if err := errors.Join(exports.Read(name, io.TeeReader(file, progress)), file.Close()); err != nil {
			return nil, err
		}
	}
	return exports.Close()
}

func (f *sweepFlags) write(cmd *cobra.Command, report *sweep.Report) error {
	out := cmd.OutOrStdout()
	if f.htmlFile != "" {
		if err := writeSweepPage(f.htmlFile, report); err != nil {
			return err
		}
	}
	switch {
	case f.asJSON:
		return writeSweepJSON(out, report)
	case f.htmlFile != "":
		newSweepText(out, report).summary()
		fmt.Fprintf(out, "\nThe full report is in %s.\n", transcript.Safe(f.htmlFile))
	default:
		newSweepText(out, report).whole(f.show)
	}
	return nil
}

func writeSweepJSON(out io.Writer, report *sweep.Report) error {
	body, err := json.Marshal(report, jsontext.WithIndent("  "), jsontext.AllowInvalidUTF8(true))
	if err != nil {
		return err
	}
	buffered := bufio.NewWriter(out)
	// JSON allows some characters that drive a terminal, and Safe writes them as JSON's own escapes.
	for line := range bytes.SplitSeq(body, []byte("\n")) {
		fmt.Fprintln(buffered, transcript.Safe(string(line)))
	}
	return buffered.Flush()
}

func writeSweepPage(path string, report *sweep.Report) error {
	// It holds people's messages, so only its owner may read it.
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_TRUNC, 0o600)
	if err != nil {
		return err
	}
	buffered := bufio.NewWriter(file)
	return errors.Join(page.Write(buffered, report), buffered.Flush(), file.Close())
}
