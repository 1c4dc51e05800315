package play

import (
	"slices"
	"strings"

	"github.com/otys-online/otys/cmd/otys/internal/term/picture"
	"github.com/otys-online/otys/cmd/otys/internal/term/printable"
	"github.com/otys-online/otys/cmd/otys/internal/term/screen"
	"github.com/otys-online/otys/internal/words"
	rulesv1 "github.com/otys-online/otys/pkg/api/rules/v1"
	"github.com/otys-online/otys/pkg/otys"
)

var entryNotes = map[rulesv1.EntryKind]string{
	rulesv1.EntryKind_ENTRY_KIND_RESIGNATION: "resigned",
	rulesv1.EntryKind_ENTRY_KIND_TIME_OUT:    "ran out of time",
	rulesv1.EntryKind_ENTRY_KIND_ABORT:       "The match was stopped",

	rulesv1.EntryKind_ENTRY_KIND_TIME_GIVEN:       "was given more time",
	rulesv1.EntryKind_ENTRY_KIND_PAUSE_OFFERED:    "offered to pause",
	rulesv1.EntryKind_ENTRY_KIND_CALL_OFF_OFFERED: "offered to call the game off",
	rulesv1.EntryKind_ENTRY_KIND_OFFER_ACCEPTED:   "accepted the offer",
	rulesv1.EntryKind_ENTRY_KIND_OFFER_DECLINED:   "declined the offer",
	rulesv1.EntryKind_ENTRY_KIND_OFFER_WITHDRAWN:  "withdrew the offer",
	rulesv1.EntryKind_ENTRY_KIND_PAUSED:           "agreed to pause, so the clocks stand still",
	rulesv1.EntryKind_ENTRY_KIND_RESUMED:          "ended the pause",
	rulesv1.EntryKind_ENTRY_KIND_RESUME_OFFERED:   "offered to resume",
	rulesv1.EntryKind_ENTRY_KIND_CALLED_OFF:       "agreed to call the game off",
	rulesv1.EntryKind_ENTRY_KIND_HOLIDAY_BEGAN:    "is on holiday",
	rulesv1.EntryKind_ENTRY_KIND_HOLIDAY_ENDED:    "is back from holiday",
	rulesv1.EntryKind_ENTRY_KIND_BOT_REPLACED:     "is away, so a built-in bot plays on for it and the game is not rated",
}

// untold happenings are plain from the board, or from the next line of the log.
var untold = []rulesv1.HappeningCode{
	rulesv1.HappeningCode_HAPPENING_CODE_KEY_SPENT, rulesv1.HappeningCode_HAPPENING_CODE_TURN_BEGAN,
	rulesv1.HappeningCode_HAPPENING_CODE_ROUND_BEGAN, rulesv1.HappeningCode_HAPPENING_CODE_REWARD_REFILLED,
}

// signs has the happenings that change what a player holds.
var signs = map[rulesv1.HappeningCode]int{rulesv1.HappeningCode_HAPPENING_CODE_GAINED: 1, rulesv1.HappeningCode_HAPPENING_CODE_PAID: -1}

// log is what has happened in a match, the oldest first.
type log []passage

// passage is one seat's turn so far, or a note of something that is no move.
type passage struct {
	seat  int
	steps []*rulesv1.MoveStep
	note  string
}

func (l log) withEntry(entry *rulesv1.Entry) log {
	if note, ok := entryNotes[entry.GetKind()]; ok {
		if entry.GetKind() == rulesv1.EntryKind_ENTRY_KIND_RESUMED && entry.GetSeat() == 0 {
			note = "The pause ran out"
		}
		l = append(l, passage{seat: int(entry.GetSeat()), note: note})
	}
	for _, step := range entry.GetSteps() {
		l = l.withStep(step)
	}
	return l
}

// withStep may change the last passage in place.
func (l log) withStep(step *rulesv1.MoveStep) log {
	if len(l) == 0 || !l[len(l)-1].continuesWith(step) {
		l = append(l, passage{seat: int(step.GetSeat())})
	}
	last := &l[len(l)-1]
	last.steps = append(slices.Clip(last.steps), step)
	return l
}

func (p passage) continuesWith(step *rulesv1.MoveStep) bool {
	return p.note == "" && p.seat == int(step.GetSeat()) && !p.steps[len(p.steps)-1].GetEndsTurn()
}

// told is each passage as a sentence.
func (l log) told(names words.Names) (sentences []string) {
	for _, p := range l {
		sentences = append(sentences, p.told(names))
	}
	return sentences
}

func (p passage) told(names words.Names) string {
	if p.note != "" && p.seat == 0 {
		return p.note + "."
	}
	if p.note != "" {
		return names(p.seat) + " " + p.note + "."
	}
	var clauses []string
	for _, step := range p.steps {
		for _, happening := range step.GetHappenings() {
			// The mover's name is put in afterwards: all else in the sentence comes from the server.
			clause := printable.Line(words.Happening(happening, words.SeatNumbers))
			if clause == "" || slices.Contains(untold, happening.GetCode()) {
				continue
			}
			if clauses != nil {
				clause = strings.TrimPrefix(clause, words.SeatNumbers(p.seat)+" ")
			}
			clauses = append(clauses, clause)
		}
	}
	var swaps []string
	for seat := 1; seat <= otys.MaxPlayers; seat++ {
		swaps = append(swaps, words.SeatNumbers(seat), names(seat))
	}
	return strings.NewReplacer(swaps...).Replace(strings.Join(clauses, "; ")) + "."
}

// brief is a passage in one line: its moves, after what they brought in all.
func (p passage) brief(names words.Names) string {
	if p.note != "" {
		return p.told(names)
	}
	var moves []string
	var change otys.Amounts
	for _, step := range p.steps {
		moves = append(moves, printable.Line(step.GetMove()))
		for _, happening := range step.GetHappenings() {
			sign := signs[happening.GetCode()]
			if amounts := happening.GetAmounts(); int(happening.GetSeat()) == p.seat {
				change.Prestige += sign * int(amounts.GetPrestige())
				change.Credits += sign * int(amounts.GetCredits())
				change.Batteries += sign * int(amounts.GetBatteries())
				change.NeutralKeys += sign * int(amounts.GetNeutralKeys())
			}
		}
	}
	who := names(p.seat)
	if change != (otys.Amounts{}) {
		who += " " + picture.Strong(picture.Change(change))
	}
	return who + ": " + strings.Join(moves, ", ")
}

// tail fills some lines with the end of the log: in sentences if the last passages fit so, and otherwise in brief.
func (l log) tail(names words.Names, passages, width, height int) (lines []string) {
	if height <= 0 {
		return nil
	}
	for i, p := range slices.Backward(l) {
		told := screen.Wrap(width, p.told(names))
		if len(lines)+len(told) <= height {
			lines = append(told, lines...)
			continue
		}
		if len(l)-i <= passages {
			lines = nil
			for _, p := range l[max(len(l)-height, 0):] {
				lines = append(lines, p.brief(names))
			}
		}
		break
	}
	return lines
}
