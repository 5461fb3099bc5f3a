package read

import (
	"fmt"
	"slices"
	"sync"
)

// Options are a policy's additions to what the reader knows.
type Options struct {
	// Languages extends a built-in language under its code ("en"), and adds a
	// language under any other.
	Languages map[string]Language
	// SilenceTokens are further markers by which a lane chooses silence.
	SilenceTokens []string
}

// Reader reads messages. It is immutable and safe for concurrent use.
type Reader struct {
	lexicon *lexicon
	// builtin alone makes gists, so that stored ones outlive a policy change.
	builtin *lexicon
	tokens  silenceTokens
}

var loadBuiltinSources = sync.OnceValues(builtinSources)

var loadDefault = sync.OnceValues(func() (*Reader, error) {
	sources, err := loadBuiltinSources()
	if err != nil {
		return nil, err
	}
	builtin, err := compile(sources)
	if err != nil {
		return nil, err
	}
	return &Reader{lexicon: builtin, builtin: builtin}, nil
})

// Default returns the Reader for empty Options.
func Default() *Reader {
	reader, err := loadDefault()
	if err != nil {
		panic(fmt.Sprintf("read: the embedded languages are broken: %v", err))
	}
	return reader
}

// New returns a Reader that knows the built-in languages and the Options.
func New(options Options) (*Reader, error) {
	base, err := loadDefault()
	if err != nil {
		return nil, err
	}
	reader := *base
	if reader.tokens, err = newSilenceTokens(options.SilenceTokens); err != nil {
		return nil, err
	}
	if len(options.Languages) == 0 {
		return &reader, nil
	}
	sources, err := loadBuiltinSources()
	if err != nil {
		return nil, err
	}
	if reader.lexicon, err = compile(slices.Concat(sources, policySources(options.Languages))); err != nil {
		return nil, err
	}
	return &reader, nil
}
