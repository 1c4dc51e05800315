package arena

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strconv"

	"github.com/otys-online/otys/pkg/bot/arena"
	"github.com/otys-online/otys/pkg/otys"
)

// archive keeps what the flags ask for of each game: its record, and a line of JSON.
type archive struct {
	seed uint64
	// lastGame sets the width of the numbers in file names.
	lastGame int
	// folder is "" if records are not kept. Those of faults then go to spare, a temporary folder.
	folder, spare string
	// lines is nil if they are not wanted.
	lines io.Writer
	// command plays a game again, once "--game N" is added.
	command string
}

// fault is how a bot failed in a game.
type fault struct {
	Game  int    `json:"game"`
	Seed  uint64 `json:"seed"`
	Bot   string `json:"bot"`
	Seat  int    `json:"seat"`
	Cause string `json:"cause"`
	// Stderr is the end of what a program in a league wrote there.
	Stderr string `json:"stderr,omitempty"`
	Repeat string `json:"repeat"`
	// Record is the file with the game, if it was saved.
	Record string `json:"record,omitempty"`
}

// gameLine is a game in --jsonl. Its lists are by seat.
type gameLine struct {
	Game     int        `json:"game"`
	Deal     int        `json:"deal"`
	Seed     uint64     `json:"seed"`
	Players  []string   `json:"players"`
	Places   []int      `json:"places,omitempty"`
	Prestige []int      `json:"prestige,omitempty"`
	Rounds   int        `json:"rounds,omitempty"`
	Thinking []thinking `json:"thinking,omitempty"`
	Fault    *fault     `json:"fault,omitempty"`
}

func (a *archive) newFault(number int, players []string, seat int, cause error) *fault {
	return &fault{
		Game: number, Seed: a.seed, Bot: players[seat-1], Seat: seat, Cause: cause.Error(), Repeat: fmt.Sprint(a.command, " --game ", number),
	}
}

// keep is for a game that was played out.
func (a *archive) keep(game *arena.Game, players []string) error {
	if a.folder != "" {
		if err := writeRecord(a.path(a.folder, game.Number), game, players, nil); err != nil {
			return err
		}
	}
	if a.lines == nil {
		return nil
	}
	line := gameLine{Game: game.Number, Players: players, Places: game.End.Places(), Rounds: int(game.End.Round), Thinking: make([]thinking, len(players))}
	for seat := range players {
		line.Prestige = append(line.Prestige, int(game.End.Boards[seat].Prestige))
		line.Thinking[seat].add(game.Thinking[seat])
	}
	return a.writeLine(line)
}

// keepRecordOf saves the game of a fault, also if other records are not kept, and notes the file in the fault.
func (a *archive) keepRecordOf(f *fault, game *arena.Game, players []string) (err error) {
	folder := a.folder
	if folder == "" {
		if a.spare == "" {
			if a.spare, err = os.MkdirTemp("", "otys-arena-"); err != nil {
				return fmt.Errorf("save a record: %w", err)
			}
		}
		folder = a.spare
	}
	path := a.path(folder, game.Number)
	if err = writeRecord(path, game, players, f); err == nil {
		f.Record = path
	}
	return err
}

func (a *archive) writeLine(line gameLine) error {
	if a.lines == nil {
		return nil
	}
	line.Deal, line.Seed = (line.Game-1)/len(line.Players)+1, a.seed
	if err := json.NewEncoder(a.lines).Encode(line); err != nil {
		return fmt.Errorf("write a game's line: %w", err)
	}
	return nil
}

func (a *archive) path(folder string, number int) string {
	return filepath.Join(folder, fmt.Sprintf("game-%0*d.json", len(strconv.Itoa(a.lastGame)), number))
}

func writeRecord(path string, game *arena.Game, players []string, f *fault) error {
	record := struct {
		otys.Record
		Players []string `json:"players"`
		Fault   *fault   `json:"fault,omitempty"`
	}{game.Record(), players, f}
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	if err != nil {
		return fmt.Errorf("save a record: %w", err)
	}
	return errors.Join(json.NewEncoder(file).Encode(record), file.Close())
}

// playersOf lists the names by seat.
func playersOf(game *arena.Game, entrants []arena.Entrant) (names []string) {
	for _, entrant := range game.Entrants {
		names = append(names, entrants[entrant].Name)
	}
	return names
}
