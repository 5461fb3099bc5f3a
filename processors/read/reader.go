package read

import (
	"crypto/sha256"
	"encoding/binary"
	"fmt"
	"slices"
	"sync"

	"github.com/tacet-gate/tacet/processors/read/internal/model"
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
	// own has a policy's phrases too, and is nil if there are none. Gists are
	// made without it, so that stored ones outlive a policy change.
	own    *lexicon
	tokens silenceTokens
}

// builtin is compiled when the first text is read.
var builtin = sync.OnceValue(func() *lexicon { return must(compile(builtinSources())) })

var defaultReader Reader

// Default returns the Reader for empty Options.
func Default() *Reader { return &defaultReader }

// New returns a Reader that knows the built-in languages and the Options.
func New(options Options) (*Reader, error) {
	tokens, err := newSilenceTokens(options.SilenceTokens)
	if err != nil {
		return nil, err
	}
	reader := &Reader{tokens: tokens}
	if len(options.Languages) > 0 {
		if reader.own, err = compile(slices.Concat(builtinSources(), policySources(options.Languages))); err != nil {
			return nil, err
		}
	}
	return reader, nil
}

// scan splits text with all that the reader knows. The caller releases the result.
func (r *Reader) scan(text string) *scan {
	if r.own != nil {
		return r.own.scan(text)
	}
	return builtin().scan(text)
}

// Version is a hash of the model's weights and the built-in lists, as a number. It is part
// of a policy revision, so that a replay can tell when it is using another reader.
var Version = sync.OnceValue(func() string {
	hash, weights := sha256.New(), model.Hash()
	hash.Write(weights[:])
	hash.Write(must(listFiles.ReadFile("sets.yaml")))
	for _, name := range languageFileNames() {
		hash.Write(must(listFiles.ReadFile("languages/" + name)))
	}
	return fmt.Sprintf("%08d", binary.BigEndian.Uint32(hash.Sum(nil))%1e8)
})
