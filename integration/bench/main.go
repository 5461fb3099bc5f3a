// Command bench measures the gate beside a bare relay and the usual design, on
// the same servers and conversations. docs/speed.md has the method.
package main

import (
	"context"
	"encoding/json"
	"errors"
	"flag"
	"fmt"
	"os"
	"os/signal"
)

type options struct {
	threads, rounds                  int
	tenfold, embedded, sizing, whole bool
	profiles                         string
}

func main() {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt)
	err := run(ctx)
	if stop(); err != nil {
		fmt.Fprintln(os.Stderr, "bench:", err)
		os.Exit(2)
	}
}

func run(ctx context.Context) error {
	if job := os.Getenv(jobVariable); job != "" {
		return serveJob(job)
	}
	var o options
	asJSON := flag.Bool("json", false, "print JSON")
	flag.IntVar(&o.threads, "threads", 10_000, "conversations")
	flag.IntVar(&o.rounds, "rounds", 3, "runs of each design; the median counts")
	flag.BoolVar(&o.whole, "whole", false, "run the usual design to the end of the input, not for "+naiveFor.String())
	flag.BoolVar(&o.sizing, "sizing", false, "also measure the streams' bytes, and a rebuild")
	flag.BoolVar(&o.tenfold, "tenfold", false, "also run Tacet on ten times the threads")
	flag.BoolVar(&o.embedded, "embedded", false, "also run Tacet as tacet serve does by default: synced to disk, on bbolt")
	flag.StringVar(&o.profiles, "profiles", "", "write CPU profiles of each process to this `DIR`")
	if flag.Parse(); o.threads < 100 || o.threads > 1_000_000 || o.rounds < 1 || flag.NArg() > 0 {
		return errors.New("use -threads from 100 to 1000000, -rounds from 1, and no arguments")
	}
	result, err := measure(ctx, o)
	if err != nil {
		return err
	}
	if *asJSON {
		encoder := json.NewEncoder(os.Stdout)
		encoder.SetIndent("", "  ")
		return encoder.Encode(result)
	}
	return result.print(os.Stdout)
}
