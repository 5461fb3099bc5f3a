package audit

import (
	"math"
	"time"

	"github.com/tacet-gate/tacet/events"
)

func reviewedSince(reviews map[string]Review, since time.Time) Reviewed {
	reviewed, wrong := map[events.Outcome]int{}, map[events.Outcome]int{}
	for _, r := range reviews {
		if r.DecidedAt.Before(since) {
			continue
		}
		if reviewed[r.Outcome]++; !r.Right {
			wrong[r.Outcome]++
		}
	}
	explanation := "A hand-picked sample is biased: reviewing the suspects overstates the rate. `tacet audit --sample 20` picks silences at random."
	if len(reviewed) == 0 {
		explanation = "No verdict of this period has been reviewed. `tacet audit --sample 20` picks silences at random, for `tacet review`."
	}
	return Reviewed{
		Silences:    errorRate(wrong[events.OutcomeSilence], reviewed[events.OutcomeSilence]),
		Deliveries:  errorRate(wrong[events.OutcomeDeliver], reviewed[events.OutcomeDeliver]),
		Explanation: explanation,
	}
}

// errorRate uses Wilson's interval, which stays honest for a few reviews and for none wrong.
func errorRate(wrong, reviewed int) ErrorRate {
	if reviewed == 0 {
		return ErrorRate{}
	}
	const z = 1.959964 // 95%
	n := float64(reviewed)
	rate := float64(wrong) / n
	centre, spread, scale := rate+z*z/(2*n), z*math.Sqrt(rate*(1-rate)/n+z*z/(4*n*n)), 1+z*z/n
	return ErrorRate{
		Reviewed: reviewed, Wrong: known(wrong), Rate: known(rate),
		Low: known(min(rate, max(0, (centre-spread)/scale))), High: known(max(rate, min(1, (centre+spread)/scale))),
	}
}
