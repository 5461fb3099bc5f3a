package policy

import (
	"cmp"
	"fmt"
	"reflect"
	"slices"
	"strconv"
	"strings"

	"github.com/tacet-gate/tacet/processors/yamlfile"
)

// maxMistakes keeps the report of a wrong file, such as another tool's, readable.
const maxMistakes = 20

// decoder lays a file over the defaults, and collects every mistake on the way.
type decoder struct {
	file     string
	lines    map[string]int // by path, such as "forbidden[0].pattern"
	texts    []*yamlfile.Node
	mistakes []error
}

func (d *decoder) failAt(line int, format string, args ...any) {
	if len(d.mistakes) < maxMistakes {
		d.mistakes = append(d.mistakes, &yamlfile.Error{File: d.file, Line: line, Message: fmt.Sprintf(format, args...)})
	}
}

// lineQuotedIn finds the phrase that one of the reader's errors is about.
func (d *decoder) lineQuotedIn(message string) int {
	for _, n := range d.texts {
		if strings.Contains(message, strconv.Quote(n.Text)) {
			return n.Line
		}
	}
	return cmp.Or(d.lines["languages"], d.lines["silence_tokens"])
}

func (d *decoder) settings(root *yamlfile.Node) Settings {
	s := Defaults(Standard)
	for _, pair := range root.Pairs {
		if pair.Key == "preset" {
			s = Defaults(Preset(strings.ToLower(pair.Value.Text)))
		}
	}
	d.value(root, reflect.ValueOf(&s).Elem(), "", "")
	return s
}

func (d *decoder) value(n *yamlfile.Node, into reflect.Value, path string, tag reflect.StructTag) {
	kind, name := into.Kind(), cmp.Or(path, "the policy")
	switch {
	case n.Shape == yamlfile.Empty && (kind == reflect.Struct || kind == reflect.Map || kind == reflect.Slice):
		// A section whose entries are all commented out changes nothing.
	case kind == reflect.Slice:
		d.list(n, into, path)
	case kind != reflect.Struct && kind != reflect.Map:
		d.scalar(n, into, path, tag)
	case n.Shape != yamlfile.Map:
		d.failAt(n.Line, "%s must hold `key: value` lines; see `tacet policy show`", name)
	case kind == reflect.Struct:
		d.section(n, into, path)
	default:
		d.table(n, into, path)
	}
}

func join(path, key string) string { return strings.TrimPrefix(path+"."+key, ".") }

func (d *decoder) section(n *yamlfile.Node, into reflect.Value, path string) {
	fields := fieldsOf(into.Type())
	keys := make([]string, len(fields))
	for i, f := range fields {
		keys[i] = f.key
	}
	for _, pair := range n.Pairs {
		at := join(path, pair.Key)
		i := slices.Index(keys, pair.Key)
		if i < 0 {
			d.failAt(pair.Line, "unknown key %q; %s", at, yamlfile.Suggest(pair.Key, keys))
			continue
		}
		d.lines[at] = pair.Line
		d.value(pair.Value, into.FieldByIndex(fields[i].index), at, fields[i].tag)
	}
}

func (d *decoder) table(n *yamlfile.Node, into reflect.Value, path string) {
	into.Set(reflect.MakeMap(into.Type()))
	choices := choicesOf(into.Type().Key())
	for _, pair := range n.Pairs {
		name := pair.Key
		if path == "channels" {
			name = strings.ToLower(name)
		}
		key := reflect.ValueOf(name).Convert(into.Type().Key())
		if choices != nil && !slices.Contains(choices, name) {
			d.failAt(pair.Line, "%s has no %q that can be set; %s", path, name, yamlfile.Suggest(name, choices))
		} else if into.MapIndex(key).IsValid() {
			d.failAt(pair.Line, "%s has %q twice; keep one of them", path, name)
		}
		entry := reflect.New(into.Type().Elem()).Elem()
		d.value(pair.Value, entry, join(path, name), "")
		into.SetMapIndex(key, entry)
	}
}

func (d *decoder) list(n *yamlfile.Node, into reflect.Value, path string) {
	items := n.AsList()
	into.Set(reflect.MakeSlice(into.Type(), len(items), len(items)))
	for i, item := range items {
		at := fmt.Sprintf("%s[%d]", path, i)
		d.lines[at] = item.Line
		d.value(item, into.Index(i), at, "")
	}
}

func (d *decoder) scalar(n *yamlfile.Node, into reflect.Value, path string, tag reflect.StructTag) {
	if n.Shape == yamlfile.Empty {
		d.failAt(n.Line, "%s has no value; give it one, or remove the line", path)
		return
	} else if n.Shape != yamlfile.Scalar {
		d.failAt(n.Line, "%s must be one value; if it is text that holds brackets or a colon, put it in quotes", path)
		return
	}
	word, choices := strings.ToLower(n.Text), choicesOf(into.Type())
	switch {
	case into.Type() == durationType:
		d.duration(n, into, path, tag)
	case into.Kind() == reflect.Int:
		number, err := strconv.Atoi(n.Text)
		least, _ := strconv.Atoi(tag.Get("min"))
		most, _ := strconv.Atoi(tag.Get("max"))
		if err != nil || number < least || number > most {
			d.failAt(n.Line, "%s is %q; use a whole number from %d to %d", path, n.Text, least, most)
		}
		into.SetInt(int64(number))
	case into.Kind() == reflect.Bool:
		yes := slices.Contains([]string{"true", "yes", "on"}, word)
		if !yes && !slices.Contains([]string{"false", "no", "off"}, word) {
			d.failAt(n.Line, "%s is %q; use true or false", path, n.Text)
		}
		into.SetBool(yes)
	case choices != nil:
		// Tools that follow YAML 1.1 write on and off back as true and false.
		if mode, rewritten := map[string]Mode{"true": On, "false": Off}[word]; rewritten {
			word = string(mode)
		}
		if !slices.Contains(choices, word) {
			d.failAt(n.Line, "%s is %q; %s", path, n.Text, yamlfile.Suggest(word, choices))
		}
		into.SetString(word)
	default:
		d.texts = append(d.texts, n)
		into.SetString(n.Text)
	}
}

func (d *decoder) duration(n *yamlfile.Node, into reflect.Value, path string, tag reflect.StructTag) {
	if zero := tag.Get("zero"); zero != "" && strings.EqualFold(n.Text, zero) {
		into.SetInt(0)
		return
	}
	value, err := ParseDuration(n.Text)
	least, _ := ParseDuration(cmp.Or(tag.Get("min"), "0s"))
	if err != nil {
		d.failAt(n.Line, "%s: %v", path, err)
	} else if value < least {
		d.failAt(n.Line, "%s is %s; use %s or longer", path, n.Text, FormatDuration(least))
	}
	into.SetInt(int64(value))
}
