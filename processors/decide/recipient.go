package decide

import (
	"cmp"
	"encoding/json"
	"strings"

	"github.com/tacet-gate/tacet/events/address"
)

// recipientOf hashes a draft's "to", whatever its spelling or layout. No "to" has a hash too, the thread's own.
func (s *Step) recipientOf(to json.RawMessage) uint64 {
	thread := s.in.Thread
	name := thread
	var value any
	if len(to) > 0 && json.Unmarshal(to, &value) == nil && value != nil {
		text, isText := value.(string)
		if !isText {
			canonical, _ := json.Marshal(value) // it was just decoded
			text = string(canonical)
		}
		name = cmp.Or(text, thread)
	}
	if name == thread || address.Same(name, thread, s.policy.Region) {
		return 1
	}
	if key := address.Key(name); strings.Contains(key, "@") {
		name = key
	} else if key != "" {
		const nationalDigits = 10
		digits := strings.Join(strings.FieldsFunc(name, func(r rune) bool { return r < '0' || r > '9' }), "")
		name = digits[max(0, len(digits)-nationalDigits):]
	}
	return hashOf(name) | 1
}
