package play

import (
	"fmt"
	"slices"
	"time"

	"github.com/otys-online/otys/cmd/otys/internal/picture"
	"github.com/otys-online/otys/cmd/otys/internal/screen"
	"github.com/otys-online/otys/internal/words"
	"github.com/otys-online/otys/pkg/otys"
)

const (
	// airyHeight is the height from which a page has blank lines between its parts.
	airyHeight = 30
	// longestLog keeps the choices near the board on a tall screen.
	longestLog = 12
	lowTime    = 20 * time.Second
)

// page draws the match: the table, the latest turns, and what is asked.
func (m *match) page(room screen.Room) screen.Page {
	m.room = room
	if !m.deciding() && !m.screen.Interactive() {
		return m.waitingInTranscript()
	}
	var gap []string
	if room.Height >= airyHeight {
		gap = []string{""}
	}
	top := slices.Concat([]string{m.headline()}, gap, m.table().Draw(room.Width), gap)
	if !m.screen.Interactive() {
		top = slices.Concat(gap, top)
		if len(m.staged) > 0 {
			top = slices.Concat(top, m.stagedLog(nil).told(m.seatName))
		}
	}
	free := room.Height - len(top) - len(room.Notices) - len(gap)
	// The others' last turns matter until the player has begun their own.
	recent := len(m.names) - 1
	if len(m.staged) > 0 {
		recent = 1
	}
	page := screen.Page{Prompt: "Waiting > ", Completions: commandNames()}
	var asked []string
	if shown := m.shown(); m.deciding() {
		asked = m.question(room.Width)
		asked = append(asked, shown.listChoices(room.Width, free-len(asked)-min(recent, 1))...)
		page.Prompt, page.Completions = m.prompt(), slices.Concat(shown.GetLegalMoves(), page.Completions)
	}
	var told []string
	if m.screen.Interactive() {
		told = m.stagedLog(m.log).tail(m.seatName, recent, room.Width, min(free-len(asked), longestLog))
	}
	if told == nil {
		gap = nil
	}
	page.Lines = slices.Concat(top, told, gap, asked, room.Notices)
	return page
}

// waitingInTranscript names the person whom a script waits for. Bots answer too soon for that to be news.
func (m *match) waitingInTranscript() screen.Page {
	seat := int(m.stored.GetSeatToMove())
	if m.sending() || isBot(m.stored.GetInfo().GetPlayers()[seat-1]) {
		return screen.Page{}
	}
	return screen.Page{Lines: []string{"Waiting for " + m.seatName(seat) + "."}}
}

// stagedLog is the end of a log with the staged moves after it.
func (m *match) stagedLog(before log) log {
	after := slices.Clone(before[max(len(before)-longestLog, 0):])
	for _, staged := range m.staged {
		after = after.withStep(staged.step)
	}
	return after
}

func (m *match) headline() string {
	shown, dot := m.shown(), picture.Faint(" · ")
	line := picture.Strong(fmt.Sprint("Round ", shown.game.Round)) + dot
	if shown.game.IsLastRound() {
		line += picture.Alarm("the last round") + dot
	} else {
		line += fmt.Sprint(m.edition.TargetPrestige, "★ ends the game") + dot
	}
	if seat := int(shown.GetYourSeat()); seat == 0 {
		line += "you are watching" + dot
	} else {
		line += "you are " + m.seatName(seat) + dot
	}
	if m.deciding() {
		return line + picture.Lit("your turn")
	}
	return line + m.seatName(int(shown.GetSeatToMove())) + " is to move"
}

func (m *match) table() picture.Table {
	notes := make([]string, len(m.names))
	clock := m.stored.GetInfo().GetOptions().GetTimeControl()
	for i, seat := range m.stored.GetSeats() {
		left := time.Duration(seat.GetTimeLeftMs()) * time.Millisecond
		if seat.GetClockRunning() {
			left -= time.Since(m.received)
		}
		switch {
		case seat.GetLeft():
			notes[i] = "left"
		case clock.GetBankSeconds() == 0 && clock.GetTurnSeconds() == 0:
		case left < lowTime:
			notes[i] = picture.Alarm(clockFace(left))
		default:
			notes[i] = clockFace(left)
		}
	}
	return picture.Table{View: m.shown().game, Names: m.names, Notes: notes}
}

// clockFace is a length of time in five characters or so: "9:58", "2h30", "3d04h".
func clockFace(length time.Duration) string {
	switch length = max(length, 0).Round(time.Second); {
	case length >= day:
		return fmt.Sprintf("%dd%02dh", length/day, length%day/time.Hour)
	case length >= time.Hour:
		return fmt.Sprintf("%dh%02d", length/time.Hour, length%time.Hour/time.Minute)
	default:
		return fmt.Sprintf("%d:%02d", length/time.Minute, length%time.Minute/time.Second)
	}
}

// question says what is being decided. For a key the prompt says it, which saves a line where lines are scarce.
func (m *match) question(width int) []string {
	shown := m.shown()
	switch shown.game.Turn.Step {
	case otys.StepKey:
		return nil
	case otys.StepSurface:
		return []string{picture.Strong("End your turn.") + picture.Faint(" That sends it; until then you can undo.")}
	default:
		return screen.Wrap(width, picture.Strong(sentence(words.Decision(&shown.game.Position, func(seat int) string { return m.names[seat-1] }))))
	}
}

func (m *match) prompt() string {
	switch {
	case m.shown().game.Turn.Step != otys.StepKey:
		return "Your move > "
	case m.shown().game.Round == 1:
		return "Play a key: type a number or a move, or help > "
	default:
		return "Play a key > "
	}
}
