package screen

import (
	"fmt"
	"io"
	"os"
	"slices"
	"strings"
	"sync/atomic"
	"time"

	"charm.land/lipgloss/v2"
	"github.com/charmbracelet/x/ansi"
	"golang.org/x/term"
)

const (
	fallbackWidth, fallbackHeight = 80, 24
	// warningLife outlasts the pause between two tries to reach a server.
	warningLife = 1500 * time.Millisecond
	maxNotices  = 8
)

var warningStyle = lipgloss.NewStyle().Reverse(true)

// terminal redraws the page on the alternate screen, above a line editor.
type terminal struct {
	in, out     *os.File
	editor      *term.Terminal
	before      *term.State
	colour      bool
	completions atomic.Pointer[[]string]

	page    Page
	painted string
	notices []string
	// reading is what remains of a presented text, from the top of the screen.
	reading  []string
	warning  string
	warnedAt time.Time
}

func openTerminal(in, out *os.File, colour bool) (*terminal, error) {
	before, err := term.MakeRaw(int(in.Fd()))
	if err != nil {
		return nil, fmt.Errorf("take over the terminal: %w", err)
	}
	lipgloss.EnableLegacyWindowsANSI(out)
	fmt.Fprint(out, ansi.SetModeAltScreenSaveCursor)
	t := &terminal{in: in, out: out, before: before, colour: colour}
	t.editor = term.NewTerminal(struct {
		io.Reader
		io.Writer
	}{in, out}, "> ")
	t.completions.Store(new([]string))
	t.editor.AutoCompleteCallback = func(line string, _ int, key rune) (string, int, bool) {
		if key != '\t' {
			return "", 0, false
		}
		line = complete(line, *t.completions.Load())
		return line, len(line), true
	}
	return t, nil
}

// room leaves the last row for the prompt.
func (t *terminal) room() Room {
	width, height, err := term.GetSize(int(t.out.Fd()))
	if err != nil || width < 2 || height < 2 {
		width, height = fallbackWidth, fallbackHeight
	}
	return Room{Width: width, Height: height - 1, Notices: Wrap(width, t.notices...)}
}

func (t *terminal) show(draw func(Room) Page) {
	room := t.room()
	if t.reading == nil {
		t.page = draw(room)
	} else if len(t.reading) > room.Height {
		t.page = Page{Lines: t.reading[:room.Height], Prompt: "Enter for more, q to go back > "}
	} else {
		t.page = Page{Lines: t.reading, Prompt: "Enter to go back > "}
	}
	t.completions.Store(new(t.page.Completions))
	t.paint(room)
}

func (t *terminal) paint(room Room) {
	lines := slices.Clone(t.page.Lines)
	if time.Since(t.warnedAt) < warningLife {
		lines = append(lines, warningStyle.Render(" "+t.warning+" "))
	}
	// What is asked stands at the bottom, so a screen that is too small loses the top.
	lines = lines[max(len(lines)-room.Height, 0):]
	frame := ansi.CursorHomePosition
	for line := range strings.Lines(text(lines, t.colour)) {
		frame += ansi.EraseEntireLine + ansi.Truncate(strings.TrimSuffix(line, "\n"), room.Width, "…") + "\n"
	}
	frame += ansi.EraseScreenBelow
	prompt := t.page.Prompt
	if !t.colour {
		prompt = ansi.Strip(prompt)
	}
	painted := fmt.Sprint(frame, prompt, room.Width, room.Height)
	if painted == t.painted {
		return
	}
	t.painted = painted
	t.editor.SetPrompt(prompt)
	// A terminal that is gone also ends the input.
	_ = t.editor.SetSize(room.Width, room.Height+1)
	_, _ = io.WriteString(t.editor, frame)
}

func (t *terminal) tell(lines []string) {
	t.notices = append(t.notices, lines...)
	t.notices = t.notices[max(len(t.notices)-maxNotices, 0):]
}

func (t *terminal) present(lines []string) { t.reading = Wrap(t.room().Width, lines...) }

func (t *terminal) warn(text string) {
	t.warning, t.warnedAt = text, time.Now()
	t.paint(t.room())
}

func (t *terminal) ring() { fmt.Fprint(t.out, "\a") }

func (t *terminal) typed(line string) (used bool) {
	t.notices, t.painted = nil, ""
	if t.reading == nil {
		return false
	}
	if height := t.room().Height; line == "" && len(t.reading) > height {
		t.reading = t.reading[height:]
	} else {
		t.reading = nil
	}
	return line == "" || line == "q"
}

func (t *terminal) close(parting []string) {
	fmt.Fprint(t.out, ansi.ResetModeAltScreenSaveCursor)
	_ = term.Restore(int(t.in.Fd()), t.before)
	fmt.Fprint(t.out, text(parting, t.colour))
}

// complete extends a line as far as all the completions that start with it agree.
func complete(line string, completions []string) string {
	var common string
	for _, completion := range completions {
		switch {
		case !strings.HasPrefix(completion, strings.ToLower(line)):
		case common == "":
			common = completion
		default:
			for !strings.HasPrefix(completion, common) {
				common = common[:len(common)-1]
			}
			if common == "" {
				return line
			}
		}
	}
	if common == "" {
		return line
	}
	return common
}
