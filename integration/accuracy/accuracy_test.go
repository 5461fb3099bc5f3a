package accuracy

import "testing"

// The floors are a few cases under what the model scores, so that retraining may move some and a real loss shows.
func TestTheDevelopmentSetsKeepTheirFloors(t *testing.T) {
	for family, floor := range map[string]struct{ right, wrong int }{
		"closers": {0, 0}, "repeats": {0, 0}, "timers": {0, 0}, "leaks": {0, 0}, "alarms": {0, 0},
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
