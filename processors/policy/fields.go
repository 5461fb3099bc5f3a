package policy

import (
	"reflect"
	"strings"
	"time"

	"github.com/tacet-gate/tacet/events"
)

var durationType = reflect.TypeFor[time.Duration]()

// field is one setting of a struct, as its tags describe it.
type field struct {
	key   string
	index []int
	typ   reflect.Type
	tag   reflect.StructTag
}

func fieldsOf(t reflect.Type) []field {
	var fields []field
	for _, f := range reflect.VisibleFields(t) {
		if key, _, _ := strings.Cut(f.Tag.Get("yaml"), ","); key != "" && key != "-" {
			fields = append(fields, field{key: key, index: f.Index, typ: f.Type, tag: f.Tag})
		}
	}
	return fields
}

// choicesOf lists the values of a type that takes only some, or returns nil.
func choicesOf(t reflect.Type) []string {
	switch t {
	case reflect.TypeFor[Mode]():
		return names(On, Shadow, Off)
	case reflect.TypeFor[Preset]():
		return names(Standard, Unattended)
	case reflect.TypeFor[Rule]():
		return names(Rules()...)
	case reflect.TypeFor[events.Kind]():
		return names(events.KindReply, events.KindFollowup, events.KindHeartbeat, events.KindNotice)
	}
	return nil
}

func names[T ~string](values ...T) []string {
	list := make([]string, len(values))
	for i, value := range values {
		list[i] = string(value)
	}
	return list
}
