// Command fit refits the reader's weights from corpora of cases. The same
// corpora and word lists give the same file, byte for byte.
//
//	go run ./processors/read/fit -o processors/read/weights.bin CORPORA/*.jsonl.gz
package main

import (
	"errors"
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/tacet-gate/tacet/processors/read/internal/model"
)

func main() {
	out := flag.String("o", "processors/read/weights.bin", "write the weights to this `file`")
	without := flag.String("without", "", "leave out the corpus of this `name`, such as multiwoz")
	empty := flag.Bool("empty", false, "write no weights, to measure the phrases alone")
	flag.Usage = func() {
		fmt.Fprintln(os.Stderr, "Usage: fit [-o file] [-without name] [-empty] CORPUS.jsonl.gz...")
		flag.PrintDefaults()
	}
	flag.Parse()
	var err error
	if *empty {
		err = os.WriteFile(*out, model.Encode([model.Sides]map[model.Feature]int8{}), 0o644)
	} else {
		err = run(flag.Args(), *without, *out)
	}
	if err != nil {
		fmt.Fprintln(os.Stderr, "fit:", err)
		os.Exit(1)
	}
}

func run(paths []string, without, out string) error {
	paths, err := choose(paths, without)
	if err != nil {
		return err
	}
	data := newDataset()
	if err := data.addSentences(); err != nil {
		return err
	}
	for _, path := range paths {
		if err := data.addCorpus(path); err != nil {
			return fmt.Errorf("%s: %w", path, err)
		}
	}
	var sides [model.Sides]map[model.Feature]int8
	for side := range model.Sides {
		sides[side] = fit(data.examples[side])
	}
	return os.WriteFile(out, model.Encode(sides), 0o644)
}

// choose drops the corpus to leave out, and puts the rest in order of name.
func choose(paths []string, without string) ([]string, error) {
	if len(paths) == 0 {
		return nil, errors.New("name the corpora to fit on")
	}
	kept := slices.DeleteFunc(slices.Clone(paths), func(path string) bool { return nameOf(path) == without })
	if without != "" && len(kept) == len(paths) {
		return nil, fmt.Errorf("-without %s: no corpus has that name", without)
	}
	slices.SortFunc(kept, func(a, b string) int { return strings.Compare(nameOf(a), nameOf(b)) })
	return kept, nil
}

func nameOf(path string) string {
	name, _, _ := strings.Cut(filepath.Base(path), ".")
	return name
}
