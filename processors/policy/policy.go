// Package policy holds the gate's settings: their defaults, the strict reading
// of a policy file, and the revision that each verdict records.
package policy

import (
	"crypto/sha256"
	"fmt"
	"maps"
	"strings"
	"sync"

	"github.com/tacet-gate/tacet/processors/read"
	"github.com/tacet-gate/tacet/processors/yamlfile"
)

// MaxBytes is the size of the largest policy file.
const MaxBytes = 128 << 10

// Policy is checked settings, ready for use. It is never changed once built.
type Policy struct {
	Settings

	// Revision names the settings and the reader's version. Files that differ
	// only in layout or comments share one.
	Revision string
	Reader   *read.Reader

	hardRules []hardRule
	own       map[string]bool
	window    *window
}

// Default is the policy in force when none was given.
var Default = sync.OnceValue(func() *Policy {
	p := &Policy{Settings: Defaults(Standard), Reader: read.Default()}
	p.revise()
	return p
})

// Parse reads a policy file's text. Each mistake in its error names the file,
// the line and a remedy.
func Parse(file string, source []byte) (*Policy, error) {
	if len(source) > MaxBytes {
		return nil, fmt.Errorf("%s: the file is over the limit of %d KiB", file, MaxBytes>>10)
	}
	root, err := yamlfile.ParseOne(file, source)
	if err != nil {
		return nil, err
	}
	return FromNode(file, root)
}

// FromNode reads a policy that is part of another file.
func FromNode(file string, root *yamlfile.Node) (*Policy, error) {
	p := &Policy{Settings: Defaults(Standard)}
	for _, pair := range root.Pairs {
		if pair.Key == "preset" {
			p.Settings = Defaults(Preset(strings.ToLower(pair.Value.Text)))
		}
	}
	d := &yamlfile.Decoder{File: file, Choices: choicesOf}
	if yamlfile.Decode(d, root, &p.Settings); d.Err() == nil {
		p.compileHardRules(d)
		p.checkRegion(d)
		p.compileOwnAddresses(d)
		p.compileWindow(d)
		p.compileReader(d)
	}
	if err := d.Err(); err != nil {
		return nil, err
	}
	p.revise()
	return p, nil
}

func (p *Policy) compileReader(d *yamlfile.Decoder) {
	p.Reader = read.Default()
	if len(p.Languages) == 0 && len(p.SilenceTokens) == 0 {
		return
	}
	var err error
	if p.Reader, err = read.New(read.Options{Languages: p.Languages, SilenceTokens: p.SilenceTokens}); err != nil {
		d.FailQuoted("languages", err.Error())
	}
}

func (p *Policy) revise() {
	sum := sha256.Sum256([]byte(p.render(false)))
	p.Revision = fmt.Sprintf("r%s-%x", read.Version(), sum[:6])
}

// HasRevision reports whether a revision names these settings, under any reader.
func (p *Policy) HasRevision(revision string) bool {
	_, mine, _ := strings.Cut(p.Revision, "-")
	return strings.HasSuffix(revision, mine)
}

// Without returns the policy with some rules off everywhere.
func (p *Policy) Without(rules ...Rule) *Policy {
	turnOff := func(modes map[Rule]Mode) map[Rule]Mode {
		changed := map[Rule]Mode{}
		maps.Copy(changed, modes)
		for _, rule := range rules {
			changed[rule] = Off
		}
		return changed
	}
	return p.withModes(func(m Modes) Modes { return Modes{Mode: m.Mode, Rules: turnOff(m.Rules)} })
}

// WithMode returns the policy with the whole gate in one mode everywhere.
func (p *Policy) WithMode(mode Mode) *Policy {
	return p.withModes(func(m Modes) Modes { return Modes{Mode: mode, Rules: m.Rules} })
}

func (p *Policy) withModes(change func(Modes) Modes) *Policy {
	q := *p
	top := change(Modes{Mode: p.Mode, Rules: p.Rules})
	q.Mode, q.Rules = top.Mode, top.Rules
	q.Channels, q.Lanes = maps.Clone(p.Channels), maps.Clone(p.Lanes)
	for name, route := range q.Channels {
		route.Modes = change(route.Modes)
		q.Channels[name] = route
	}
	for name, modes := range q.Lanes {
		q.Lanes[name] = change(modes)
	}
	q.revise()
	return &q
}
