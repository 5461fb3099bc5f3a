package gate

import (
	"context"
	"encoding/json"
	"strings"
	"sync"
	"time"

	"github.com/tacet-gate/tacet/events/bus"
	"github.com/tacet-gate/tacet/events/wire"
)

const laneTopic = "lane"

// Heard is when a lane last published. It is stored as JSON, format 1.
type Heard struct {
	Format int       `json:"format"`
	Lane   string    `json:"lane"`
	At     time.Time `json:"at"`
}

// laneLog holds what this worker has heard and not yet saved.
type laneLog struct {
	saving sync.Mutex

	mu      sync.Mutex
	unsaved map[string]time.Time // zero once saved; its size bounds the lanes
}

func (l *laneLog) hear(in *wire.Input) {
	if in.Source == wire.GateSource || strings.HasPrefix(in.Source, wire.GateSource+"-") {
		return
	}
	l.mu.Lock()
	defer l.mu.Unlock()
	if l.unsaved == nil {
		l.unsaved = map[string]time.Time{}
	}
	if last, known := l.unsaved[in.Source]; (known || len(l.unsaved) < maxLaneLabels) && in.Position.StoredAt.After(last) {
		l.unsaved[in.Source] = in.Position.StoredAt
	}
}

func (l *laneLog) take() (heard []Heard) {
	l.mu.Lock()
	defer l.mu.Unlock()
	for lane, at := range l.unsaved {
		if !at.IsZero() {
			heard, l.unsaved[lane] = append(heard, Heard{Format: 1, Lane: lane, At: at}), time.Time{}
		}
	}
	return heard
}

// saveLanes ignores failure, which leaves a lane looking quieter than it is until its next event.
func (g *Gate) saveLanes(ctx context.Context) {
	g.lanes.saving.Lock()
	defer g.lanes.saving.Unlock()
	for _, heard := range g.lanes.take() {
		old, err := g.bus.Note(ctx, laneTopic, heard.Lane)
		if err != nil {
			return
		}
		var saved Heard
		_ = json.Unmarshal(old, &saved) // a missing or damaged one is replaced
		if saved.Format <= heard.Format && heard.At.After(saved.At) {
			value, _ := json.Marshal(heard) // text and a stream's time always encode
			_ = g.bus.SaveNote(laneTopic, heard.Lane, value)
		}
	}
}

// HeardLanes lists when each lane last published.
func HeardLanes(ctx context.Context, b *bus.Bus) (lanes []Heard, err error) {
	err = b.ReadNotes(ctx, laneTopic, func(value []byte) error {
		lanes = append(lanes, Heard{})
		return json.Unmarshal(value, &lanes[len(lanes)-1])
	})
	return lanes, err
}
