// Package yamlfile reads YAML into plain nodes that know their line, so that
// the readers of policies and cases can say where a mistake is.
package yamlfile

import (
	"errors"
	"fmt"
	"strings"

	"github.com/goccy/go-yaml"
	"github.com/goccy/go-yaml/ast"
	"github.com/goccy/go-yaml/lexer"
	"github.com/goccy/go-yaml/parser"
	"github.com/goccy/go-yaml/token"
)

// Limits on a file's shape, counted with its aliases written out.
const (
	MaxDepth = 32
	MaxNodes = 1_000_000
)

// Shape is what a node holds.
type Shape uint8

// The shapes of a node.
const (
	Empty Shape = iota
	Scalar
	List
	Map
)

// Node is one YAML value. Scalars keep the text that was written, so that
// `on`, `08:00` and `007` mean what their reader expects.
type Node struct {
	Shape  Shape
	Line   int
	Text   string
	Quoted bool
	Items  []*Node
	Pairs  []Pair
}

// AsList returns a list's items. One value needs no brackets, and nothing is no items.
func (n *Node) AsList() []*Node {
	if n.Shape == List || n.Shape == Empty {
		return n.Items
	}
	return []*Node{n}
}

// Pair is one entry of a map.
type Pair struct {
	Key   string
	Line  int
	Value *Node
}

// Error is a mistake at a line of a file.
type Error struct {
	File    string
	Line    int
	Message string
}

func (e *Error) Error() string { return fmt.Sprintf("%s:%d: %s", e.File, e.Line, e.Message) }

// Parse returns the file's documents, leaving out the empty ones.
func Parse(name string, source []byte) ([]*Node, error) {
	tokens := lexer.Tokenize(string(source))
	if err := checkNesting(name, tokens); err != nil {
		return nil, err
	}
	file, err := parser.Parse(tokens, 0)
	if err != nil {
		return nil, syntaxError(name, source, err)
	}
	b := builder{file: name, anchors: map[string]ast.Node{}}
	var documents []*Node
	for _, doc := range file.Docs {
		if _, directive := doc.Body.(*ast.DirectiveNode); directive {
			continue
		}
		if node := b.node(doc.Body, 0); node.Shape != Empty {
			documents = append(documents, node)
		}
	}
	return documents, b.err
}

// ParseOne is Parse for a file of settings, which has one document or none.
func ParseOne(name string, source []byte) (*Node, error) {
	documents, err := Parse(name, source)
	if err == nil && len(documents) > 1 {
		err = &Error{name, documents[1].Line, "a second document starts here; remove the --- above it"}
	}
	return append(documents, &Node{})[0], err
}

// checkNesting runs before the parser, whose cost grows with the square of the depth.
func checkNesting(name string, tokens token.Tokens) error {
	brackets, dashes := 0, 0
	for _, t := range tokens {
		switch t.Type {
		case token.SequenceStartType, token.MappingStartType:
			brackets++
		case token.SequenceEndType, token.MappingEndType:
			brackets--
		case token.SequenceEntryType:
			dashes++
		default:
			dashes = 0
		}
		if brackets > MaxDepth || dashes > MaxDepth {
			return &Error{name, t.Position.Line, tooDeep}
		}
	}
	return nil
}

var tooDeep = fmt.Sprintf("this is nested more than %d levels deep", MaxDepth)

func syntaxError(name string, source []byte, err error) error {
	e := &Error{File: name, Line: 1, Message: err.Error()}
	if located, ok := errors.AsType[yaml.Error](err); ok && located.GetToken() != nil {
		e.Line, e.Message = located.GetToken().Position.Line, located.GetMessage()
	}
	remedy := "check the indentation, and put quotes round text that holds : or #"
	if strings.Contains(string(source), "\n\t") {
		remedy = "indent with spaces, not tabs"
	} else if strings.Contains(e.Message, "already defined") {
		remedy = "keep one of them"
	}
	e.Message = fmt.Sprintf("not valid YAML (%s); %s", e.Message, remedy)
	return e
}

type builder struct {
	file    string
	anchors map[string]ast.Node
	nodes   int
	err     error
}

func (b *builder) fail(line int, message string) {
	if b.err == nil {
		b.err = &Error{b.file, line, message}
	}
}

func (b *builder) node(from ast.Node, depth int) *Node {
	if from == nil || b.err != nil {
		return &Node{}
	}
	n := &Node{Line: from.GetToken().Position.Line}
	if b.nodes++; b.nodes > MaxNodes {
		b.fail(n.Line, fmt.Sprintf("the file holds more than %d values; split it", MaxNodes))
	} else if depth > MaxDepth {
		b.fail(n.Line, tooDeep)
	}
	switch from := from.(type) {
	case *ast.NullNode, *ast.CommentGroupNode:
	case *ast.AnchorNode:
		b.anchors[from.Name.GetToken().Value] = from.Value
		return b.node(from.Value, depth)
	case *ast.AliasNode:
		target, known := b.anchors[from.Value.GetToken().Value]
		if !known {
			b.fail(n.Line, fmt.Sprintf("%q names no anchor; if it is text, put it in quotes", from.String()))
		}
		return b.node(target, depth+1)
	case *ast.TagNode:
		return b.node(from.Value, depth)
	case *ast.LiteralNode:
		n.Shape, n.Text, n.Quoted = Scalar, from.Value.Value, true
	case *ast.SequenceNode:
		n.Shape = List
		for _, item := range from.Values {
			n.Items = append(n.Items, b.node(item, depth+1))
		}
	case *ast.MappingNode:
		n.Shape = Map
		b.pairs(n, from.Values, depth+1)
	default:
		t := from.GetToken()
		n.Shape, n.Text = Scalar, t.Value
		n.Quoted = t.Type == token.SingleQuoteType || t.Type == token.DoubleQuoteType
	}
	return n
}

// pairs fills a map. Keys that it has itself win over those merged with <<.
func (b *builder) pairs(n *Node, from []*ast.MappingValueNode, depth int) {
	var merged []Pair
	own := map[string]bool{}
	for _, pair := range from {
		key, value := b.node(pair.Key, depth), b.node(pair.Value, depth)
		if pair.Key.IsMergeKey() {
			for _, source := range append(value.Items, value) {
				merged = append(merged, source.Pairs...)
			}
			continue
		}
		own[key.Text] = true
		n.Pairs = append(n.Pairs, Pair{Key: key.Text, Line: key.Line, Value: value})
	}
	for _, pair := range merged {
		if !own[pair.Key] {
			own[pair.Key] = true
			n.Pairs = append(n.Pairs, pair)
		}
	}
}
