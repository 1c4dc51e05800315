package console

import (
	"fmt"
	"io"
	"strings"
	"time"
)

const (
	barWidth = 30
	// A terminal's bar is redrawn in place. A log gets a line now and then.
	redrawEvery = 100 * time.Millisecond
	logEvery    = 10 * time.Second
)

// ProgressBar shows how many games of a run have been played.
type ProgressBar struct {
	out          io.Writer
	inPlace      bool
	total        int
	began, shown time.Time
}

// NewProgressBar starts a bar for a run of total games.
func NewProgressBar(out io.Writer, total int) *ProgressBar {
	_, inPlace := Terminal(out)
	return &ProgressBar{out: out, inPlace: inPlace, total: total, began: time.Now(), shown: time.Now()}
}

// Show draws the bar, unless it has just been drawn.
func (p *ProgressBar) Show(done int, note string) {
	pause, ending := logEvery, "\n"
	if p.inPlace {
		pause, ending = redrawEvery, ""
	}
	if time.Since(p.shown) < pause {
		return
	}
	p.shown = time.Now()
	p.Clear()
	filled := int(int64(barWidth) * int64(done) / int64(p.total))
	left := time.Duration(float64(time.Since(p.began)) * float64(p.total-done) / float64(done))
	fmt.Fprintf(p.out, "[%-*s] %d/%d games, %s left%s%s", barWidth, strings.Repeat("#", filled), done, p.total, left.Round(time.Second), note, ending)
}

// Clear takes the bar off the terminal.
func (p *ProgressBar) Clear() {
	if p.inPlace {
		fmt.Fprint(p.out, "\r\x1b[K")
	}
}
