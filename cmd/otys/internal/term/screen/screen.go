// Package screen shows pages and reads the lines typed under them. A terminal gets a page that is redrawn
// in place, with a line editor; a pipe gets the same as a transcript.
package screen

import (
	"context"
	"io"
	"os"
	"strings"
	"sync"
	"time"

	"github.com/charmbracelet/x/ansi"

	"github.com/otys-online/otys/cmd/otys/internal/term/console"
	"github.com/otys-online/otys/cmd/otys/internal/term/printable"
)

const (
	// redrawInterval keeps clocks running and follows a change of size.
	redrawInterval = 250 * time.Millisecond
	// typeAhead is how many lines wait to be acted on.
	typeAhead = 64
)

// Page is what is shown while the screen waits. Its lines may have colours.
type Page struct {
	Lines  []string
	Prompt string
	// Completions are what the tab key offers.
	Completions []string
}

// Room is the space that a page may fill, and the notices that it must place in it.
type Room struct {
	Width, Height int
	Notices       []string
}

// Update is news from the server.
type Update struct {
	Message any
	Err     error
}

// Wait describes what the screen waits for.
type Wait struct {
	Draw    func(Room) Page
	Updates <-chan Update
	// Hold, if set, leaves a line for a later wait. It is called with "" for the end of a pipe.
	Hold func(line string) bool
}

// display is a terminal or a transcript. Its methods are called with the screen's mutex held.
type display interface {
	show(draw func(Room) Page)
	tell(lines []string)
	present(lines []string)
	warn(text string)
	ring()
	// typed hears of each line, and reports whether the display used it up.
	typed(line string) bool
	close(parting []string)
}

type input struct {
	line string
	err  error
}

// Screen is used from one goroutine, except for Warn.
type Screen struct {
	mutex       sync.Mutex
	display     display
	interactive bool
	inputs      chan input
	held        *input
	closed      chan struct{}
}

// Open takes over the streams until Close. In a terminal, Ctrl-C and Ctrl-D call interrupt.
func Open(in io.Reader, out io.Writer, interrupt func()) (*Screen, error) {
	s := &Screen{inputs: make(chan input, typeAhead), closed: make(chan struct{})}
	_, typing := console.Terminal(in)
	_, watching := console.Terminal(out)
	capable := watching && os.Getenv("TERM") != "dumb"
	colour := capable && os.Getenv("NO_COLOR") == ""
	if s.interactive = typing && capable; !s.interactive {
		s.display = &transcript{out: out, colour: colour, echo: !typing}
		go s.read(console.NewLines(in, out).Next)
		return s, nil
	}
	t, err := openTerminal(in.(*os.File), out.(*os.File), colour)
	if err != nil {
		return nil, err
	}
	s.display = t
	go s.read(func() (string, error) {
		line, err := t.editor.ReadLine()
		if err != nil {
			interrupt()
		}
		return line, err
	})
	return s, nil
}

func (s *Screen) read(next func() (string, error)) {
	for {
		line, err := next()
		select {
		case s.inputs <- input{strings.TrimSpace(line), err}:
		case <-s.closed:
			return
		}
		if err != nil {
			return
		}
	}
}

// Interactive reports whether a person types at a terminal.
func (s *Screen) Interactive() bool { return s.interactive }

// Await shows a page until a line is typed or an update comes, and returns that line or the update's message.
// At the end of the input it returns io.EOF.
func (s *Screen) Await(ctx context.Context, wait Wait) (line string, message any, err error) {
	var redraw <-chan time.Time
	if s.interactive {
		redraw = time.Tick(redrawInterval)
	}
	for ctx.Err() == nil {
		s.do(func(d display) { d.show(wait.Draw) })
		inputs := s.inputs
		if s.held != nil {
			if wait.Hold != nil && wait.Hold(s.held.line) {
				inputs = nil
			} else if line, used, err := s.release(); used {
				continue
			} else {
				return line, nil, err
			}
		}
		select {
		case next := <-inputs:
			s.held = &next
		case update := <-wait.Updates:
			return "", update.Message, update.Err
		case <-redraw:
		case <-ctx.Done():
		}
	}
	return "", nil, ctx.Err()
}

// release hands over the held line. The end of the input stays held, for every later wait.
func (s *Screen) release() (line string, used bool, err error) {
	if s.held.err != nil {
		return "", false, s.held.err
	}
	line, s.held = s.held.line, nil
	s.do(func(d display) { used = d.typed(line) })
	return line, used, nil
}

// Tell shows notices until the next line is typed.
func (s *Screen) Tell(lines ...string) { s.do(func(d display) { d.tell(lines) }) }

// Present shows a long text, which a terminal divides into pages.
func (s *Screen) Present(lines []string) { s.do(func(d display) { d.present(lines) }) }

// Ring calls a person back to the terminal.
func (s *Screen) Ring() { s.do(display.ring) }

// Warn shows a trouble for as long as it is repeated. Any goroutine may call it.
func (s *Screen) Warn(text string) { s.do(func(d display) { d.warn(text) }) }

// Close gives the streams back, and leaves some lines for the user to keep.
func (s *Screen) Close(parting []string) {
	s.do(func(d display) {
		d.close(parting)
		close(s.closed)
	})
}

func (s *Screen) do(action func(display)) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	select {
	case <-s.closed:
	default:
		action(s.display)
	}
}

// Wrap breaks lines that are wider than the width, and indents what they continue with.
func Wrap(width int, lines ...string) []string {
	const indent = "  "
	var wrapped []string
	for _, line := range lines {
		if ansi.StringWidth(line) > width {
			line = strings.ReplaceAll(ansi.Wrap(line, width-len(indent), ""), "\n", "\n"+indent)
		}
		wrapped = append(wrapped, strings.Split(line, "\n")...)
	}
	return wrapped
}

func text(lines []string, colour bool) string {
	var all strings.Builder
	for _, line := range lines {
		line = printable.Coloured(line)
		if !colour {
			line = ansi.Strip(line)
		}
		all.WriteString(strings.TrimRight(line, " ") + "\n")
	}
	return all.String()
}
