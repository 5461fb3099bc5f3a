package judge

import (
	"net/http"
	"regexp"
)

// format is how the request asks for JSON, strictest first.
type format int

const (
	jsonSchema format = iota
	jsonObject
	promptOnly
)

func (f format) String() string { return [...]string{"json_schema", "json_object", "none"}[f] }

// dialect is the form of request that an endpoint takes. The zero value is OpenAI's.
type dialect struct {
	format    format
	omitStore bool
	maxTokens bool // in place of max_completion_tokens
}

func (d dialect) tokenField() string {
	if d.maxTokens {
		return "max_tokens"
	}
	return "max_completion_tokens"
}

// merge leaves out what either leaves out, since calls finish in any order.
func (d dialect) merge(other dialect) dialect {
	return dialect{max(d.format, other.format), d.omitStore || other.omitStore, d.maxTokens || other.maxTokens}
}

// Endpoints share no error code for a refused field, so their words have to tell.
var (
	namesFormat = regexp.MustCompile(`(?i)response[_ ]?(format|schema|mime)|json[_ ](schema|object|mode)|structured[_ ]output`)
	namesTokens = regexp.MustCompile(`max_completion_tokens`)
	// namesStore finds the field, and not the English word.
	namesStore = regexp.MustCompile("(?i)[\"'`]store\\\\*[\"'`]|body\\.store\\b|(^|; )store($|[;:]| is | extra )|" +
		`\bstore (param|field|option|argument)|\b(param|parameter|field|argument|property|supplied)s?:? (\w+, )*store\b`)
	// otherCause may mention a field, as in "900 tokens in the response_format schemas".
	otherCause = regexp.MustCompile(`(?i)context.(length|window|size)|too (long|large)|exceed|less than|at most|` +
		`content.(filter|policy|management)|validate.failed`)
)

// without returns the dialect less the fields that an error blames, which may be none.
func (d dialect) without(status int, cause string) dialect {
	invalid := status == http.StatusBadRequest || status == http.StatusUnprocessableEntity
	// Some builds of llama.cpp report an unknown format as their own fault.
	unimplemented := status == http.StatusInternalServerError || status == http.StatusNotImplemented
	if otherCause.MatchString(cause) {
		return d
	}
	if (invalid || unimplemented) && namesFormat.MatchString(cause) {
		d.format = min(d.format+1, promptOnly)
	}
	if invalid {
		d.omitStore = d.omitStore || namesStore.MatchString(cause)
		d.maxTokens = d.maxTokens || namesTokens.MatchString(cause)
	}
	return d
}
