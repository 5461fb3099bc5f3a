package archive

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/cespare/xxhash/v2"

	"github.com/tacet-gate/tacet/events"
	"github.com/tacet-gate/tacet/events/wire"
)

// file is one export while it is being read.
type file struct {
	*Archive
	source *Source
	dates  dateReader
	kept   []*Message
	// partlyRead holds the line of each mail whose text was cut.
	partlyRead []int

	sawBot, sawPerson bool // by name, which settles "agent" and "human"
}

// addRow makes a message of a record. The conversation is its thread if it names none.
func (f *file) addRow(line int, r *row, conversation *party) error {
	for i := range r {
		if r[i] = strings.TrimSpace(r[i]); field(i) != fieldText && isAbsent(r[i]) {
			r[i] = ""
		}
	}
	m := &Message{Line: int32(line), Text: strings.Clone(r[fieldText])}
	if err := f.address(m, r, conversation); err != nil {
		return err
	}
	var doubt error
	m.Role, doubt = f.roleOf(m, r)
	f.describe(m, r)
	when := timeText(r)

	switch {
	case m.Role == notMessage:
		f.source.skip(line, "a note, a system prompt or a tool's result")
	case m.thread == nil && (m.from == nil || m.to == nil) && m.person() == nil:
		f.source.unreadable(line, "nothing says whose conversation it is", "name the column with --column thread=HEADING")
	case doubt != nil && m.Text != "":
		return doubt
	case m.Role == unknownRole && m.from == nil:
		f.source.unreadable(line, "nothing says who wrote it", "name the column with --column direction=HEADING")
	case len(m.Text) > events.MaxEventBytes:
		f.source.unreadable(line, "its text is over the limit of 256 KiB", "")
	case m.Text == "" && !m.HasMedia && m.Role != Person:
		f.source.skip(line, "no text or attachment, as in a tool call")
	case when == "":
		return f.keep(m)
	default:
		if err := f.dates.read(m, when); err != nil {
			f.source.unreadable(line, "its time cannot be read", fmt.Sprintf("%s: %v", quote(when), err))
			return nil
		}
		return f.keep(m)
	}
	return nil
}

func (f *file) address(m *Message, r *row, conversation *party) error {
	for _, cell := range []string{r[fieldThread], r[fieldFrom], r[fieldTo]} {
		if strings.Contains(cell, "E+") && roundedNumber.MatchString(cell) {
			return errorAt(int(m.Line), "a spreadsheet has rounded the number %s, so people cannot be told apart; "+
				"use the export as it was downloaded, or name another column with --column thread=HEADING", cell)
		}
	}
	m.thread, m.from, m.to = f.parties.find(r[fieldThread]), f.parties.find(r[fieldFrom]), f.parties.find(r[fieldTo])
	if m.thread == nil && (m.from == nil || m.to == nil) {
		m.thread = conversation
	}
	return nil
}

func (f *file) describe(m *Message, r *row) {
	sort, id := plainWord(r[fieldType]), r[fieldID]
	channel := strings.ToLower(wire.Clip(r[fieldChannel], events.MaxChannelBytes))
	channel = cmp.Or(channelWords[plainWord(channel)], channel, channelWords[sort])
	if channel == "" && strings.HasPrefix(cmp.Or(r[fieldFrom], r[fieldThread]), "whatsapp:") {
		channel = "whatsapp"
	}
	m.channel, m.lane = label(channel), label(wire.Clip(r[fieldLane], events.MaxNameBytes))
	m.Kind = cmp.Or(kindWords[plainWord(r[fieldKind])], kindWords[sort])
	m.Failed = failedWords[plainWord(r[fieldStatus])]
	// Twilio's console export shows an attachment only by the MM of its id.
	m.HasMedia = hasMedia(r[fieldMedia]) || m.Text == "" && strings.HasPrefix(id, "MM")
	m.id = hashID(id)
	if subject := r[fieldSubject]; subject != "" {
		m.Mail = &Mail{From: strings.Clone(r[fieldFrom]), Subject: strings.Clone(subject)}
	}
}

