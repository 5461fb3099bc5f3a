package bus

import (
	"cmp"
	"fmt"

	"github.com/nats-io/nats.go/jetstream"
)

// leastStream is the smallest size that is chosen for a stream, and the step between sizes.
const leastStream Size = 1 << 20

// sizing chooses the streams' limits for an account that requires them. The input comes first, then the output.
type sizing [4]struct {
	name   string
	weight float64 // its size over the input's
	flag   Size
	made   Size // its limit, if it exists
}

// newSizing gives the facts as much as the input, and the claims a quarter of the output. A claim
// is far smaller than its verdict, and a fact than its events, so the input fills before either.
func newSizing(configs [4]jetstream.StreamConfig, layout Layout, existing map[string]Size) (s sizing) {
	output := float64(outputFor(1, configs[0].MaxAge))
	for i, weight := range [4]float64{1, output, 1, output / 4} {
		s[i].name, s[i].weight, s[i].made = configs[i].Name, weight, existing[configs[i].Name]
	}
	s[0].flag, s[1].flag = layout.MaxBytes, layout.MaxOutputBytes
	return s
}

// given is enough for all four at the sizes that the flags and the streams that exist imply.
func (s sizing) given() (total Size) {
	for _, stream := range s {
		total += max(stream.flag, Size(stream.weight*s.givenInput())) + leastStream
	}
	return total
}

func (s sizing) givenInput() float64 {
	for _, stream := range s {
		if size := cmp.Or(stream.made, stream.flag); size != 0 {
			return float64(size) / stream.weight
		}
	}
	return 0
}

// fit gives the sizes by stream. With nothing given it takes half of what is free, which leaves room for the
// account's other streams, and for raising whichever of these fills first. A zero perStream is no limit.
func (s sizing) fit(free, perStream Size) (map[string]Size, error) {
	sizes, left, weights := map[string]Size{}, free, 0.0
	for _, stream := range s {
		if stream.made == 0 && stream.flag != 0 {
			left -= stream.flag
		} else if stream.made == 0 {
			weights += stream.weight
		}
	}
	input := s.givenInput()
	if input == 0 {
		input = float64(free) / 2 / weights
		if perStream != 0 {
			input = min(input, float64(perStream)/s[1].weight)
		}
	}
	input = min(max(input, float64(leastStream)), float64(left)/weights)
	for _, stream := range s {
		size := cmp.Or(stream.made, stream.flag)
		if size == 0 {
			size = max(Size(input*stream.weight)/leastStream, 1) * leastStream
			size = min(size, cmp.Or(perStream, size))
			left -= size
		}
		sizes[stream.name] = size
	}
	if left < 0 {
		return nil, fmt.Errorf("the NATS account requires a size for each stream, and has %s left to set aside, which is %s too little; "+
			"raise its storage quota, or lower --max-bytes or --max-output-bytes", max(free, 0).Rounded(), (-left).Rounded())
	}
	return sizes, nil
}
