package archive

import (
	"errors"
	"fmt"
	"slices"
)

// Source accounts for one file: Rows is Kept plus Duplicates plus all that were Skipped.
type Source struct {
	Name       string `json:"name"`
	Format     Format `json:"format"`
	Rows       int    `json:"rows"`
	Kept       int    `json:"kept"`
	Duplicates int    `json:"duplicates"`
	Skipped    []Skip `json:"skipped"`
	// Notes say how the file was read, where there was a choice.
	Notes []string `json:"notes"`
	// Warnings say what is missing from the file, or from what was read of it.
	Warnings []string `json:"warnings"`

	// TellsStaff is whether the file says which of our messages a person wrote.
	TellsStaff bool `json:"-"`
}

// Skip counts the rows that were left out for one reason.
type Skip struct {
	Reason    string `json:"reason"`
	Count     int    `json:"count"`
	FirstLine int    `json:"first_line"`
	Detail    string `json:"detail,omitzero"` // about the first

	// Unreadable tells a damaged row from one that is simply no message.
	Unreadable bool `json:"unreadable"`
}

func (s *Source) skip(line int, reason string) { s.count(Skip{Reason: reason, FirstLine: line}) }

func (s *Source) unreadable(line int, reason, detail string) {
	s.count(Skip{Reason: reason, FirstLine: line, Detail: detail, Unreadable: true})
}

func (s *Source) count(skip Skip) {
	i := slices.IndexFunc(s.Skipped, func(old Skip) bool { return old.Reason == skip.Reason })
	if i < 0 {
		i, s.Skipped = len(s.Skipped), append(s.Skipped, skip)
	}
	s.Skipped[i].Count++
	s.Rows++
}

func (s *Source) note(text string) {
	if !slices.Contains(s.Notes, text) {
		s.Notes = append(s.Notes, text)
	}
}

func (s *Source) warn(text string) {
	if !slices.Contains(s.Warnings, text) {
		s.Warnings = append(s.Warnings, text)
	}
}

// mostlyUnreadable refuses a file whose readable rows would give a false picture.
func (s *Source) mostlyUnreadable(kept int) error {
	var commonest Skip
	damaged := 0
	for _, skip := range s.Skipped {
		if skip.Unreadable {
			if damaged += skip.Count; skip.Count > commonest.Count {
				commonest = skip
			}
		}
	}
	if damaged <= kept {
		return nil
	}
	return errorAt(commonest.FirstLine, "%s; %d of %d rows cannot be read", commonest.Cause(), damaged, damaged+kept)
}

// Cause is the reason, with the particulars of the first row.
func (s Skip) Cause() string {
	if s.Detail == "" {
		return s.Reason
	}
	return s.Reason + " (" + s.Detail + ")"
}

func (s *Source) locate(err error) error {
	if at := (*lineError)(nil); errors.As(err, &at) {
		return fmt.Errorf("%s:%d: %w", s.Name, at.line, err)
	}
	return fmt.Errorf("%s: %w", s.Name, err)
}
