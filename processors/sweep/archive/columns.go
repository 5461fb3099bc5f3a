package archive

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"
)

// field is what a column, or a member of a JSON record, holds.
type field uint8

const (
	fieldText field = iota
	fieldTime
	fieldDate
	fieldThread
	fieldDirection
	fieldAuthor
	fieldFrom
	fieldTo
	fieldChannel
	fieldLane
	fieldKind
	fieldStatus
	fieldMedia
	fieldID
	fieldSubject
	fieldType // a direction, a kind or a channel: only its values tell
	fieldIsInbound
	fieldIsOutbound
	fieldIsBot
	fieldIsPrivate
	fieldCount
)

// row is a record's values, by field.
type row [fieldCount]string

// headings gives each field's name, and then its other headings, best first.
var headings = [fieldCount]string{
	fieldText: "text body messagebody messagetext messagecontent content message msg smsbody utterance " +
		"mensaje texto nachricht texte mensagem value",
	fieldTime: "time timestamp datetime sentat datesent sentdate senttime messagetime createdat datecreated createddate " +
		"created createdtime receivedat dateandtime ts when hora uhrzeit heure zeitstempel",
	fieldDate: "date messagedate day fecha datum",
	fieldThread: "thread threadid conversationid conversation conversationsid chatid sessionid ticketid dialogueid dialogid " +
		"convid chat session ticket contactid customerid leadid phone phonenumber contactphone customerphone contactnumber " +
		"mobile contact customer email contactemail customeremail number conversacion telefono",
	fieldDirection: "direction messagedirection dir inout direccion richtung",
	fieldAuthor:    "author role sendertype authortype senderrole authorrole speaker sentby actor who sendername authorname",
	fieldFrom:      "from fromnumber fromphone fromaddress fromemail sender senderid authorid de von remitente",
	fieldTo:        "to tonumber tophone toaddress toemail recipient recipientid receiver para an destinatario",
	fieldChannel:   "channel medium platform canal kanal",
	fieldLane:      "lane automation workflow campaign flow botname source",
	fieldKind:      "kind messagekind",
	fieldStatus:    "status deliverystatus messagestatus smsstatus",
	fieldMedia:     "media nummedia mediaurl mediaurls attachments attachment attachmentcount",
	fieldID:        "id sid messagesid smsmessagesid smssid messageid msgid",
	fieldSubject:   "subject",

	fieldType:       "type messagetype",
	fieldIsInbound:  "isinbound inbound isincoming incoming fromcustomer",
	fieldIsOutbound: "isoutbound outbound isoutgoing outgoing isfromme fromme",
	fieldIsBot:      "isbot isautomated automated",
	fieldIsPrivate:  "isprivate private isinternal",
}

func (f field) String() string {
	name, _, _ := strings.Cut(headings[f], " ")
	return name
}

// column is what a heading stands for. Of two with one field, the lower rank wins.
type column struct {
	field field
	rank  int
}

// chosenRank is that of a heading named by --column.
const chosenRank = -1

type columnNames struct {
	known  map[string]column // by plain heading
	chosen map[field]string
}

func newColumnNames(chosen map[string]string) (columnNames, error) {
	c := columnNames{known: map[string]column{}, chosen: map[field]string{}}
	var names []string
	for f := range fieldCount {
		for rank, heading := range strings.Fields(headings[f]) {
			c.known[heading] = column{f, rank}
		}
		if f < fieldType {
			names = append(names, f.String())
		}
	}
	for _, name := range slices.Sorted(maps.Keys(chosen)) {
		i := slices.Index(names, strings.ToLower(name))
		if i < 0 {
			return c, fmt.Errorf("--column: there is no field %q; write FIELD=HEADING, with one of %s", name, strings.Join(names, ", "))
		}
		c.known[plainWord(chosen[name])], c.chosen[field(i)] = column{field(i), chosenRank}, chosen[name]
	}
	return c, nil
}

func (c columnNames) find(heading string) (column, bool) {
	plain := plainWord(heading)
	if found, ok := c.known[plain]; ok {
		return found, true
	}
	// A remark may follow, as in "Sent at (UTC)".
	if before, _, cut := strings.Cut(heading, "("); cut {
		plain = plainWord(before)
	}
	found, ok := c.known[strings.TrimSuffix(plain, "utc")]
	return found, ok
}

// plainWord keeps only letters and digits, in lower case and without accents.
func plainWord(text string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsLetter(r) || unicode.IsDigit(r) {
			return unicode.ToLower(r)
		}
		return -1
	}, norm.NFKD.String(text))
}
