package yamlfile

import (
	"bytes"
	"errors"
	"fmt"
	"io"

	"github.com/go-json-experiment/json/jsontext"
)

// ParseJSON reads one line of JSON Lines into the same nodes as YAML, far
// faster than the YAML parser would.
func ParseJSON(name string, line int, source []byte) (*Node, error) {
	dec := jsontext.NewDecoder(bytes.NewBuffer(source), jsontext.AllowInvalidUTF8(true))
	n, err := jsonNode(dec, line)
	if err == nil {
		if _, end := dec.ReadToken(); !errors.Is(end, io.EOF) {
			err = errors.New("more follows the closing brace")
		}
	}
	if err != nil {
		if syntax, ok := errors.AsType[*jsontext.SyntacticError](err); ok {
			err = fmt.Errorf("%w near byte %d", syntax.Err, syntax.ByteOffset)
		}
		return nil, &Error{name, line, fmt.Sprintf("not valid JSON (%v); write one whole object on each line", err)}
	}
	return n, nil
}

func jsonNode(dec *jsontext.Decoder, line int) (*Node, error) {
	token, err := dec.ReadToken()
	if err != nil {
		return nil, err
	} else if dec.StackDepth() > MaxDepth {
		return nil, errors.New(tooDeep)
	}
	n := &Node{Line: line}
	switch kind := token.Kind(); kind {
	case 'n':
		return n, nil
	case '[':
		n.Shape = List
	case '{':
		n.Shape = Map
	default:
		n.Shape, n.Text, n.Quoted = Scalar, token.String(), kind == '"'
		return n, nil
	}
	for dec.PeekKind() != ']' && dec.PeekKind() != '}' {
		item, err := jsonNode(dec, line)
		if err != nil {
			return nil, err
		}
		n.Items = append(n.Items, item)
	}
	if n.Shape == Map {
		for i := 0; i+1 < len(n.Items); i += 2 {
			n.Pairs = append(n.Pairs, Pair{Key: n.Items[i].Text, Line: line, Value: n.Items[i+1]})
		}
		n.Items = nil
	}
	_, err = dec.ReadToken()
	return n, err
}
