package judge

import (
	"encoding/json"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/tacet-gate/tacet/events/wire"
)

const (
	errorBytesRead  = 4000
	errorBytesShown = 300
)

func endpointError(status int, cause string) error {
	if cause == "" {
		return fmt.Errorf("the endpoint answered %d", status)
	}
	return fmt.Errorf("the endpoint answered %d: %s", status, wire.Clip(cause, errorBytesShown))
}

// holdsError finds the failures that routers send with status 200.
func holdsError(body []byte) bool {
	var response struct {
		Error   json.RawMessage   `json:"error"`
		Choices []json.RawMessage `json:"choices"`
	}
	return json.Unmarshal(body, &response) == nil && len(response.Error) > 0 && len(response.Choices) == 0
}

// errorText is an endpoint's own account of a failure, less its copy of the request.
func errorText(body []byte) string {
	return wire.Clip(strings.Join(describe(string(body)), "; "), errorBytesRead)
}

// errorMembers are those that describe a failure. Others, such as input and
// failed_generation, repeat the request or the model's answer.
var errorMembers = []string{"error", "errors", "message", "detail", "loc", "msg", "param", "code", "metadata", "raw"}

// requestEcho starts a copy of the request within a message, as JSON or as Python prints it.
var requestEcho = regexp.MustCompile(`(?s)(\\*["'](input|model|messages|conversation|content)\\*["']: ?\\*["'\[{]|` +
	`\\*["'](response_format|store)\\*["']: ?(\{|[Ff]alse,)|\binput_value=).*`)

// describe takes the parts of an error in any of the shapes that servers use.
func describe(value any) (parts []string) {
	switch value := value.(type) {
	case string:
		var nested any
		if strings.ContainsAny(value, "{[") && json.Unmarshal([]byte(value), &nested) == nil {
			return describe(nested)
		}
		text := strings.Join(strings.Fields(requestEcho.ReplaceAllString(value, hidden)), " ")
		if text != "" {
			return []string{text}
		}
	case []any:
		for _, item := range value {
			parts = append(parts, describe(item)...)
		}
	case map[string]any:
		for _, name := range errorMembers {
			parts = append(parts, describe(value[name])...)
		}
	}
	return slices.Compact(parts)
}
