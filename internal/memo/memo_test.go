package memo_test

import (
	"slices"
	"testing"

	"github.com/otys-online/otys/internal/memo"
)

func TestAResultIsSharedUntilAnotherKeyTakesItsSlot(t *testing.T) {
	table := memo.New[int, int](1)
	var computed []int
	for _, key := range []int{0, 0, 3, 3, 0} {
		square := table.Get(key, func() int {
			computed = append(computed, key)
			return key * key
		})
		if square != key*key {
			t.Errorf("%d gave %d", key, square)
		}
	}
	if !slices.Equal(computed, []int{0, 3, 0}) {
		t.Errorf("computed %v", computed)
	}
}
