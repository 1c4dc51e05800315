package play

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/otys-online/otys/cmd/otys/internal/term/picture"
	"github.com/otys-online/otys/cmd/otys/internal/term/screen"
	"github.com/otys-online/otys/internal/words"
	"github.com/otys-online/otys/pkg/otys"
)

const (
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
	table := m.table().Draw(room.Width)
	// One line goes to the headline.
	free := room.Height - 1 - len(table) - len(room.Notices)
	page := screen.Page{Prompt: "Waiting > ", Completions: commandNames()}
	// The others' last turns matter until the player has begun their own.
	recent := len(m.names) - 1
	if len(m.staged) > 0 {
		recent = 1
	}
	var asked []string
	if shown := m.shown(); m.deciding() {
		asked = m.question(room.Width)
		asked = append(asked, shown.listChoices(room.Width, free-len(asked)-min(2*recent, free/3))...)
		page.Prompt, page.Completions = m.prompt(), slices.Concat(shown.GetLegalMoves(), page.Completions)
	}
	if !m.screen.Interactive() {
		page.Lines = slices.Concat([]string{"", m.headline()}, table, m.stagedLog(nil).told(m.seatName), asked)
		return page
	}
	told := m.stagedLog(m.log).tail(m.seatName, recent, room.Width, min(free-len(asked), longestLog))
	page.Lines = spaced(room.Height, []string{m.headline()}, table, told, slices.Concat(asked, room.Notices))
	return page
}

// spaced joins the parts of a page, with blank lines between them from the bottom up while the height allows.
func spaced(height int, parts ...[]string) (lines []string) {
	spare := height - len(slices.Concat(parts...))
	for _, part := range slices.Backward(parts) {
		if len(part) > 0 && len(lines) > 0 && spare > 0 {
			lines, spare = slices.Insert(lines, 0, ""), spare-1
		}
		lines = slices.Concat(part, lines)
	}
	return lines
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
	shown := m.shown()
	turn, goal, who := picture.Lit("your turn"), fmt.Sprint(m.edition.TargetPrestige, "★ ends the game"), "you are watching"
	if !m.deciding() {
		turn = m.seatName(int(shown.GetSeatToMove())) + " is to move"
	}
	if shown.game.IsLastRound() {
		goal = picture.Alarm("the last round")
	}
	if seat := int(shown.GetYourSeat()); seat != 0 {
		who = "you are " + m.seatName(seat)
	}
	return strings.Join([]string{picture.Strong(fmt.Sprint("Round ", shown.game.Round)), turn, goal, who}, picture.Faint(" · "))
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
		case seat.GetReplaced():
			notes[i] = "replaced"
		case seat.GetHolidayUntil() != nil:
			notes[i] = "holiday"
		case m.stored.GetPausedUntil() != nil:
			notes[i] = "paused"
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
	const day = 24 * time.Hour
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
