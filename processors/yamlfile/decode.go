package yamlfile

import (
	"cmp"
	"errors"
	"fmt"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/tacet-gate/tacet/processors/duration"
)

// maxMistakes keeps the report of a wrong file, such as another tool's, readable.
const maxMistakes = 20

// Decoder reads settings strictly, and collects every mistake on the way.
type Decoder struct {
	File string
	// Choices lists the values of a type that takes only some, or returns nil.
	Choices func(reflect.Type) []string

	lines    map[string]int // by path, such as "forbidden[0].pattern"
	texts    []*Node
	mistakes []error
}

// Err joins the mistakes so far.
func (d *Decoder) Err() error { return errors.Join(d.mistakes...) }

// Fail records a mistake in the setting at a path, or in the nearest one that the file has.
func (d *Decoder) Fail(path, format string, args ...any) {
	for path != "" && d.lines[path] == 0 {
		path = path[:max(0, strings.LastIndexAny(path, ".["))]
	}
	d.failAt(max(1, d.lines[path]), format, args...)
}

// FailQuoted records a mistake at the text that its message quotes, else at a path.
func (d *Decoder) FailQuoted(path, message string) {
	for _, n := range d.texts {
		if strings.Contains(message, strconv.Quote(n.Text)) {
			d.failAt(n.Line, "%s", message)
			return
		}
	}
	d.Fail(path, "%s", message)
}

func (d *Decoder) failAt(line int, format string, args ...any) {
	if len(d.mistakes) < maxMistakes {
		d.mistakes = append(d.mistakes, &Error{File: d.File, Line: line, Message: fmt.Sprintf(format, args...)})
	}
}

// Field is one setting of a struct. Its tags are yaml (the key), doc, min and
// max, zero (a word for a zero duration) and keys ("lower" for a map).
type Field struct {
	Key string
	reflect.StructField
}

// Fields lists a struct's settings.
func Fields(t reflect.Type) []Field {
	var fields []Field
	for _, f := range reflect.VisibleFields(t) {
		if key, _, _ := strings.Cut(f.Tag.Get("yaml"), ","); key != "" && key != "-" {
			fields = append(fields, Field{key, f})
		}
	}
	return fields
}

// Names lists typed values as text, for Choices and Suggest.
func Names[T ~string](values ...T) []string {
	list := make([]string, len(values))
	for i, value := range values {
		list[i] = string(value)
	}
	return list
}

// Decode lays a node over a struct that holds the defaults.
func Decode[T any](d *Decoder, root *Node, into *T) {
	d.lines = map[string]int{}
	d.value(root, reflect.ValueOf(into).Elem(), "", "")
}

func (d *Decoder) value(n *Node, into reflect.Value, path string, tag reflect.StructTag) {
	kind, name := into.Kind(), cmp.Or(path, "the file")
	switch {
	case n.Shape == Empty && (kind == reflect.Struct || kind == reflect.Map || kind == reflect.Slice):
		// A section whose entries are all commented out changes nothing.
	case kind == reflect.Slice:
		d.list(n, into, path)
	case kind != reflect.Struct && kind != reflect.Map:
		d.scalar(n, into, path, tag)
	case n.Shape != Map:
		d.failAt(n.Line, "%s must hold `key: value` lines", name)
	case kind == reflect.Struct:
		d.section(n, into, path)
	default:
		d.table(n, into, path, tag)
	}
}

func join(path, key string) string { return strings.TrimPrefix(path+"."+key, ".") }

func (d *Decoder) section(n *Node, into reflect.Value, path string) {
	fields := Fields(into.Type())
	keys := make([]string, len(fields))
	for i, f := range fields {
		keys[i] = f.Key
	}
	for _, pair := range n.Pairs {
		at := join(path, pair.Key)
		i := slices.Index(keys, pair.Key)
		if i < 0 {
			d.failAt(pair.Line, "unknown key %q; %s", at, Suggest(pair.Key, keys))
			continue
		}
		d.lines[at] = pair.Line
		d.value(pair.Value, into.FieldByIndex(fields[i].Index), at, fields[i].Tag)
	}
}

func (d *Decoder) table(n *Node, into reflect.Value, path string, tag reflect.StructTag) {
	into.Set(reflect.MakeMap(into.Type()))
	choices := d.Choices(into.Type().Key())
	for _, pair := range n.Pairs {
		name := pair.Key
		if tag.Get("keys") == "lower" {
			name = strings.ToLower(name)
		}
		key := reflect.ValueOf(name).Convert(into.Type().Key())
		if choices != nil && !slices.Contains(choices, name) {
			d.failAt(pair.Line, "%s has no %q that can be set; %s", path, name, Suggest(name, choices))
		} else if into.MapIndex(key).IsValid() {
			d.failAt(pair.Line, "%s has %q twice; keep one of them", path, name)
		}
		d.lines[join(path, name)] = pair.Line
		entry := reflect.New(into.Type().Elem()).Elem()
		d.value(pair.Value, entry, join(path, name), "")
		into.SetMapIndex(key, entry)
	}
}

func (d *Decoder) list(n *Node, into reflect.Value, path string) {
	items := n.AsList()
	into.Set(reflect.MakeSlice(into.Type(), len(items), len(items)))
	for i, item := range items {
		at := fmt.Sprintf("%s[%d]", path, i)
		d.lines[at] = item.Line
		d.value(item, into.Index(i), at, "")
	}
}

func (d *Decoder) scalar(n *Node, into reflect.Value, path string, tag reflect.StructTag) {
	if n.Shape == Empty {
		d.failAt(n.Line, "%s has no value; give it one, or remove the line", path)
		return
	} else if n.Shape != Scalar {
		d.failAt(n.Line, "%s must be one value; if it is text that holds brackets or a colon, put it in quotes", path)
		return
	}
	word, choices := strings.ToLower(n.Text), d.Choices(into.Type())
	switch {
	case into.Type() == reflect.TypeFor[time.Duration]():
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
		if mode, rewritten := map[string]string{"true": "on", "false": "off"}[word]; rewritten {
			word = mode
		}
		if !slices.Contains(choices, word) {
			d.failAt(n.Line, "%s is %q; %s", path, n.Text, Suggest(word, choices))
		}
		into.SetString(word)
	default:
		d.texts = append(d.texts, n)
		into.SetString(n.Text)
	}
}

func (d *Decoder) duration(n *Node, into reflect.Value, path string, tag reflect.StructTag) {
	if zero := tag.Get("zero"); zero != "" && strings.EqualFold(n.Text, zero) {
		into.SetInt(0)
		return
	}
	value, err := duration.Parse(n.Text)
	least, _ := duration.Parse(cmp.Or(tag.Get("min"), "0s"))
	if err != nil {
		d.failAt(n.Line, "%s: %v", path, err)
	} else if value < least {
		d.failAt(n.Line, "%s is %s; use %s or longer", path, n.Text, duration.Format(least))
	}
	into.SetInt(int64(value))
}
