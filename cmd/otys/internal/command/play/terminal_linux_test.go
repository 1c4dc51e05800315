package play_test

import (
	"fmt"
	"io"
	"os"
	"regexp"
	"strings"
	"testing"

	"github.com/charmbracelet/x/ansi"
	"golang.org/x/sys/unix"

	"github.com/otys-online/otys/cmd/otys/internal/cli/clitest"
)

var colourCode = regexp.MustCompile("\x1b\\[[0-9;]+m")

// realTerminal runs `otys play` on a pseudo-terminal of 80 by 24, and returns its two sides.
func realTerminal(t *testing.T, args ...string) (_ *clitest.Command, keyboard, device *os.File) {
	t.Helper()
	must := func(err error) {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
	}
	t.Setenv("TERM", "xterm")
	keyboard, err := os.OpenFile("/dev/ptmx", os.O_RDWR|unix.O_NOCTTY, 0)
	must(err)
	t.Cleanup(func() { keyboard.Close() })
	must(unix.IoctlSetPointerInt(int(keyboard.Fd()), unix.TIOCSPTLCK, 0))
	must(unix.IoctlSetWinsize(int(keyboard.Fd()), unix.TIOCSWINSZ, &unix.Winsize{Col: 80, Row: 24}))
	number, err := unix.IoctlGetInt(int(keyboard.Fd()), unix.TIOCGPTN)
	must(err)
	device, err = os.OpenFile(fmt.Sprint("/dev/pts/", number), os.O_RDWR|unix.O_NOCTTY, 0)
	must(err)
	t.Cleanup(func() { device.Close() })

	command := clitest.Collect(t)
	go func() { _, _ = io.Copy(command, keyboard) }()
	command.Launch(device, device, append([]string{"play"}, args...)...)
	return command, keyboard, device
}

func TestFourPlayersFitATerminalThatIsLeftAsItWasFound(t *testing.T) {
	server := serve(t)
	t.Setenv("NO_COLOR", "")
	game, keyboard, device := realTerminal(t, "--bots", "easy,easy,medium")
	game.Await("Your name > ")
	fmt.Fprint(keyboard, "easy\r")
	game.Await("belongs to the server")
	fmt.Fprint(keyboard, "潜水士\r")
	shown := game.Await("Play a key")
	frame := shown[strings.LastIndex(shown, ansi.CursorHomePosition):]
	lines := strings.Split(frame, "\r\n")
	if len(lines) > 24 || !colourCode.MatchString(frame) {
		t.Errorf("the page has %d lines, or no colour", len(lines))
	}
	clitest.Want(t, ansi.Strip(frame), "Round 1", "you are 潜水士", "Sponsor", "Store", "Public", "key 1", "x 5")

	fmt.Fprint(keyboard, "resi\t\r")
	game.Await("Go on? [y/N]")
	fmt.Fprint(keyboard, "\r\x03")
	game.Wait(0)
	game.Await("To come back")
	if state, err := unix.IoctlGetTermios(int(device.Fd()), unix.TCGETS); err != nil || state.Lflag&unix.ECHO == 0 {
		t.Errorf("the terminal's echo was not restored (%v)", err)
	}
	if result := onlyMatch(t, server, "潜水士").GetResult(); result != nil {
		t.Errorf("a resignation that was not confirmed ended the match: %v", result)
	}
}

func TestAPersonIsAskedBeforeAMoveThatShowsSomethingHidden(t *testing.T) {
	server := serve(t)
	t.Setenv("NO_COLOR", "yes")
	// A deal is needed in which the spy or the explorer is under water, and most are.
	diver := regexp.MustCompile(`(key \d)  [^\r]{0,30}?(spy|explorer)`)
	for attempt := 0; ; attempt++ {
		name := fmt.Sprint("diver", attempt)
		game, keyboard, _ := realTerminal(t, "--name", name, "--hot-seat", "north,south")
		found := diver.FindStringSubmatch(game.Await("Play a key"))
		if found == nil {
			game.Interrupt()
			continue
		}
		move := map[string]string{"spy": "draw", "explorer": "explore 1"}[found[2]]
		fmt.Fprint(keyboard, found[1]+"\r")
		if strings.Contains(game.Await("Your move > "), "Sponsor 4: ") {
			fmt.Fprint(keyboard, "skip\r")
		}
		fmt.Fprint(keyboard, move+"\rn\r")
		game.Await("cannot be taken back")
		game.Await("Not played")
		if version := onlyMatch(t, server, name).GetVersion(); version != 0 {
			t.Fatalf("a move that was declined made version %d", version)
		}
		fmt.Fprint(keyboard, move+"\r\rquit\r")
		if out := game.Wait(0); colourCode.MatchString(out) {
			t.Error("there is colour in spite of NO_COLOR")
		}
		if version := onlyMatch(t, server, name).GetVersion(); version != 1 {
			t.Errorf("the confirmed move made version %d, want 1", version)
		}
		return
	}
}
