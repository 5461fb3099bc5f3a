package gate

import (
	"strconv"

	"github.com/go-json-experiment/json"
	"github.com/nats-io/nats.go"

	"github.com/tacet-gate/tacet/events"
	"github.com/tacet-gate/tacet/events/bus"
)

// askerHeader is added by the server to a request from another account, in place of any that the client gave.
const askerHeader = "Nats-Request-Info"

// mayReadCode is true of the login that has the lane's name, and of one in
// the streams' own account, where operators are and the output can be read.
func mayReadCode(request *nats.Msg, lane string) bool {
	if !hasPlainHeaders(request) {
		return false
	}
	given := request.Header.Values(askerHeader)
	if len(given) == 0 {
		return true
	}
	var asker struct {
		User string `json:"user"` // absent unless the import has `share: true`
	}
	return json.Unmarshal([]byte(given[0]), &asker) == nil && asker.User == lane
}

// hasPlainHeaders reports whether the headers are the expected ones and were read
// to their end. The server's own comes last, so malformed ones could hide it.
func hasPlainHeaders(request *nats.Msg) bool {
	read := len(request.Subject) + len(request.Reply) + len(request.Data) + len("NATS/1.0\r\n\r\n")
	for name, values := range request.Header {
		if len(values) != 1 {
			return false
		}
		_, notNumber := strconv.Atoi(values[0])
		if isWait := name == bus.WaitHeader && notNumber == nil; !isWait && name != askerHeader {
			return false
		}
		read += len(name) + len(values[0]) + len(": \r\n")
	}
	return request.Size() <= read
}

// withoutSecrets also hides the text of an invalid draft, which may have been meant as a code.
func withoutSecrets(v *events.Verdict) *events.Verdict {
	hidden := *v.WithoutCode()
	if v.Reason == events.ReasonInvalid && hidden.Text != "" {
		hidden.Text = events.HiddenCode
	}
	return &hidden
}
