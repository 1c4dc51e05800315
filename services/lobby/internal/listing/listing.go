// Package listing gives the lobby's lists one page size and one kind of cursor.
package listing

import (
	"math"

	"github.com/otys-online/otys/services/internal/ids"
	"github.com/otys-online/otys/services/internal/paging"
)

// The sizes of a page.
const (
	StandardSize = 50
	MaxSize      = 200
)

// Cursor is the last item of the page before. Lists run down by Order, and ID settles ties.
type Cursor struct {
	Order int64  `json:"o"`
	ID    string `json:"i"`
}

// Page says which items to fetch: Size of them and one more, which shows whether another page follows.
type Page struct {
	Size  int
	After Cursor
}

// First is the start of a list.
func First(size int) Page {
	return Page{Size: size, After: Cursor{Order: math.MaxInt64}}
}

// Request is any request for a page.
type Request interface {
	GetPageSize() int32
	GetPageToken() string
}

// Parse reads which page is asked for.
func Parse(request Request) (Page, error) {
	size, err := paging.Size(request.GetPageSize(), StandardSize, MaxSize)
	if err != nil {
		return Page{}, err
	}
	page := First(size)
	page.After, err = paging.Cursor(request.GetPageToken(), page.After)
	if page.After.ID != "" && !ids.Valid(page.After.ID) {
		return Page{}, paging.BadToken()
	}
	return page, err
}

// Cut returns a page of the fetched items, and the next page's token.
func Cut[T any](items []T, page Page, cursor func(last T) Cursor) ([]T, string) {
	return paging.Cut(items, page.Size, cursor)
}
