package gate

import (
	"fmt"
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp"
)

func TestEveryPartitionHasOneOwnerAndSharesAreEven(t *testing.T) {
	for _, partitions := range []int{1, 4, 16, 256} {
		var workers []string
		for len(workers) < 20 {
			workers = append(workers, fmt.Sprint("worker-", len(workers)))
			shares := assign(workers, partitions)
			var owned []int
			for _, worker := range workers {
				if extra := len(shares[worker]) - partitions/len(workers); extra != 0 && extra != 1 {
					t.Fatalf("%d partitions: the shares are %v", partitions, shares)
				}
				owned = append(owned, shares[worker]...)
			}
			if slices.Sort(owned); len(owned) != partitions || len(slices.Compact(owned)) != partitions {
				t.Fatalf("%d partitions: the shares are %v", partitions, shares)
			}
			slices.Reverse(workers)
			if diff := cmp.Diff(shares, assign(workers, partitions)); diff != "" {
				t.Fatalf("workers that list each other in another order disagree: %s", diff)
			}
		}
	}
}
