package lab

import (
	"cmp"
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strings"
	"time"

	"github.com/tacet-gate/tacet/events"
	"github.com/tacet-gate/tacet/processors/duration"
	"github.com/tacet-gate/tacet/processors/yamlfile"
)

// verb is the event that a step stands for: the data field that the step's
// value fills, and one more field with its default.
type verb struct {
	event            events.Type
	field            string
	other, otherwise string
}

var verbs = map[string]verb{
	"user":    {event: events.TypeInbound, field: "text"},
	"bot":     {events.TypeSent, "text", "author", "machine"},
	"staff":   {events.TypeSent, "text", "author", "human"},
	"draft":   {events.TypeDraft, "text", "kind", "reply"},
	"owner":   {event: events.TypeOwner, field: "status"},
	"promise": {events.TypePromise, "status", "promise", "p1"},
	"consent": {event: events.TypeConsent, field: "status"},
	"receipt": {event: events.TypeReceipt, field: "status"},
	"ack":     {event: events.TypeAck, field: "kind"},
	"pause":   {event: events.TypePause, field: "status"},
	"opinion": {event: events.TypeOpinion, field: "verdict"},
	"wait":    {event: events.TypeTick},
}

var (
	textKeys = strings.Fields(`about approved_by author channel detail essential from html in_reply_to kind
		mood name note occurrence provider_id silence source subject timezone`)
	// jsonKeys hold more than text.
	jsonKeys = strings.Fields(`addressed already_sent headers media metadata part reaction to`)
	stepKeys = strings.Fields(`id lane for after age scheduled expires due expect delivers`)
)

// fields is an event's data, member by member.
type fields map[string]json.RawMessage

func (f fields) setText(key, text string) { f[key], _ = json.Marshal(text) } // text always encodes

func (r *caseReader) step(number int, n *yamlfile.Node) Step {
	action, v := r.verbOf(n)
	step := Step{Line: n.Line, Event: events.Event[json.RawMessage]{Type: v.event, ID: fmt.Sprint("e", number), Source: "scenario"}}
	data := r.defaults(v, action)

	r.now = r.now.Add(r.pause(action, n))
	step.Recorded, step.Event.Time = r.now, r.now
	for _, pair := range n.Pairs {
		if pair.Key != action.Key {
			r.stepKey(&step, data, pair)
		}
	}
	if v.event == events.TypeDraft {
		r.lastDraft = step.Event.ID
	} else if step.Expect != "" || step.Delivers != nil {
		r.fail(n.Line, "only a draft has a verdict to expect; move this to the draft's step")
	}
	step.Event.Data, _ = json.Marshal(data) // each member is valid JSON
	return step
}

func (r *caseReader) verbOf(n *yamlfile.Node) (action yamlfile.Pair, v verb) {
	action.Value = &yamlfile.Node{}
	for _, pair := range n.Pairs {
		if found, ok := verbs[pair.Key]; ok && action.Key != "" {
			r.fail(pair.Line, "this step has both %s and %s; make two steps of it", action.Key, pair.Key)
		} else if ok {
			action, v = pair, found
		}
	}
	if action.Key == "" {
		r.fail(n.Line, "a step needs one of %s", strings.Join(slices.Sorted(maps.Keys(verbs)), ", "))
	}
	return action, v
}

func (r *caseReader) defaults(v verb, action yamlfile.Pair) fields {
	data := fields{}
	if v.field != "" {
		data.setText(v.field, r.text(action))
	}
	if v.field == "text" {
		data.setText("channel", r.channel)
	}
	if v.other != "" {
		data.setText(v.other, v.otherwise)
	}
	if v.event == events.TypeReceipt || v.event == events.TypeOpinion {
		data.setText("draft", r.lastDraft)
	}
	return data
}

// pause is the time since the last step.
func (r *caseReader) pause(action yamlfile.Pair, n *yamlfile.Node) time.Duration {
	if action.Key == "wait" {
		return r.duration(action)
	}
	if i := slices.IndexFunc(n.Pairs, func(p yamlfile.Pair) bool { return p.Key == "after" }); i >= 0 {
		return r.duration(n.Pairs[i])
	}
	if action.Key == "opinion" {
		return time.Second
	}
	return 20 * time.Second
}

func (r *caseReader) duration(pair yamlfile.Pair) time.Duration {
	d, err := duration.Parse(r.text(pair))
	if err != nil {
		r.fail(pair.Line, "%s: %v", pair.Key, err)
	}
	return d
}

func (r *caseReader) stepKey(step *Step, data fields, pair yamlfile.Pair) {
	moment := func(field string, offset time.Duration) {
		data.setText(field, r.now.Add(offset).Format(time.RFC3339Nano))
	}
	switch key := pair.Key; {
	case key == "after":
	case key == "id":
		step.Event.ID = r.text(pair)
	case key == "lane" && step.Event.Type == events.TypePause:
		data.setText(key, r.text(pair))
	case key == "lane":
		step.Event.Source = r.text(pair)
	case key == "for" && step.Event.Type != events.TypePromise:
		data.setText("draft", r.text(pair))
	case key == "for":
		data.setText("promise", r.text(pair))
	case key == "age":
		step.Event.Time = r.now.Add(-r.duration(pair))
	case key == "scheduled":
		moment("scheduled_at", -r.duration(pair))
	case key == "expires":
		moment("expires_at", r.duration(pair))
	case key == "due":
		moment("due_at", r.duration(pair))
	case key == "expect":
		r.expectation(step, pair)
	case key == "delivers":
		step.Delivers = new(r.text(pair))
	case slices.Contains(textKeys, key):
		data.setText(key, r.text(pair))
	case slices.Contains(jsonKeys, key):
		data[key] = toJSON(pair.Value, key == "headers" || key == "reaction")
	default:
		remedy := yamlfile.Suggest(key, slices.Concat(stepKeys, textKeys, jsonKeys))
		if pair.Value.Shape == yamlfile.Empty {
			remedy = "if it is the rest of a text with a comma, put that text in quotes"
		}
		r.fail(pair.Line, "a step has no key %q; %s", key, remedy)
	}
}

// toJSON converts a node. Unless all is text, a bare number or boolean stays one.
func toJSON(n *yamlfile.Node, allText bool) json.RawMessage {
	var encoded []byte // nothing here can fail to encode
	switch word := strings.ToLower(n.Text); {
	case n.Shape == yamlfile.List:
		items := make([]json.RawMessage, len(n.Items))
		for i, item := range n.Items {
			items[i] = toJSON(item, allText)
		}
		encoded, _ = json.Marshal(items)
	case n.Shape == yamlfile.Map:
		members := fields{}
		for _, pair := range n.Pairs {
			members[pair.Key] = toJSON(pair.Value, allText)
		}
		encoded, _ = json.Marshal(members)
	case n.Shape == yamlfile.Empty:
		encoded = []byte("null")
	case !allText && !n.Quoted && json.Valid([]byte(cmp.Or(yamlBooleans[word], word))):
		encoded = []byte(cmp.Or(yamlBooleans[word], word))
	default:
		encoded, _ = json.Marshal(n.Text)
	}
	return encoded
}

var yamlBooleans = map[string]string{"yes": "true", "no": "false"}
