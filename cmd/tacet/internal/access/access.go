// Package access holds who may do what, from the tokens file.
package access

import (
	"crypto/sha256"
	"fmt"
	"maps"
	"reflect"
	"slices"
	"strings"

	"github.com/tacet-gate/tacet/events"
	"github.com/tacet-gate/tacet/events/bus"
	"github.com/tacet-gate/tacet/events/embedded"
	"github.com/tacet-gate/tacet/events/wire"
	"github.com/tacet-gate/tacet/processors/yamlfile"
)

// MaxBytes is the size of the largest tokens file.
const MaxBytes = 128 << 10

const shortestToken = 16

// Tokens is a tokens file: each section maps names to their secrets.
type Tokens struct {
	// Operators may do everything, over HTTP and on the embedded bus.
	Operators map[string]string `yaml:"operators"`
	// Lanes may publish their own events and read advice, over HTTP.
	Lanes map[string]string `yaml:"lanes"`
	// BusLanes are lanes on the embedded bus, which can check subjects but not payloads.
	BusLanes map[string]string `yaml:"bus_lanes"`
	// Monitors may read /metrics, and nothing else.
	Monitors map[string]string `yaml:"monitors"`

	// Looking a token up by its hash takes the same time however much of it is right.
	callers  map[[sha256.Size]byte]Caller
	monitors map[[sha256.Size]byte]bool
}

// Caller is who made an HTTP request.
type Caller struct {
	Name     string
	Operator bool
}

// Parse reads a tokens file. Its errors never show a secret.
func Parse(file string, source []byte) (*Tokens, error) {
	root, err := yamlfile.ParseOne(file, source)
	if err != nil {
		return nil, fmt.Errorf("%s is not valid YAML; write lines such as `lanes: {agent: \"SECRET\"}`", file)
	}
	t := &Tokens{callers: map[[sha256.Size]byte]Caller{}, monitors: map[[sha256.Size]byte]bool{}}
	d := &yamlfile.Decoder{File: file, Choices: func(reflect.Type) []string { return nil }}
	if yamlfile.Decode(d, root, t); d.Err() != nil {
		return nil, d.Err()
	}
	used := map[string]bool{}
	for i, secrets := range []map[string]string{t.Operators, t.Lanes, t.BusLanes, t.Monitors} {
		section := []string{"operators", "lanes", "bus_lanes", "monitors"}[i]
		for _, name := range slices.Sorted(maps.Keys(secrets)) {
			switch path, secret := section+"."+name, secrets[name]; {
			case len(secret) < shortestToken || strings.ContainsAny(secret, " \t\n"):
				d.Fail(path, "%s needs a token of at least %d characters with no spaces; make one with `openssl rand -hex 24`", path, shortestToken)
			case strings.Contains(secret, "${"):
				d.Fail(path, "%s looks like a variable, which this file does not expand; write the token itself", path)
			case used[secret]:
				d.Fail(path, "%s has the same token as another entry; give each its own", path)
			case section == "bus_lanes" && t.Operators[name] != "":
				d.Fail(path, "%s is also an operator's name; rename one of them", path)
			case section == "monitors":
				t.monitors[sha256.Sum256([]byte(secret))] = true
			case section != "bus_lanes":
				t.callers[sha256.Sum256([]byte(secret))] = Caller{Name: name, Operator: section == "operators"}
			}
			used[secrets[name]] = true
		}
	}
	if len(used) == 0 {
		d.Fail("", "there are no tokens; add one under operators, lanes or bus_lanes")
	}
	return t, d.Err()
}

// Find returns who a bearer token belongs to.
func (t *Tokens) Find(token string) (Caller, bool) {
	caller, known := t.callers[sha256.Sum256([]byte(token))]
	return caller, known
}

// IsMonitor reports whether a bearer token is a monitor's.
func (t *Tokens) IsMonitor(token string) bool { return t.monitors[sha256.Sum256([]byte(token))] }

// laneTypes are the events that a lane may publish.
var laneTypes = []events.Type{
	events.TypeDraft, events.TypeInbound, events.TypeSent, events.TypeReceipt, events.TypeOwner, events.TypePromise, events.TypeConsent,
}

// Objection says why the caller may not publish an event, or is nil.
func (c Caller) Objection(in *wire.Input) *wire.Fault {
	switch {
	case c.Operator:
	case !slices.Contains(laneTypes, in.Type):
		return &wire.Fault{Field: "type", Cause: fmt.Sprintf("is %s, which needs an operator's token", in.Type)}
	case in.Source != c.Name:
		return &wire.Fault{Field: "source", Cause: fmt.Sprintf("is %q, but the token is for the lane %q", in.Source, c.Name)}
	case in.Draft != nil && in.Draft.ApprovedBy != "":
		return &wire.Fault{Field: "data.approved_by", Cause: "needs an operator's token"}
	}
	return nil
}

// Logins are the users of the embedded bus.
func (t *Tokens) Logins(ns events.Namespace) []embedded.Login {
	var logins []embedded.Login
	for name, secret := range t.Operators {
		logins = append(logins, embedded.Login{Name: name, Password: secret})
	}
	publish := []string{string(ns) + ".ask.>"}
	for _, eventType := range laneTypes {
		publish = append(publish, ns.InSubject(eventType, "")+"*")
	}
	for name, secret := range t.BusLanes {
		logins = append(logins, embedded.Login{Name: name, Password: secret, Publish: publish, Subscribe: []string{bus.InboxPrefix(name) + ".>"}})
	}
	return logins
}
