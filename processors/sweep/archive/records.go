package archive

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"strconv"
	"strings"

	"github.com/cespare/xxhash/v2"
	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"
)

// jsonFile reads Twilio's messages, chat turns and Tacet's events. The first
// two are rows like a table's, with members in place of columns.
type jsonFile struct {
	*file
	decoder   jsontext.Decoder
	members   map[string]member
	copies    map[string]int // of each conversation so far
	lastEvent int64          // its time
	depth     int
}

// member is what a name in a record stands for.
type member struct {
	column
	isField, isList bool
}

// conversation is a list of records, which may be the only thread that they have.
type conversation struct {
	key, name, channel string
	thread             *party
	bare               bool // a plain array, which may as well hold many people's messages
}

// record is one JSON object: a message, an event, or a list of more records.
type record struct {
	row     row
	list    []byte
	listAt  int
	hasText bool
	isEvent bool
}

var listNames = wordTable(map[bool]string{true: "messages conversation conversations turns data items records results"})

const maxListDepth = 4

func (j *jsonFile) addRecord(line int, value []byte, within *conversation) error {
	r, err := j.parse(value)
	switch {
	case err != nil:
		j.source.unreadable(line, "not a JSON object", err.Error())
		return nil
	case r.isEvent && j.options.Format == "", j.options.Format == Events:
		j.source.Format = Events
		return j.addEvent(line, value)
	case r.list != nil && j.depth < maxListDepth:
		j.addPage(value, r)
		return j.addList(line+bytes.Count(value[:r.listAt], []byte("\n")), r)
	case !r.hasText && r.row[fieldAuthor]+r.row[fieldDirection] == "":
		j.source.unreadable(line, "no member seems to hold the text", "name it with --column text=NAME")
		return nil
	}
	addressed := r.row[fieldFrom] != "" && r.row[fieldTo] != ""
	if j.source.Format == someJSON {
		if j.source.Format = Chat; addressed {
			j.source.Format = Twilio
		}
	}
	if within == nil || addressed && within.name == "" {
		return j.addRow(line, &r.row, nil)
	}
	if within.bare && r.row[fieldThread] == "" {
		j.source.note("Messages that name no thread are taken as one conversation for each array; --column thread=NAME overrides that.")
	}
	if within.thread == nil {
		within.thread = j.parties.named(within.key, cmp.Or(within.name, j.nextConversationName()))
	}
	r.row[fieldChannel] = cmp.Or(r.row[fieldChannel], within.channel)
	if within.name != "" && addressed {
		r.row[fieldThread] = cmp.Or(r.row[fieldThread], within.name)
	}
	return j.addRow(line, &r.row, within.thread)
}

func (a *Archive) nextConversationName() string {
	a.conversations++
	return "conversation " + strconv.Itoa(a.conversations)
}

func (j *jsonFile) addList(line int, r *record) error {
	// The same chat in two files is one thread; twice in one file, it is two.
	name := cmp.Or(r.row[fieldThread], r.row[fieldID])
	key := fmt.Sprint(name, " ", xxhash.Sum64(r.list))
	j.copies[key]++
	within := &conversation{key: fmt.Sprint(key, " ", j.copies[key]), name: name, channel: r.row[fieldChannel]}

	j.depth++
	defer func() { j.depth-- }()
	dec := jsontext.NewDecoder(bytes.NewBuffer(r.list), lenient...)
	_, err := dec.ReadToken()
	for counted := 0; err == nil && dec.PeekKind() != ']'; {
		var value jsontext.Value
		if value, err = dec.ReadValue(); err == nil {
			start := int(dec.InputOffset()) - len(value)
			line, counted = line+bytes.Count(r.list[counted:start], []byte("\n")), start
			err = j.addRecord(line, value, within)
		}
	}
	return err
}

func (j *jsonFile) parse(value []byte) (*record, error) {
	dec, r := &j.decoder, &record{}
	dec.Reset(bytes.NewBuffer(value), lenient...)
	if open, err := dec.ReadToken(); err != nil || open.Kind() != '{' {
		return nil, errors.New(quote(string(value[:min(len(value), 60)])))
	}
	var ranks [fieldCount]int
	for dec.PeekKind() != '}' {
		name, err := dec.ReadValue()
		if err != nil {
			return nil, syntaxCause(err)
		}
		r.isEvent = r.isEvent || string(name) == `"specversion"`
		m := j.member(name)
		content, err := dec.ReadValue()
		switch {
		case err != nil:
			return nil, syntaxCause(err)
		case m.isList && content.Kind() == '[':
			r.listAt = int(dec.InputOffset()) - len(content)
			r.list = value[r.listAt:dec.InputOffset()]
		case m.isField && (r.row[m.field] == "" || m.rank < ranks[m.field]):
			r.hasText = r.hasText || m.field == fieldText
			if text := r.cell(m.field, content); text != "" {
				r.row[m.field], ranks[m.field] = text, m.rank
			}
		}
	}
	if _, err := dec.ReadToken(); err != nil || int(dec.InputOffset()) < len(value) {
		return nil, errors.New("more follows the closing brace")
	}
	r.isEvent = r.isEvent || strings.HasPrefix(r.row[fieldType], "tacet.")
	return r, nil
}

func syntaxCause(err error) error {
	if syntax := (*jsontext.SyntacticError)(nil); errors.As(err, &syntax) {
		return syntax.Err
	}
	return err
}

func (j *jsonFile) member(quotedName []byte) member {
	const mostRemembered = 1000
	m, seen := j.members[string(quotedName)]
	if !seen {
		name := scalar(quotedName)
		m.column, m.isField = j.columns.find(name)
		if m.isList = listNames[plainWord(name)]; len(j.members) < mostRemembered {
			j.members[string(quotedName)] = m
		}
	}
	return m
}

// contentPart is a piece of a chat turn.
type contentPart struct {
	Type string `json:"type"`
	Text string `json:"text"`
}

func (r *record) cell(one field, value jsontext.Value) string {
	switch kind := value.Kind(); {
	case kind == '[' && one == fieldMedia:
		return strconv.FormatBool(len(bytes.Trim(value, "[] \t\r\n")) > 0)
	case kind == '[' && one == fieldText:
		return r.joinParts(value)
	case kind == '{' && one == fieldText:
		return r.joinParts(jsontext.Value("[" + string(value) + "]"))
	}
	return scalar(value)
}

func (r *record) joinParts(value jsontext.Value) string {
	var parts []jsontext.Value
	_ = json.Unmarshal(value, &parts, lenient...) // it was read as an array already
	var texts []string
	for _, raw := range parts {
		var part contentPart
		if json.Unmarshal(raw, &part, lenient...) != nil {
			part.Text = scalar(raw)
		}
		switch {
		case part.Type == "tool_result":
			r.row[fieldIsPrivate] = "true" // it is sent in the user's name
		case strings.Contains(part.Type, "thinking"), strings.Contains(part.Type, "reasoning"), part.Type == "tool_use":
		case part.Text != "":
			texts = append(texts, part.Text)
		case part.Type != "" && !strings.HasSuffix(part.Type, "text"):
			r.row[fieldMedia] = "true"
		}
	}
	if len(texts) > 0 {
		r.row[fieldIsPrivate] = ""
	}
	return strings.Join(texts, "\n")
}

func scalar(value jsontext.Value) string {
	switch value.Kind() {
	case '"':
		text, _ := jsontext.AppendUnquote(nil, value) // half a surrogate pair becomes U+FFFD
		return string(text)
	case '0', 't', 'f':
		return string(value)
	}
	return ""
}
