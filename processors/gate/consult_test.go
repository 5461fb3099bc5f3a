package gate

import (
	"testing"

	"github.com/tacet-gate/tacet/events"
	"github.com/tacet-gate/tacet/processors/read"
	"github.com/tacet-gate/tacet/state"
)

func TestTheJudgeIsShownNoCode(t *testing.T) {
	turns := RecentTurns(&state.Thread{
		Sends:    []state.Send{{Essential: events.EssentialCode, Text: "Your code is 481516."}},
		Inbounds: []state.Inbound{{Class: uint8(read.Echo), Sequence: 2}, {Class: uint8(read.Reaction), Sequence: 3}},
	})
	if len(turns) != 1 || turns[0].Text != events.HiddenCode {
		t.Errorf("got %+v", turns)
	}
}
