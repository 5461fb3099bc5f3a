package read

import (
	"embed"
	"fmt"
	"maps"
	"slices"
	"strings"
	"sync"

	"github.com/goccy/go-yaml"
)

//go:embed languages sets.yaml
var listFiles embed.FS

// source is a built-in language, or a policy's entry.
type source struct {
	code string
	*Language
	extras
}

// extras are the lists that only a built-in language has.
type extras struct {
	BesideKeywords []string `yaml:"beside_keywords"`
	CommonWords    []string `yaml:"common_words"` // as keywords, they may as well answer a question
	OfferVerbs     []string `yaml:"offer_verbs"`
	OfferPurposes  []string `yaml:"offer_purposes"`
	VaguePurposes  []string `yaml:"vague_purposes"`
	Selves         []string `yaml:"selves"`        // by which a person speaks in a machine's message
	Stamps         []string `yaml:"stamps"`        // what a machine changes on every message
	ParcelWords    []string `yaml:"parcel_words"`  // beside which a tracking id is a fact
	CapitalNouns   []string `yaml:"capital_nouns"` // words of a language in which a capital marks no name
	LooseDays      []string `yaml:"loose_days"`    // as often a manner of speaking: "have a good evening"

	// These are in order, with "|" between forms and "_" for a word that is too ambiguous to list.
	Weekdays string `yaml:"weekdays"`
	Months   string `yaml:"months"`
	Numbers  string `yaml:"numbers"`
}

var builtinSources = sync.OnceValue(func() []source {
	var sources []source
	for _, name := range languageFileNames() {
		var lists struct {
			Language Language `yaml:",inline"`
			Extras   extras   `yaml:",inline"`
		}
		mustDecode("languages/"+name, &lists)
		sources = append(sources, source{strings.TrimSuffix(name, ".yaml"), &lists.Language, lists.Extras})
	}
	return sources
})

func languageFileNames() (names []string) {
	for _, file := range must(listFiles.ReadDir("languages")) {
		names = append(names, file.Name())
	}
	return names
}

// policySources gives each of a policy's languages the sets that it may name.
func policySources(languages map[string]Language) []source {
	var sets map[string]map[string][]string
	mustDecode("sets.yaml", &sets)
	var sources []source
	for _, name := range slices.Sorted(maps.Keys(languages)) {
		code, language := strings.ToLower(name), languages[name]
		sources = append(sources, source{code: code, Language: &Language{Sets: sets[code]}}, source{code: code, Language: &language})
		delete(sets, code)
	}
	return sources
}

func mustDecode[T any](name string, into *T) {
	must(into, yaml.UnmarshalWithOptions(must(listFiles.ReadFile(name)), into, yaml.Strict()))
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(fmt.Sprintf("read: the built-in languages are broken: %v", err))
	}
	return value
}

func (s source) fault(field, entry string, err error) error {
	return fmt.Errorf("language %q, %s, entry %q: %w", s.code, field, entry, err)
}
