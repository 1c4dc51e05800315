package roster

import (
	"fmt"
	"testing"

	"github.com/otys-online/otys/services/rules/internal/store"
)

func TestEachMatchFallsToOneWorkerInProportionToCapacity(t *testing.T) {
	small, large := store.Worker{ID: "small", AccountID: "bot", Capacity: 1}, store.Worker{ID: "large", AccountID: "bot", Capacity: 3}
	r := New(nil, nil, nil)
	r.colleagues.Store(&map[string][]store.Worker{"bot": {small, large}})
	share := 0
	for i := range 4000 {
		id := fmt.Sprint("match", i)
		if r.Owns(small, id) == r.Owns(large, id) {
			t.Fatalf("%s falls to both workers or to neither", id)
		}
		if r.Owns(small, id) {
			share++
		}
	}
	if share < 900 || share > 1100 {
		t.Errorf("the worker with a quarter of the capacity owns %d of 4000 matches", share)
	}
}
