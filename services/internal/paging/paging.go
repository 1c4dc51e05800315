// Package paging reads and writes the page sizes and opaque page tokens of list calls.
package paging

import (
	"encoding/base64"
	"encoding/json"

	"github.com/otys-online/otys/services/internal/refusal"
)

const maxTokenLength = 512

// Size returns how many items a page gets: standard when none was asked for, and never more than most.
func Size(asked int32, standard, most int) (int, error) {
	switch {
	case asked < 0:
		return 0, refusal.BadPageSize()
	case asked == 0:
		return standard, nil
	default:
		return min(int(asked), most), nil
	}
}

// Token encodes where the next page starts. The cursor must be a value that encoding/json can write.
func Token(cursor any) string {
	text, err := json.Marshal(cursor)
	if err != nil {
		panic(err)
	}
	return base64.RawURLEncoding.EncodeToString(text)
}

// Cursor decodes a token, and returns first for the empty one. A caller can forge it, so it must grant nothing.
func Cursor[C any](token string, first C) (C, error) {
	if token == "" {
		return first, nil
	}
	var cursor C
	if len(token) > maxTokenLength {
		return first, refusal.BadPageToken()
	}
	text, err := base64.RawURLEncoding.DecodeString(token)
	if err != nil || json.Unmarshal(text, &cursor) != nil {
		return first, refusal.BadPageToken()
	}
	return cursor, nil
}

// Cut takes items fetched with a limit of size+1, and returns one page and the token of the next, if there is one.
func Cut[T, C any](items []T, size int, after func(last T) C) ([]T, string) {
	if len(items) <= size {
		return items, ""
	}
	return items[:size], Token(after(items[size-1]))
}
