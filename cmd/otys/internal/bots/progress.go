package bots

import (
	"fmt"
	"io"
	"strings"
	"time"

	"github.com/otys-online/otys/cmd/otys/internal/term/console"
)

const (
	barWidth = 30
	// A terminal's bar is redrawn in place. A log gets a line now and then.
	redrawEvery = 100 * time.Millisecond
	logEvery    = 10 * time.Second
)

// progressBar shows how many games of a run have been played.
type progressBar struct {
	out          io.Writer
	inPlace      bool
	total        int
	began, shown time.Time
}

func newProgressBar(out io.Writer, total int) *progressBar {
	_, inPlace := console.Terminal(out)
	return &progressBar{out: out, inPlace: inPlace, total: total, began: time.Now(), shown: time.Now()}
}

func (p *progressBar) show(done int, note string) {
	pause, ending := logEvery, "\n"
	if p.inPlace {
		pause, ending = redrawEvery, ""
	}
	if time.Since(p.shown) < pause {
		return
	}
	p.shown = time.Now()
	p.clear()
	filled := int(int64(barWidth) * int64(done) / int64(p.total))
	left := time.Duration(float64(time.Since(p.began)) * float64(p.total-done) / float64(done))
	fmt.Fprintf(p.out, "[%-*s] %d/%d games, %s left%s%s", barWidth, strings.Repeat("#", filled), done, p.total, left.Round(time.Second), note, ending)
}

func (p *progressBar) clear() {
	if p.inPlace {
		fmt.Fprint(p.out, "\r\x1b[K")
	}
}
