// Package access holds who may do what, from the tokens file.
package access

import (
	"crypto/sha256"
	"fmt"
	"slices"
	"strings"

	"github.com/tacet-gate/tacet/events"
	"github.com/tacet-gate/tacet/events/bus"
	"github.com/tacet-gate/tacet/events/embedded"
	"github.com/tacet-gate/tacet/events/wire"
)

// Tokens is a tokens file, once read.
type Tokens struct {
	// Operators maps their names to their secrets.
	Operators map[string]string

	busLanes []busLane
	// Looking a token up by its hash takes the same time however much of it is right.
	callers  map[[sha256.Size]byte]Caller
	monitors map[[sha256.Size]byte]bool
}

type busLane struct {
	Caller
	secret string
}

// Caller is who made an HTTP request.
type Caller struct {
	Name     string
	Operator bool

	types       []events.Type // nil: all that a lane may publish
	noEssential bool
}

func (t *Tokens) add(section, secret string, c Caller) {
	switch hash := sha256.Sum256([]byte(secret)); section {
	case "operators":
		t.Operators[c.Name], t.callers[hash] = secret, c
	case "lanes":
		t.callers[hash] = c
	case "bus_lanes":
		t.busLanes = append(t.busLanes, busLane{c, secret})
	case "monitors":
		t.monitors[hash] = true
	}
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

func (c Caller) allowed() []events.Type {
	if c.types == nil {
		return laneTypes
	}
	return c.types
}

// Objection says why the caller may not publish an event, or is nil.
func (c Caller) Objection(in *wire.Input) *wire.Fault {
	switch {
	case c.Operator:
	case !slices.Contains(laneTypes, in.Type):
		return &wire.Fault{Field: "type", Cause: fmt.Sprintf("is %s, which needs an operator's token", in.Type)}
	case !slices.Contains(c.allowed(), in.Type):
		return &wire.Fault{Field: "type", Cause: fmt.Sprintf("is %s, but the token is limited to %s", in.Type, strings.Join(verbs(c.types), ", "))}
	case in.Source != c.Name:
		return &wire.Fault{Field: "source", Cause: fmt.Sprintf("is %q, but the token is for the lane %q", in.Source, c.Name)}
	case in.Draft != nil && in.Draft.ApprovedBy != "":
		return &wire.Fault{Field: "data.approved_by", Cause: "needs an operator's token"}
	case in.Draft != nil && in.Draft.Essential != "" && c.noEssential:
		return &wire.Fault{Field: "data.essential", Cause: "is barred for this token; leave it out"}
	}
	return nil
}

// Logins are the users of the embedded bus.
func (t *Tokens) Logins(ns events.Namespace) []embedded.Login {
	var logins []embedded.Login
	for name, secret := range t.Operators {
		logins = append(logins, embedded.Login{Name: name, Password: secret})
	}
	for _, lane := range t.busLanes {
		publish := []string{string(ns) + ".ask.>"}
		for _, eventType := range lane.allowed() {
			publish = append(publish, ns.InSubject(eventType, "")+"*")
		}
		logins = append(logins, embedded.Login{
			Name: lane.Name, Password: lane.secret, Publish: publish, Subscribe: []string{bus.InboxPrefix(lane.Name) + ".>"},
		})
	}
	return logins
}
