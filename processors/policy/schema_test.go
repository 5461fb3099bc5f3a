package policy

import (
	"encoding/json"
	"flag"
	"os"
	"reflect"
	"strings"
	"testing"

	"github.com/tacet-gate/tacet/processors/duration"
	"github.com/tacet-gate/tacet/processors/yamlfile"
)

var update = flag.Bool("update", false, "rewrite schemas/policy.json from the Settings type")

type schema struct {
	Schema      string            `json:"$schema,omitzero"`
	Title       string            `json:"title,omitzero"`
	Description string            `json:"description,omitzero"`
	Ref         string            `json:"$ref,omitzero"`
	Type        json.RawMessage   `json:"type,omitzero"`
	Enum        []string          `json:"enum,omitzero"`
	Pattern     string            `json:"pattern,omitzero"`
	Minimum     json.Number       `json:"minimum,omitzero"`
	Maximum     json.Number       `json:"maximum,omitzero"`
	AnyOf       []schema          `json:"anyOf,omitzero"`
	Items       *schema           `json:"items,omitzero"`
	Properties  map[string]schema `json:"properties,omitzero"`
	Names       *schema           `json:"propertyNames,omitzero"`
	Additional  json.RawMessage   `json:"additionalProperties,omitzero"`
	Defs        map[string]schema `json:"$defs,omitzero"`
}

func typed(name string) schema { return schema{Type: json.RawMessage(`"` + name + `"`)} }

func describe(t reflect.Type, tag reflect.StructTag, defs map[string]schema) schema {
	s := typed("string")
	switch kind := t.Kind(); {
	case t == durationType:
		s.Pattern = strings.Replace(duration.Pattern, "(-?)", "", 1)
		if zero := tag.Get("zero"); zero != "" {
			s.Pattern += "|^" + zero + "$"
		}
	case choicesOf(t) != nil:
		defs[t.Name()] = schema{Enum: choicesOf(t)}
		s = schema{Ref: "#/$defs/" + t.Name()}
	case kind == reflect.Bool:
		s = typed("boolean")
	case kind == reflect.Int:
		s = typed("integer")
		s.Minimum, s.Maximum = json.Number(tag.Get("min")), json.Number(tag.Get("max"))
	case t == reflect.TypeFor[[]string]():
		defs["Texts"] = schema{Type: json.RawMessage(`["array","string"]`), Items: new(s)}
		s = schema{Ref: "#/$defs/Texts"}
	case kind == reflect.Slice:
		item, list := describe(t.Elem(), "", defs), typed("array")
		list.Items = &item
		s = schema{AnyOf: []schema{list, item}}
	case kind == reflect.Map:
		s = typed("object")
		s.Names = new(describe(t.Key(), "", defs))
		s.Additional, _ = json.Marshal(describe(t.Elem(), "", defs))
	case kind == reflect.Struct:
		section := typed("object")
		section.Properties, section.Additional = map[string]schema{}, json.RawMessage("false")
		for _, f := range yamlfile.Fields(t) {
			section.Properties[f.Key] = describe(f.Type, f.Tag, defs)
		}
		defs[t.Name()], s = section, schema{Ref: "#/$defs/" + t.Name()}
	}
	s.Description = tag.Get("doc")
	return s
}

func TestTheSchemaIsUpToDate(t *testing.T) {
	const path = "../../schemas/policy.json"
	defs := map[string]schema{}
	root := describe(reflect.TypeFor[Settings](), "", defs)
	root.Schema, root.Title, root.Defs = "https://json-schema.org/draft/2020-12/schema", "Tacet policy", defs
	want, err := json.MarshalIndent(root, "", "  ")
	if want = append(want, '\n'); err == nil && *update {
		err = os.WriteFile(path, want, 0o644)
	}
	if got, _ := os.ReadFile(path); err != nil || string(got) != string(want) {
		t.Errorf("%s is out of date (%v); run `go test ./processors/policy -update`", path, err)
	}
}
