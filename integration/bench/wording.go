package main

import (
	"log"
	"slices"
	"sync"

	"github.com/tacet-gate/tacet/integration/traffic"
	"github.com/tacet-gate/tacet/processors/read/training/text"
)

// wording is tens of thousands of lines in all the reader's languages. A few templates would keep its tables in the CPU's cache.
var wording = sync.OnceValue(func() *traffic.Wording {
	lines, err := text.ByHeading()
	if err != nil {
		log.Fatal(err)
	}
	return &traffic.Wording{
		Questions:    slices.Concat(lines["theirs question"], lines["theirs need"]),
		Answers:      slices.Concat(lines["ours news"], lines["ours ask"], lines["ours promise"]),
		Closers:      slices.Concat(lines["theirs thanks"], lines["theirs bye"]),
		Pleasantries: slices.Concat(lines["ours pleasantry"], lines["ours more_help"]),
		CheckIns:     slices.Concat(lines["ours check_in"], lines["ours ask"]),
		Notices:      lines["ours news"],
	}
})
