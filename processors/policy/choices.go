package policy

import (
	"reflect"
	"time"

	"github.com/tacet-gate/tacet/events"
	"github.com/tacet-gate/tacet/processors/yamlfile"
)

var durationType = reflect.TypeFor[time.Duration]()

// choicesOf lists the values of a type that takes only some, or returns nil.
func choicesOf(t reflect.Type) []string {
	switch t {
	case reflect.TypeFor[Mode]():
		return yamlfile.Names(On, Shadow, Off)
	case reflect.TypeFor[Preset]():
		return yamlfile.Names(Standard, Unattended)
	case reflect.TypeFor[Rule]():
		return yamlfile.Names(Rules()...)
	case reflect.TypeFor[events.Kind]():
		return yamlfile.Names(events.KindReply, events.KindFollowup, events.KindHeartbeat, events.KindNotice)
	}
	return nil
}
