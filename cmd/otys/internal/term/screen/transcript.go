package screen

import (
	"io"
	"math"
	"slices"
	"time"

	"github.com/charmbracelet/x/ansi"

	"github.com/otys-online/otys/cmd/otys/internal/term/printable"
)

const (
	transcriptWidth = 120
	// warningGap is the quiet after which a repeated warning is news again.
	warningGap = 15 * time.Second
)

// transcript prints each page once, one after another.
type transcript struct {
	out io.Writer
	// echo repeats the lines read, which nobody saw typed.
	colour, echo bool

	shown []string
	// prompt is the one that the cursor stands after, if any.
	prompt   string
	lastWarn time.Time
}

func (t *transcript) show(draw func(Room) Page) {
	page := draw(Room{Width: transcriptWidth, Height: math.MaxInt32})
	if !slices.Equal(page.Lines, t.shown) {
		t.tell(page.Lines)
		t.shown = page.Lines
	}
	if prompt := ansi.Strip(page.Prompt); prompt != t.prompt {
		t.tell(nil)
		t.prompt = prompt
		t.write(prompt)
	}
}

func (t *transcript) tell(lines []string) {
	if t.prompt != "" {
		t.write("\n")
		t.prompt = ""
	}
	t.write(text(lines, t.colour))
}

func (t *transcript) present(lines []string) { t.tell(lines) }

func (t *transcript) warn(text string) {
	if time.Since(t.lastWarn) > warningGap {
		t.tell([]string{text})
	}
	t.lastWarn = time.Now()
}

func (*transcript) ring() {}

func (t *transcript) typed(line string) bool {
	if t.echo {
		if t.prompt == "" {
			t.write("> ")
		}
		t.write(printable.Line(line) + "\n")
	}
	t.prompt = ""
	return false
}

func (t *transcript) close(parting []string) { t.tell(parting) }

// write drops an error: a closed pipe ends the program by its signal.
func (t *transcript) write(text string) { _, _ = io.WriteString(t.out, text) }
