package paging

import (
	"math"

	"github.com/otys-online/otys/services/internal/ids"
	"github.com/otys-online/otys/services/internal/refusal"
)

// The sizes of a Page.
const (
	StandardSize = 50
	MaxSize      = 200
)

// Position is the last item of the page before. Lists run down by Order, and ID settles ties.
type Position struct {
	Order int64  `json:"o"`
	ID    string `json:"i"`
}

// Page says which items to fetch: Size of them and one more, which shows whether another page follows.
type Page struct {
	Size  int
	After Position
}

// First is the start of a list.
func First(size int) Page {
	return Page{Size: size, After: Position{Order: math.MaxInt64}}
}

// Request is any request for a page.
type Request interface {
	GetPageSize() int32
	GetPageToken() string
}

// Parse reads which page is asked for.
func Parse(request Request) (Page, error) {
	size, err := Size(request.GetPageSize(), StandardSize, MaxSize)
	if err != nil {
		return Page{}, err
	}
	page := First(size)
	page.After, err = Cursor(request.GetPageToken(), page.After)
	if page.After.ID != "" && !ids.Valid(page.After.ID) {
		return Page{}, refusal.BadPageToken()
	}
	return page, err
}