// timeText joins a date and a time of day that have a column each.
func timeText(r *row) string {
	date, clock := r[fieldDate], r[fieldTime]
	const longestClock = len("12:00:00.000000 +00:00")
	if date != "" && len(clock) <= longestClock && strings.Index(clock+":", ":") <= 2 {
		if before, _, _, found := cutClock(date); found && clock != "" {
			date = before
		}
		return strings.TrimSpace(date + " " + clock)
	}
	return cmp.Or(clock, date)
}

func hashID(id string) uint64 {
	if id == "" {
		return 0
	}
	return xxhash.Sum64String(id)
}

func quote(value string) string { return strconv.Quote(wire.Clip(value, 60)) }

func (f *file) keep(m *Message) error {
	m.Source, f.kept = f.source, append(f.kept, m)
	if f.heldBytes += len(m.Text) + len(m.Event); m.Mail != nil {
		f.heldBytes += len(m.Mail.HTML) + len(m.Mail.Subject)
	}
	const remedy = "sweep fewer files, or a shorter period, at a time"
	switch {
	case len(f.messages)+len(f.kept) > maxMessages:
		return errorAt(int(m.Line), "the limit is %d million messages; %s", maxMessages/1_000_000, remedy)
	case f.heldBytes > maxHeldBytes:
		return errorAt(int(m.Line), "the limit is %d GiB of text; %s", maxHeldBytes>>30, remedy)
	}
	return nil
}

// finish settles what only the whole file can show.
func (f *file) finish() error {
	if err := f.dates.settle(); err != nil {
		return err
	}
	wordless := !slices.ContainsFunc(f.kept, func(m *Message) bool { return m.Text != "" || m.HasMedia || m.Mail != nil || m.Event != "" })
	if wordless && len(f.kept) > 0 {
		return errors.New("no row has any text; name its column with --column text=HEADING")
	}
	f.settleTimes()
	f.settleRoles()
	if f.newestFirst() {
		slices.Reverse(f.kept)
	}
	return f.source.mostlyUnreadable(len(f.kept))
}

func (f *file) settleTimes() {
	// A spreadsheet writes midnight as a bare date, and a bare date as midnight.
	hasClocks := slices.ContainsFunc(f.kept, func(m *Message) bool {
		return m.hasClock && !isMidnight(m, f.options.Zone)
	})
	hasDates := slices.ContainsFunc(f.kept, func(m *Message) bool { return m.millis != 0 })
	f.kept = slices.DeleteFunc(f.kept, func(m *Message) bool {
		m.hasClock = hasClocks && m.millis != 0
		// A chat keeps its own order, and so has a place for a message with no time.
		lost := hasDates && m.millis == 0 && f.source.Format != Chat && f.source.Format != Events
		if lost {
			f.source.unreadable(int(m.Line), "it has no time, though other rows do", "")
		}
		return lost
	})
}

// newestFirst matters for messages that share a time: they keep the file's order.
func (f *file) newestFirst() bool {
	type conversation struct {
		thread, from, to *party
	}
	previous := map[conversation]int64{}
	within, across := 0, 0
	for i, m := range f.kept {
		key := conversation{thread: m.thread}
		if m.thread == nil {
			if key.from, key.to = m.from, m.to; m.from != nil && m.to != nil && m.from.key > m.to.key {
				key.from, key.to = m.to, m.from
			}
		}
		if before := previous[key]; before != 0 && m.millis != 0 {
			within += cmp.Compare(m.millis, before)
		}
		previous[key] = m.millis
		across += cmp.Compare(m.millis, f.kept[max(0, i-1)].millis)
	}
	// Chats may be listed newest first while each reads from its start.
	return within < 0 || within == 0 && across < 0 && f.source.Format != Chat
}
