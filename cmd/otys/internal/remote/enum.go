package remote

import (
	"fmt"
	"strings"
)

// EnumWords turns a constant such as PHRASE_GOOD_GAME into "good game".
func EnumWords(value fmt.Stringer, prefix string) string {
	return strings.ToLower(strings.ReplaceAll(strings.TrimPrefix(value.String(), prefix), "_", " "))
}
