// Package spreadsheet writes CSV files that a spreadsheet opens well, whoever's text is in them.
package spreadsheet

import (
	"encoding/csv"
	"math"
	"regexp"
	"strconv"
	"strings"
)

// ByteOrderMark tells a spreadsheet that the file is UTF-8.
const ByteOrderMark = "\ufeff"

// formulaStart finds where a spreadsheet could start a formula: at the start of a cell, and also
// after a separator within it, since in many countries it splits lines at semicolons and ignores our quotes.
var formulaStart = regexp.MustCompile(`(^|[;,\t])([\s\p{Z}"]*[=+\-@＝＋－＠])`)

// CSV is the file with these rows.
func CSV(rows [][]string) string {
	var text strings.Builder
	writer := csv.NewWriter(&text)
	writer.UseCRLF = true
	_ = writer.WriteAll(rows) // Writing to memory cannot fail.
	return ByteOrderMark + text.String()
}

// Text puts an apostrophe before whatever a spreadsheet could take for a formula.
func Text(cell string) string {
	return formulaStart.ReplaceAllString(cell, "$1'$2")
}

// Decimal writes a number with at most four decimals.
func Decimal(number float64) string {
	return strconv.FormatFloat(math.Round(number*1e4)/1e4, 'f', -1, 64)
}
