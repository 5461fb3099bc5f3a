package accuracy

import "testing"

// The floors are a few cases under what the model scores, so that retraining may move some and a real loss shows.
func TestTheDevelopmentSetsKeepTheirFloors(t *testing.T) {
	for family, floor := range map[string]struct{ right, wrong int }{
		"closers": {43, 2}, "repeats": {30, 1}, "timers": {21, 1}, "leaks": {22, 3}, "alarms": {64, 12},
	} {
		scores, err := ScoreFile("development/" + family + ".yaml")
		if err != nil {
			t.Fatal(err)
		}
		var all Totals
		for _, score := range scores {
			all.Add(score.Totals)
		}
		if right := all.Caught.Some + all.Noticed.Some; right < floor.right {
			t.Errorf("%s: %d caught or noticed, want at least %d", family, right, floor.right)
		}
		if wrong := all.WrongSilences.Some + all.FalseAlarms.Some; wrong > floor.wrong {
			t.Errorf("%s: %d wrong silences or false alarms, want at most %d", family, wrong, floor.wrong)
		}
	}
}
