// Package feed has what the writers and readers of the feed of results share: its cursors, and its lines of JSON.
package feed

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"
)

// Latest stands for the feed's end, wherever a reader may give a cursor.
const Latest = "latest"

// lateMark is safe in a URL, and keeps a spreadsheet from taking a cursor for a decimal, a date or a time.
const lateMark = "~"

// Cursor is a place in the feed. The zero value comes before every entry.
type Cursor struct {
	// Result is the number of the last result by then.
	Result int64
	// Late counts the entries that have been added since that result. It is 0 for the result itself.
	Late int64
}

// ParseCursor reads what String writes.
func ParseCursor(text string) (_ Cursor, ok bool) {
	resultText, lateText, isLate := strings.Cut(text, lateMark)
	if !isLate {
		lateText = "0"
	}
	result, resultErr := strconv.ParseUint(resultText, 10, 63)
	late, lateErr := strconv.ParseUint(lateText, 10, 63)
	return Cursor{int64(result), int64(late)}, resultErr == nil && lateErr == nil
}

func (c Cursor) String() string {
	if c.Late == 0 {
		return fmt.Sprint(c.Result)
	}
	return fmt.Sprint(c.Result, lateMark, c.Late)
}

// Compare is negative if c is earlier in the feed than other, and positive if it is later.
func (c Cursor) Compare(other Cursor) int {
	return cmp.Or(cmp.Compare(c.Result, other.Result), cmp.Compare(c.Late, other.Late))
}
