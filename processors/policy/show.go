package policy

import (
	"fmt"
	"reflect"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/tacet-gate/tacet/processors/duration"
	"github.com/tacet-gate/tacet/processors/yamlfile"
)

// Show writes the policy as a file that Parse reads back, with every setting
// and a comment on each.
func (p *Policy) Show() string {
	return "# Tacet policy, revision " + p.Revision + "\n" + p.render(true)
}

// Changes writes only the sections that differ from the defaults, indented
// under a heading, or "" if none does.
func (p *Policy) Changes(heading, indent string) string {
	w, mine, usual := &writer{}, reflect.ValueOf(p.Settings), reflect.ValueOf(Defaults(Standard))
	for _, f := range yamlfile.Fields(mine.Type()) {
		value, other := mine.FieldByIndex(f.Index), usual.FieldByIndex(f.Index)
		if p.Preset != Standard || !reflect.DeepEqual(value.Interface(), other.Interface()) {
			w.entry(f.Key, value, f.Tag, indent, false)
		}
	}
	if w.Len() == 0 {
		return ""
	}
	return heading + w.String()
}

func (p *Policy) render(comments bool) string {
	w := &writer{comments: comments, forRevision: !comments}
	w.section(reflect.ValueOf(p.Settings), "", false)
	return w.String()
}

type writer struct {
	strings.Builder
	comments, forRevision bool
}

// section writes a struct. One that the user added, in a map or a list, is
// sparse: it shows only what was set, with no comments.
func (w *writer) section(v reflect.Value, indent string, sparse bool) {
	for _, f := range yamlfile.Fields(v.Type()) {
		value := v.FieldByIndex(f.Index)
		if sparse && isEmpty(value) {
			continue
		}
		if usual, added := f.Tag.Lookup("added"); added && w.forRevision && scalarText(value, f.Tag) == usual {
			continue
		}
		if w.comments && !sparse {
			w.comment(f.Tag.Get("doc"), indent)
		}
		w.entry(f.Key, value, f.Tag, indent, sparse)
	}
}

func isEmpty(v reflect.Value) bool {
	switch v.Kind() {
	case reflect.Map, reflect.Slice:
		return v.Len() == 0
	case reflect.Struct:
		return !slices.ContainsFunc(yamlfile.Fields(v.Type()), func(f yamlfile.Field) bool { return !isEmpty(v.FieldByIndex(f.Index)) })
	default:
		return v.IsZero()
	}
}

func (w *writer) comment(text, indent string) {
	const width = 80
	if indent == "" {
		w.WriteString("\n")
	}
	line := indent + "#"
	for word := range strings.FieldsSeq(text) {
		if len(line)+1+len(word) > width {
			w.WriteString(line + "\n")
			line = indent + "#"
		}
		line += " " + word
	}
	w.WriteString(line + "\n")
}

func (w *writer) entry(key string, v reflect.Value, tag reflect.StructTag, indent string, sparse bool) {
	w.WriteString(indent + key + ":")
	indent += "  "
	switch kind := v.Kind(); {
	case isEmpty(v) && (kind == reflect.Map || kind == reflect.Struct && sparse):
		w.WriteString(" {}\n")
	case kind == reflect.Struct:
		w.WriteString("\n")
		w.section(v, indent, sparse)
	case kind == reflect.Map:
		w.WriteString("\n")
		keys := v.MapKeys()
		slices.SortFunc(keys, func(a, b reflect.Value) int { return strings.Compare(a.String(), b.String()) })
		for _, name := range keys {
			w.entry(scalarText(name, ""), v.MapIndex(name), "", indent, true)
		}
	case kind == reflect.Slice && v.Len() > 0 && v.Type().Elem().Kind() == reflect.Struct:
		w.WriteString("\n")
		for _, item := range v.Seq2() {
			inner := &writer{}
			inner.section(item, indent+"  ", true)
			w.WriteString(indent + "- " + strings.TrimLeft(inner.String(), " "))
		}
	default:
		w.WriteString(" " + scalarText(v, tag) + "\n")
	}
}

var plainWord = regexp.MustCompile(`^[a-zA-Z][a-zA-Z0-9_/-]*$`)

func scalarText(v reflect.Value, tag reflect.StructTag) string {
	switch {
	case v.Kind() == reflect.Slice:
		var items []string
		for _, item := range v.Seq2() {
			items = append(items, scalarText(item, ""))
		}
		return "[" + strings.Join(items, ", ") + "]"
	case v.IsZero() && tag.Get("zero") != "":
		return tag.Get("zero")
	case v.Type() == durationType:
		return duration.Format(time.Duration(v.Int()))
	case v.Kind() == reflect.String && (!plainWord.MatchString(v.String()) || strings.EqualFold(v.String(), "null")):
		return strconv.Quote(v.String())
	}
	return fmt.Sprint(v)
}
