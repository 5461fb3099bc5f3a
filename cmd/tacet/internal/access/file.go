package access

import (
	"crypto/sha256"
	"errors"
	"fmt"
	"maps"
	"reflect"
	"slices"
	"strings"

	"github.com/tacet-gate/tacet/events"
	"github.com/tacet-gate/tacet/events/wire"
	"github.com/tacet-gate/tacet/processors/yamlfile"
)

// MaxBytes is the size of the largest tokens file.
const MaxBytes = 128 << 10

const shortestToken = 16

// tokensFile maps names to their tokens, in each section.
type tokensFile struct {
	// Operators may do everything, over HTTP and on the embedded bus.
	Operators map[string]entry `yaml:"operators"`
	// Lanes may publish their own events and read advice, over HTTP.
	Lanes map[string]entry `yaml:"lanes"`
	// BusLanes are lanes on the embedded bus, which can check subjects but not payloads.
	BusLanes map[string]entry `yaml:"bus_lanes"`
	// Monitors may read /metrics, and nothing else.
	Monitors map[string]entry `yaml:"monitors"`
}

// entry is a token with its limits. One that has none may be written as the token alone.
type entry struct {
	Token string `yaml:"token"`
	// Types are the only events that it may publish, as "draft" or "tacet.draft.v1". The default is every thread event.
	Types []string `yaml:"types"`
	// Essential is whether its drafts may be marked so. The default is true.
	Essential bool `yaml:"essential"`
}

// Parse reads a tokens file. Its errors never show a secret.
func Parse(file string, source []byte) (*Tokens, error) {
	root, err := yamlfile.ParseOne(file, source)
	if err != nil {
		if at, ok := errors.AsType[*yamlfile.Error](err); ok {
			file = fmt.Sprintf("%s:%d", file, at.Line) // its message may quote the line
		}
		return nil, fmt.Errorf("%s is not valid YAML; indent with spaces, and write lines such as `lanes: {agent: \"SECRET\"}`", file)
	}
	for _, section := range root.Pairs {
		for i := range section.Value.Pairs {
			spellOut(&section.Value.Pairs[i])
		}
	}
	var f tokensFile
	d := &yamlfile.Decoder{File: file, Choices: func(reflect.Type) []string { return nil }}
	if yamlfile.Decode(d, root, &f); d.Err() != nil {
		return nil, d.Err()
	}
	t := &Tokens{Operators: map[string]string{}, callers: map[[sha256.Size]byte]Caller{}, monitors: map[[sha256.Size]byte]bool{}}
	used := map[string]bool{}
	for i, entries := range []map[string]entry{f.Operators, f.Lanes, f.BusLanes, f.Monitors} {
		section := []string{"operators", "lanes", "bus_lanes", "monitors"}[i]
		for _, name := range slices.Sorted(maps.Keys(entries)) {
			switch path, secret := section+"."+name, entries[name].Token; {
			case len(secret) < shortestToken || strings.ContainsAny(secret, " \t\n"):
				d.Fail(path, "%s needs a token of at least %d characters with no spaces; make one with `openssl rand -hex 24`", path, shortestToken)
			case strings.Contains(secret, "${"):
				d.Fail(path, "%s looks like a variable, which this file does not expand; write the token itself", path)
			case used[secret]:
				d.Fail(path, "%s has the same token as another entry; give each its own", path)
			case section == "bus_lanes" && t.Operators[name] != "":
				d.Fail(path, "%s is also an operator's name; rename one of them", path)
			default:
				t.add(section, secret, entries[name].caller(d, section, name))
			}
			used[entries[name].Token] = true
		}
	}
	if len(used) == 0 {
		d.Fail("", "there are no tokens; add one under operators, lanes or bus_lanes")
	}
	return t, d.Err()
}

// spellOut puts an entry in its long form, and blots out what could be a token in the wrong place.
func spellOut(named *yamlfile.Pair) {
	if named.Value.Shape != yamlfile.Map {
		token := yamlfile.Pair{Key: "token", Line: named.Line, Value: named.Value}
		named.Value = &yamlfile.Node{Shape: yamlfile.Map, Line: named.Line, Pairs: []yamlfile.Pair{token}}
	}
	// The decoder starts each entry from zero, so the default goes first, for the file to override.
	allowed := yamlfile.Pair{Key: "essential", Line: named.Line, Value: &yamlfile.Node{Shape: yamlfile.Scalar, Text: "true"}}
	pairs := append([]yamlfile.Pair{allowed}, named.Value.Pairs...)
	for i, pair := range pairs {
		switch {
		case len(pair.Key) >= shortestToken:
			pairs[i].Key = "…"
		case pair.Key == "essential" && len(pair.Value.Text) >= shortestToken:
			pair.Value.Text = "…"
		case pair.Key == "types" && pair.Value.Shape == yamlfile.Empty:
			pair.Value.Shape = yamlfile.List // an empty list, which is refused; it must not mean all
		}
	}
	named.Value.Pairs = pairs
}

// caller refuses a limit that could not be enforced.
func (e entry) caller(d *yamlfile.Decoder, section, name string) Caller {
	path := section + "." + name
	c := Caller{Name: name, Operator: section == "operators", noEssential: !e.Essential}
	for i, written := range e.Types {
		eventType := events.Type("tacet." + wire.Verb(events.Type(strings.ToLower(written))) + ".v1")
		if !slices.Contains(laneTypes, eventType) {
			at := fmt.Sprintf("%s.types[%d]", path, i)
			d.Fail(at, "%s is not an event that a lane may publish; %s", at, yamlfile.Suggest(written, verbs(laneTypes)))
		}
		c.types = append(c.types, eventType)
	}
	switch {
	case (e.Types != nil || c.noEssential) && section != "lanes" && section != "bus_lanes":
		d.Fail(path, "%s cannot be limited; only lanes and bus_lanes take types and essential", path)
	case e.Types != nil && len(e.Types) == 0:
		d.Fail(path+".types", "%s.types is empty; list some, such as [draft], or remove the line to allow all", path)
	case section == "bus_lanes" && c.noEssential && slices.Contains(c.allowed(), events.TypeDraft):
		d.Fail(path+".essential", "%s.essential cannot be enforced, since NATS checks subjects and not what a draft says; "+
			"move it under lanes and use HTTP, or leave draft out of its types", path)
	}
	return c
}

func verbs(types []events.Type) []string {
	names := make([]string, len(types))
	for i, t := range types {
		names[i] = wire.Verb(t)
	}
	return names
}
