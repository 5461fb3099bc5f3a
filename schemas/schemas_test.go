package schemas_test

import (
	"bytes"
	"encoding/json"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/goccy/go-yaml"
	"github.com/santhosh-tekuri/jsonschema/v6"

	"github.com/tacet-gate/tacet/events"
	"github.com/tacet-gate/tacet/events/wire"
	"github.com/tacet-gate/tacet/processors/lab"
	"github.com/tacet-gate/tacet/processors/policy"
	"github.com/tacet-gate/tacet/schemas"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

var compiler = func() *jsonschema.Compiler {
	c := jsonschema.NewCompiler()
	c.AssertFormat()
	for _, name := range append(must(fs.Glob(schemas.Files, "events/*.json")), "policy.json", "advice.json") {
		if err := c.AddResource("file:///"+name, must(jsonschema.UnmarshalJSON(must(schemas.Files.Open(name))))); err != nil {
			panic(err)
		}
	}
	return c
}()

func schemaOf(t events.Type) string {
	return "events/" + strings.TrimPrefix(string(t), "tacet.") + ".json"
}

func validate(schema string, body []byte) error {
	return compiler.MustCompile("file:///" + schema).Validate(must(jsonschema.UnmarshalJSON(bytes.NewReader(body))))
}

var dataTypes = map[events.Type]reflect.Type{
	events.TypeDraft: reflect.TypeFor[events.Draft](), events.TypeInbound: reflect.TypeFor[events.Inbound](),
	events.TypeSent: reflect.TypeFor[events.Sent](), events.TypeReceipt: reflect.TypeFor[events.Receipt](),
	events.TypeOwner: reflect.TypeFor[events.Owner](), events.TypePromise: reflect.TypeFor[events.Promise](),
	events.TypeConsent: reflect.TypeFor[events.Consent](), events.TypeAck: reflect.TypeFor[events.Ack](),
	events.TypePolicy: reflect.TypeFor[events.Policy](), events.TypePause: reflect.TypeFor[events.Pause](),
	events.TypeDeliver: reflect.TypeFor[events.Verdict](), events.TypeSilence: reflect.TypeFor[events.Verdict](),
	events.TypeOpinion:   reflect.TypeFor[events.Opinion](),
	events.TypeAttention: reflect.TypeFor[events.Attention](), events.TypeTick: reflect.TypeFor[struct{}](),
}

func TestSchemasNameTheFieldsOfTheGoTypes(t *testing.T) {
	for eventType, goType := range dataTypes {
		sameFields(t, string(eventType), goType, compiler.MustCompile("file:///"+schemaOf(eventType)+"#/$defs/data"))
	}
	sameFields(t, "advice", reflect.TypeFor[events.Advice](), compiler.MustCompile("file:///advice.json"))
}

func sameFields(t *testing.T, path string, goType reflect.Type, schema *jsonschema.Schema) {
	for schema.Ref != nil {
		schema = schema.Ref
	}
	switch kind := goType.Kind(); {
	case kind == reflect.Pointer:
		sameFields(t, path, goType.Elem(), schema)
	case kind == reflect.Slice && schema.Items2020 != nil:
		sameFields(t, path, goType.Elem(), schema.Items2020)
	case kind == reflect.Struct && goType != reflect.TypeFor[time.Time]():
		left := maps.Clone(schema.Properties)
		for field := range goType.Fields() {
			name, _, _ := strings.Cut(field.Tag.Get("json"), ",")
			if left[name] == nil {
				t.Errorf("%s.%s is not in the schema", path, name)
				continue
			}
			sameFields(t, path+"."+name, field.Type, left[name])
			delete(left, name)
		}
		if len(left) > 0 {
			t.Errorf("%s has no Go field for %v", path, slices.Sorted(maps.Keys(left)))
		}
	}
}

// Over every scenario, the schemas accept just the input that the gate does, and all its output.
func TestSchemasAgreeWithTheGate(t *testing.T) {
	seen := map[events.Type]bool{}
	for _, path := range must(filepath.Glob("../integration/scenarios/*.yaml")) {
		for c, err := range lab.Read(path, bytes.NewReader(must(os.ReadFile(path)))) {
			for i, turn := range lab.Run(must(c, err), policy.Default()).Turns {
				event := c.Steps[i].Event
				if err := validate(schemaOf(event.Type), must(wire.Encode(&event))); (err == nil) != (turn.Input.Fault == nil) {
					t.Errorf("%s:%d: the schema says %v, the gate %v", path, c.Steps[i].Line, err, turn.Input.Fault)
				}
				seen[event.Type] = true
				for _, out := range turn.Outputs {
					if err := validate(schemaOf(out.Type), must(out.Encode())); err != nil {
						t.Errorf("%s:%d: %v", path, c.Steps[i].Line, err)
					}
					seen[out.Type] = true
				}
			}
		}
	}
	for eventType := range dataTypes {
		if !seen[eventType] && eventType != events.TypePolicy {
			t.Errorf("no scenario has a %s", eventType)
		}
	}
}

func TestAsyncAPIListsEverySubject(t *testing.T) {
	var api struct {
		Channels map[string]struct {
			Address  string
			Messages map[string]struct {
				Name    events.Type
				Payload struct {
					Schema struct {
						Ref string `json:"$ref"`
					}
				}
			}
		}
	}
	if err := json.Unmarshal(must(yaml.YAMLToJSON(must(schemas.Files.ReadFile("asyncapi.yaml")))), &api); err != nil {
		t.Fatal(err)
	}
	ns, fill := events.DefaultNamespace, strings.NewReplacer("{thread}", "t", "{key}", "k", "{channel}", "x", "{reason}", "x", "{kind}", "x")
	for name, channel := range api.Channels {
		message := channel.Messages[name]
		subjects := []string{ns.InSubject(message.Name, "t"), ns.ControlSubject(message.Name), ns.OutSubject(message.Name, "t", "k", "x")}
		if dataTypes[message.Name] == nil || message.Payload.Schema.Ref != schemaOf(message.Name) || !slices.Contains(subjects, fill.Replace(channel.Address)) {
			t.Errorf("channel %s is %+v", name, channel)
		}
	}
	if len(api.Channels) != len(dataTypes) {
		t.Errorf("%d channels for %d types", len(api.Channels), len(dataTypes))
	}
}

func TestOpenAPIRefersOnlyToWhatExists(t *testing.T) {
	source := must(schemas.Files.ReadFile("openapi.yaml"))
	document := must(yaml.YAMLToJSON(source))
	references := regexp.MustCompile(`"\$ref": ?"([^"]+)"`).FindAllSubmatch(document, -1)
	for _, match := range references {
		var err error
		if inner, local := strings.CutPrefix(string(match[1]), "#"); local {
			_, err = must(yaml.PathString("$" + strings.ReplaceAll(inner, "/", "."))).ReadNode(bytes.NewReader(source))
		} else {
			_, err = compiler.Compile("file:///" + inner)
		}
		if err != nil {
			t.Errorf("%s: %v", match[1], err)
		}
	}
	if len(references) == 0 {
		t.Error("no reference was found")
	}
}

func TestThePolicySchemaAgreesWithTheParser(t *testing.T) {
	for _, source := range []string{
		policy.Default().Show(), string(must(os.ReadFile("../processors/policy/testdata/full.yaml"))),
		"mode: loud", "mdoe: on", "rules: {invalid: off}", "ceiling: {hourly: 0}", "expiry: {reply: 5}", "expiry: {reply: soon}",
		"timers: {rearm_after: 2d12h}", "own_addresses: desk@example.com",
	} {
		_, parseErr := policy.Parse("policy.yaml", []byte(source))
		if err := validate("policy.json", must(yaml.YAMLToJSON([]byte(source)))); (err == nil) != (parseErr == nil) {
			t.Errorf("%.40q: the schema says %v, the parser %v", source, err, parseErr)
		}
	}
}
