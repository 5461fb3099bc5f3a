package policy

import (
	"os"
	"testing"
)

// Verdicts name their revision for good, so a new setting must leave the old names alone.
func TestAPolicyKeepsTheRevisionThatAReleaseGaveIt(t *testing.T) {
	full, err := os.ReadFile("testdata/policy.v1.yaml")
	if err != nil {
		t.Fatal(err)
	}
	for source, revision := range map[string]string{"": "r1-8cf52a1be3f3", string(full): "r1-31e637406b74"} {
		if p := parse(t, source); !p.HasRevision(revision) {
			t.Errorf("%s is now %s", revision, p.Revision)
		}
	}
	if parse(t, "region: gb").Revision == Default().Revision || parse(t, "region: us").Revision != Default().Revision {
		t.Error("the revision does not follow the region")
	}
}
