package console

import (
	"bytes"
	"encoding/json"
	"fmt"
	"io"
	"strings"

	"github.com/charmbracelet/x/ansi"
	"google.golang.org/protobuf/encoding/protojson"
	"google.golang.org/protobuf/proto"

	"github.com/otys-online/otys/cmd/otys/internal/term/printable"
)

// Table lines up rows by the width that they have on a screen. Its cells may hold anybody's text.
type Table struct {
	rows  [][]string
	right []bool
}

// NewTable starts a table. A heading that begins with ">" aligns its column to the right.
func NewTable(headings ...string) *Table {
	t := &Table{rows: [][]string{nil}}
	for _, heading := range headings {
		heading, right := strings.CutPrefix(heading, ">")
		t.rows[0], t.right = append(t.rows[0], heading), append(t.right, right)
	}
	return t
}

// Add appends a row with a cell for each heading.
func (t *Table) Add(cells ...any) {
	row := make([]string, len(cells))
	for i, cell := range cells {
		row[i] = printable.Line(fmt.Sprint(cell))
	}
	t.rows = append(t.rows, row)
}

// Lines returns the headings and then the rows.
func (t *Table) Lines() []string {
	widths := make([]int, len(t.right))
	for _, row := range t.rows {
		for i, cell := range row {
			widths[i] = max(widths[i], ansi.StringWidth(cell))
		}
	}
	lines := make([]string, len(t.rows))
	for r, row := range t.rows {
		for i, cell := range row {
			gap := strings.Repeat(" ", widths[i]-ansi.StringWidth(cell))
			if t.right[i] {
				lines[r] += gap + cell + "  "
			} else {
				lines[r] += cell + gap + "  "
			}
		}
		lines[r] = strings.TrimRight(lines[r], " ")
	}
	return lines
}

// Print writes the table.
func (t *Table) Print(out io.Writer) { fmt.Fprintln(out, strings.Join(t.Lines(), "\n")) }

// PrintJSON writes a reply as the API's JSON does, zeros included.
func PrintJSON(out io.Writer, reply proto.Message) error {
	data, err := protojson.MarshalOptions{EmitDefaultValues: true}.Marshal(reply)
	if err != nil {
		return err
	}
	// protojson varies its spaces on purpose.
	var steady bytes.Buffer
	if err := json.Indent(&steady, data, "", "  "); err != nil {
		return err
	}
	_, err = fmt.Fprintln(out, steady.String())
	return err
}

// PrintFile writes a text that the server made: as it is to a file or a pipe, and made safe to a terminal.
func PrintFile(out io.Writer, text string) error {
	if _, ok := Terminal(out); ok {
		var safe strings.Builder
		for line := range strings.Lines(text) {
			safe.WriteString(printable.Line(strings.TrimRight(line, "\r\n")) + "\n")
		}
		text = safe.String()
	}
	_, err := io.WriteString(out, text)
	return err
}

// Percent writes a share of 1 with one decimal.
func Percent[T float32 | float64](share T) string { return fmt.Sprintf("%.1f%%", 100*share) }
