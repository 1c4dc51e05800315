package train_test

import (
	"fmt"
	"os/exec"
	"strings"
	"testing"

	"github.com/otys-online/otys/internal/testkit/binarytest"
)

func TestAShortTrainingBeatsRandom(t *testing.T) {
	python, err := exec.LookPath("python3")
	if err != nil {
		t.Skip("the example needs python3")
	}
	out, err := exec.CommandContext(t.Context(), python, "train.py", "--otys", binarytest.Path(t), "--batches", "3", "--test-games", "40").CombinedOutput()
	if err != nil {
		t.Fatalf("%v\n%s", err, out)
	}
	var percent float64
	lines := strings.Split(strings.TrimSpace(string(out)), "\n")
	if _, err := fmt.Sscanf(lines[len(lines)-1], "won %f%%", &percent); err != nil || percent < 75 {
		t.Errorf("the bot has not learned to win:\n%s", out)
	}
}
