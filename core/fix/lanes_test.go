package fix_test

import (
	"fmt"
	"os"
	"strings"
	"testing"

	"boardwise/core/internal/edit"
)

// The list of lanes is drawn without a worker, and must group them as the actions do.
func TestThePageGroupsLanesByTheSameGap(t *testing.T) {
	page, err := os.ReadFile("../../web/src/editing/diagrams.ts")
	if want := fmt.Sprintf("const WIDEST_GAP = %d;", edit.LaneGap); err != nil || !strings.Contains(string(page), want) {
		t.Errorf("diagrams.ts lacks %q: %v", want, err)
	}
}
