package audit

import (
	"context"
	"encoding/json"
	"fmt"
	"strings"
	"time"

	"github.com/tacet-gate/tacet/events"
	"github.com/tacet-gate/tacet/processors/oncall"
)

const (
	reviewTopic   = "review"
	reviewVersion = 1
	maxNoteBytes  = 2000
	maxNameBytes  = 256
)

// Review is a person's word on one verdict. It outlives the verdict, so it names no thread and quotes no message.
type Review struct {
	Version   int    `json:"version"`
	VerdictID string `json:"verdict_id"`
	Right     bool   `json:"right"`
	// Outcome and Reason are what was reviewed: in shadow or when observed, the verdict's `would`.
	Outcome   events.Outcome `json:"outcome"`
	Reason    events.Reason  `json:"reason"`
	Would     bool           `json:"would"`
	DecidedAt time.Time      `json:"decided_at"`

	Operator   string    `json:"operator"`
	Note       string    `json:"note,omitzero"`
	ReviewedAt time.Time `json:"reviewed_at"`
}

// Record saves a review in place of any earlier one. It finds the verdict as Desk.FindVerdict does.
func Record(ctx context.Context, desk *oncall.Desk, verdictID string, right bool, operator, note string) (*Review, error) {
	operator, note = tidy(operator), tidy(note)
	if operator == "" || len(operator) > maxNameBytes {
		return nil, fmt.Errorf("%w: a review needs the reviewer's name, of 1 to %d bytes", oncall.ErrRefused, maxNameBytes)
	} else if len(note) > maxNoteBytes {
		return nil, fmt.Errorf("%w: the note is %d bytes; use at most %d", oncall.ErrRefused, len(note), maxNoteBytes)
	}
	stored, err := desk.FindVerdict(ctx, verdictID)
	if err != nil {
		return nil, err
	}
	if err := checkReplaceable(ctx, desk, stored.Key); err != nil {
		return nil, err
	}
	ruled := rulingOf(stored.Output)
	review := &Review{
		Version: reviewVersion, VerdictID: stored.Key, Right: right,
		Outcome: ruled.outcome, Reason: ruled.reason, Would: ruled.would, DecidedAt: stored.Verdict.DecidedAt,
		Operator: operator, Note: note, ReviewedAt: time.Now().UTC().Truncate(time.Millisecond),
	}
	value, err := json.Marshal(review)
	if err == nil {
		err = desk.Bus.SaveNote(reviewTopic, stored.Key, value)
	}
	if err != nil {
		return nil, fmt.Errorf("save the review: %w", err)
	}
	return review, nil
}

// checkReplaceable keeps a review that a newer build saved from being overwritten.
func checkReplaceable(ctx context.Context, desk *oncall.Desk, verdictID string) error {
	value, err := desk.Bus.Note(ctx, reviewTopic, verdictID)
	var old Review
	_ = json.Unmarshal(value, &old) // only its version matters
	if old.Version > reviewVersion {
		return fmt.Errorf("%w: the verdict has a review in format %d, and this build writes format %d; use a newer tacet", oncall.ErrRefused, old.Version, reviewVersion)
	}
	return err
}

// Reviews returns the latest review of each verdict, by the verdict's id. It
// passes over any in another format.
func Reviews(ctx context.Context, desk *oncall.Desk) (map[string]Review, error) {
	reviews := map[string]Review{}
	err := desk.Bus.ReadNotes(ctx, reviewTopic, func(value []byte) error {
		var r Review
		if json.Unmarshal(value, &r) == nil && r.Version == reviewVersion {
			reviews[r.VerdictID] = r
		}
		return nil
	})
	return reviews, err
}

func tidy(typed string) string { return strings.ToValidUTF8(strings.TrimSpace(typed), "\uFFFD") }
