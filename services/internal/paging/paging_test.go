package paging_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/otys-online/otys/services/internal/paging"
	"github.com/otys-online/otys/services/internal/refusal"
)

type cursor struct {
	ID   string
	Time int64
}

func TestCutGivesTheTokenOfTheNextPage(t *testing.T) {
	page, token := paging.Cut([]int{5, 6, 7}, 2, func(last int) int { return last })
	if after, err := paging.Cursor(token, 0); !slices.Equal(page, []int{5, 6}) || after != 6 || err != nil {
		t.Errorf("got the page %v and the cursor %d, %v", page, after, err)
	}
	if page, token = paging.Cut([]int{7}, 2, func(last int) int { return last }); len(page) != 1 || token != "" {
		t.Errorf("the last page is %v with the token %q", page, token)
	}
}

func FuzzCursor(f *testing.F) {
	for _, seed := range []string{"", "!", paging.Token(cursor{"a", 1}), paging.Token(7), paging.Token([][]int{{}}), strings.Repeat("W1tb", 200)} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, token string) {
		read, err := paging.Cursor(token, cursor{})
		if err != nil {
			if reason := refusal.Reason(err); reason != "BAD_PAGE_TOKEN" {
				t.Fatalf("refused with %q", reason)
			}
			return
		}
		if written := paging.Token(read); len(written) <= 512 {
			if again, err := paging.Cursor(written, cursor{}); err != nil || again != read {
				t.Fatalf("%v came back as %v, %v", read, again, err)
			}
		}
	})
}
