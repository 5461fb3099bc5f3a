package mail

import (
	_ "embed"
	"strings"
	"sync"
)

// elementRole is what an HTML element does to the text around it.
type elementRole string

const (
	paragraphElement elementRole = "paragraph"
	blockElement     elementRole = "block"
	cellElement      elementRole = "cell"
	unseenElement    elementRole = "unseen"
)

//go:embed data/elements.txt
var elementData string

var elements = sync.OnceValue(func() map[string]elementRole {
	roles := map[string]elementRole{}
	for line := range strings.Lines(elementData) {
		if line[0] == '#' {
			continue
		}
		role, names, _ := strings.Cut(line, ":")
		for name := range strings.FieldsSeq(names) {
			roles[name] = elementRole(role)
		}
	}
	return roles
})
