package main

import (
	"bufio"
	"compress/gzip"
	"embed"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"strings"

	"github.com/tacet-gate/tacet/processors/read"
	"github.com/tacet-gate/tacet/processors/read/internal/model"
)

// example is a text whose words are all idle, or of which at least one is not.
type example struct {
	words  []model.Word
	idle   bool
	weight float64
}

const (
	ownWeight    = 3    // the few sentences that stand for every other domain
	assentWeight = 0.25 // "yes, that is great" answers only because we asked
)

type dataset struct {
	reader   *read.Reader
	examples [model.Sides][]example
	have     [model.Sides]map[string]bool
}

func newDataset() *dataset {
	return &dataset{reader: read.Default().WithoutModel(), have: [model.Sides]map[string]bool{{}, {}}}
}

// add keeps the first label of each wording, so that stock phrases do not drown the rest.
func (d *dataset) add(side model.Side, s read.Sample, idle bool, weight float64) {
	var key []byte
	for _, w := range s.Words {
		key = fmt.Appendf(key, "%x ", w.Hash)
	}
	if !d.have[side][string(key)] && (idle || !s.Explained) {
		d.have[side][string(key)] = true
		d.examples[side] = append(d.examples[side], example{s.Words, idle, weight})
	}
}

//go:embed sentences
var sentences embed.FS

// addSentences adds our own model-labelled sentences.
func (d *dataset) addSentences() error {
	for _, file := range []struct {
		name string
		side model.Side
		idle bool
	}{{"closers", model.Inbound, true}, {"needs", model.Inbound, false}, {"pleasantries", model.Draft, true}, {"news", model.Draft, false}} {
		text, err := sentences.ReadFile("sentences/" + file.name + ".txt")
		if err != nil {
			return err
		}
		for line := range strings.Lines(string(text)) {
			if line = strings.TrimSpace(line); line == "" || line[0] == '#' {
				continue
			}
			for sentence := range strings.SplitSeq(line, " | ") {
				if file.side == model.Inbound {
					d.add(file.side, d.reader.InboundSample(sentence), file.idle, ownWeight)
					continue
				}
				for _, s := range d.reader.DraftSamples(sentence) {
					d.add(file.side, s, file.idle, ownWeight)
				}
			}
		}
	}
	return nil
}

type step struct{ User, Bot, Draft, Expect string }

type dialogue struct {
	Name, Channel string
	Steps         []step
}

func (d *dataset) addCorpus(path string) error {
	file, err := os.Open(path)
	if err != nil {
		return err
	}
	defer file.Close()
	var text io.Reader = bufio.NewReader(file)
	if strings.HasSuffix(path, ".gz") {
		if text, err = gzip.NewReader(text); err != nil {
			return err
		}
	}
	for cases := json.NewDecoder(text); ; {
		var c dialogue
		if err := cases.Decode(&c); errors.Is(err, io.EOF) {
			return nil
		} else if err != nil {
			return err
		}
		// Machine mail is silenced for its form, and is no closing talk.
		if n := len(c.Steps); c.Channel != "email" && n >= 2 && c.Steps[n-2].User != "" && c.Steps[n-1].Expect != "" {
			d.addDialogue(c)
		}
	}
}

// addDialogue labels the last two turns by the verdict. Earlier turns have no
// label, so only those with no sign of closing are used, as not idle.
func (d *dataset) addDialogue(c dialogue) {
	n := len(c.Steps)
	history, draft := c.Steps[:n-2], c.Steps[n-1]
	silent := draft.Expect != "deliver"
	asked := len(history) > 0 && d.reader.Draft(read.Outbound{Text: history[n-3].Bot}).Asks == read.AskSpecific

	last := d.reader.InboundSample(c.Steps[n-2].User)
	switch {
	case silent:
		d.add(model.Inbound, last, true, 1)
		for _, s := range d.reader.DraftSamples(draft.Draft) {
			d.add(model.Draft, s, true, 1)
		}
	case strings.HasPrefix(c.Name, "closer"): // delivered for the draft's news
	case asked && last.Assents && !last.Vetoed:
		d.add(model.Inbound, last, false, assentWeight)
	default:
		d.add(model.Inbound, last, false, 1)
	}
	if !silent {
		d.addNews(draft.Draft)
	}
	for _, turn := range history {
		if turn.User == "" {
			d.addNews(turn.Bot)
		} else if s := d.reader.InboundSample(turn.User); !s.Parting && !s.Assents {
			d.add(model.Inbound, s, false, 1)
		}
	}
}

func (d *dataset) addNews(text string) {
	for _, s := range d.reader.DraftSamples(text) {
		if !s.Parting {
			d.add(model.Draft, s, false, 1)
		}
	}
}
