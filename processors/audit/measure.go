package audit

import (
	"encoding/json"

	"github.com/tacet-gate/tacet/events"
)

// Measure is a value that may have no data behind it. In JSON it is the value,
// or the string "cannot_tell", which is also what its zero value means.
type Measure[T int | float64 | []string] struct {
	Value T
	Known bool
}

const cannotTellJSON = `"` + string(events.CannotTell) + `"`

func known[T int | float64 | []string](value T) Measure[T] { return Measure[T]{value, true} }

// MarshalJSON implements json.Marshaler.
func (m Measure[T]) MarshalJSON() ([]byte, error) {
	if !m.Known {
		return []byte(cannotTellJSON), nil
	}
	return json.Marshal(m.Value)
}

// UnmarshalJSON implements json.Unmarshaler.
func (m *Measure[T]) UnmarshalJSON(data []byte) error {
	if *m = (Measure[T]{Known: string(data) != cannotTellJSON}); !m.Known {
		return nil
	}
	return json.Unmarshal(data, &m.Value)
}

func share(part, whole int) Measure[float64] {
	if whole == 0 {
		return Measure[float64]{}
	}
	return known(float64(part) / float64(whole))
}
