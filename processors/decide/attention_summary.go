package decide

import "github.com/tacet-gate/tacet/events"

// Summary says what an item of a kind is about, with nobody's words in it.
func Summary(kind events.AttentionKind) string { return openings[kind] }
