package match_test

import (
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"google.golang.org/protobuf/types/known/timestamppb"

	"github.com/otys-online/otys/internal/housebot"
	rulesv1 "github.com/otys-online/otys/pkg/api/rules/v1"
	"github.com/otys-online/otys/pkg/otys"
	"github.com/otys-online/otys/services/internal/refusal"
	"github.com/otys-online/otys/services/rules/internal/domain/match"
)

// TestScripts runs the files in testdata. Each line is a command, and after "=>" exactly what must come of it.
func TestScripts(t *testing.T) {
	paths, err := filepath.Glob("testdata/*.txt")
	if err != nil || len(paths) == 0 {
		t.Fatalf("there are no scripts: %v", err)
	}
	for _, path := range paths {
		t.Run(filepath.Base(path), func(t *testing.T) {
			text, err := os.ReadFile(path)
			if err != nil {
				t.Fatal(err)
			}
			var r runner
			for i, line := range strings.Split(string(text), "\n") {
				if command, want, ok := strings.Cut(line, "=>"); ok {
					if got := r.run(strings.Fields(command)); got != strings.TrimSpace(want) {
						t.Errorf("line %d: %s=> %s, want%s", i+1, command, got, want)
					}
				} else if line != "" && line[0] != '#' {
					t.Fatalf("line %d has no result", i+1)
				}
			}
		})
	}
}

type runner struct {
	m   *match.Match
	now match.Moment
}

// run returns the state of the match after a command, or the reason why it was refused.
func (r *runner) run(words []string) string {
	var entry match.Entry
	var err error
	switch args := words[1:]; words[0] {
	case "start":
		err = r.start(args)
	case "wait", "outage":
		var pause time.Duration
		pause, err = time.ParseDuration(args[0])
		if r.now.Time = r.now.Time.Add(pause); words[0] == "wait" {
			r.now.Uptime += pause.Milliseconds()
		}
	case "move":
		_, err = r.move(args[0])
	case "turn":
		for ended := false; !ended && err == nil; {
			ended, err = r.move(args[0])
		}
	case "resign":
		entry, err = r.m.ProposeResignation(args[0], 0, r.now)
	case "withdraw":
		entry, err = r.m.ProposeWithdrawal(args[0], r.now)
	case "sees":
		return fmt.Sprint("seat ", r.m.View(match.Viewer{AccountID: args[0], Seat: number(args[1])}, r.now.Uptime).GetYourSeat())
	case "deadline":
		entry, err = r.m.ProposeTimeOut(r.now)
	case "deadline-as-first-released":
		entry, err = r.m.ProposeTimeOut(r.now)
		entry.Kind = rulesv1.EntryKind_ENTRY_KIND_TIME_OUT
	case "stall":
		entry, err = r.m.ProposeStall(r.now)
	case "abort":
		entry, err = r.m.ProposeAbort(r.now)
	case "give":
		entry, err = r.m.ProposeGift(args[0], number(args[1]), number(args[2]), r.now)
	case "offer":
		entry, err = r.m.ProposeOffer(args[0], offerKinds[args[1]], r.now)
	case "accept", "decline":
		entry, err = r.m.ProposeAnswer(args[0], number(args[1]), words[0] == "accept", r.now)
	case "resume":
		entry, err = r.m.ProposeResumption(args[0], r.now)
	case "holiday":
		var length time.Duration
		length, err = time.ParseDuration(args[1])
		entry = r.m.ProposeHoliday(args[0], r.now.Time.Add(length), r.now)
	case "stop-end":
		entry, err = r.m.ProposeStopEnd(r.now)
	case "due":
		if deadline := r.m.Summary(r.now).GetDeadline(); deadline != nil {
			return "in " + deadline.AsTime().Sub(r.now.Time).String()
		}
		return "never"
	default:
		return "no such command"
	}
	if err == nil && entry.Version != 0 {
		r.m, err = r.m.After(entry)
	}
	if err != nil {
		return "refused " + refusal.Reason(err)
	}
	return r.describe()
}

var offerKinds = map[string]rulesv1.OfferKind{"pause": rulesv1.OfferKind_OFFER_KIND_PAUSE, "call-off": rulesv1.OfferKind_OFFER_KIND_CALL_OFF}

func number(word string) int32 {
	n, _ := strconv.Atoi(word)
	return int32(n)
}

// start takes accounts ("robot" is a remote bot), "rated", "tournament", and a clock: "BANK+INCREMENT" or "TURN/turn", in seconds.
func (r *runner) start(words []string) error {
	r.now = match.Moment{Time: time.Unix(1_800_000_000, 0), Uptime: 5000}
	control := &rulesv1.TimeControl{}
	info := &rulesv1.MatchInfo{MatchId: "m", StartTime: timestamppb.New(r.now.Time), Options: &rulesv1.MatchOptions{TimeControl: control}}
	for _, word := range words {
		var err error
		switch {
		case word == "rated":
			info.Rated = true
		case word == "robot":
			info.Players = append(info.Players, &rulesv1.Player{AccountId: word, Kind: rulesv1.AccountKind_ACCOUNT_KIND_BOT})
		case housebot.IsAdded(word):
			info.Players = append(info.Players, &rulesv1.Player{AccountId: word, Kind: rulesv1.AccountKind_ACCOUNT_KIND_HOUSE_BOT, FixedRating: 2500})
		case word == "tournament":
			info.TournamentId = "cup"
		case strings.Contains(word, "+"):
			_, err = fmt.Sscanf(word, "%d+%d", &control.BankSeconds, &control.IncrementSeconds)
		case strings.Contains(word, "/"):
			_, err = fmt.Sscanf(word, "%d/turn", &control.TurnSeconds)
		default:
			info.Players = append(info.Players, &rulesv1.Player{AccountId: word})
		}
		if err != nil {
			return err
		}
	}
	deal, err := otys.RandomDeal(otys.DefaultEdition(), otys.Options{Players: len(info.Players)}, rand.New(rand.NewPCG(1, 1)))
	if err != nil {
		return err
	}
	text, _ := json.Marshal(deal)
	r.m, err = match.Start(&match.Header{Info: info, Edition: otys.DefaultEdition(), Deal: string(text), StartUptime: r.now.Uptime})
	return err
}

// move makes one move that scores nothing.
func (r *runner) move(actor string) (endsTurn bool, err error) {
	legal := r.m.View(match.Viewer{AccountID: r.m.Wait().AccountID}, r.now.Uptime).GetLegalMoves()
	plain := []string{"surface", "skip", "key 1", "key 2", "key 3", "key 4", "key 5", "x 1"}
	choice := max(slices.IndexFunc(plain, func(move string) bool { return slices.Contains(legal, move) }), 0)
	moves, err := r.m.ParseMoves(plain[choice:choice+1], 1)
	if err != nil {
		return false, err
	}
	entry, err := r.m.ProposePlay(match.Play{ActorID: actor, Seq: r.m.Seq(), Moves: moves}, r.now)
	if err == nil {
		r.m, err = r.m.After(entry)
	}
	return moves[0].EndsTurn(), err
}

func (r *runner) describe() string {
	view := r.m.View(match.Viewer{}, r.now.Uptime)
	if result := view.GetResult(); result != nil {
		text := fmt.Sprintf("%s places %v leavers %v no-shows %v moved %v",
			strings.TrimPrefix(result.Ending.String(), "ENDING_"), result.Places, result.Leavers, result.NoShows, result.Moved)
		if result.CalledOff {
			text += "; called off"
		}
		if len(result.ReplacedSeats) > 0 {
			text += fmt.Sprint("; replaced ", result.ReplacedSeats)
		}
		return text
	}
	var seats []string
	for i, seat := range view.GetSeats() {
		text := seat.GetControllerId()
		if int32(i+1) == view.GetSeatToMove() {
			text = "*" + text
		}
		if seat.GetLeft() {
			text += " left"
		} else if r.m.Timed() {
			text += " " + strconv.FormatFloat(float64(seat.GetTimeLeftMs())/1000, 'f', -1, 64)
		}
		if seat.GetHolidayUntil() != nil {
			text += " away"
		}
		seats = append(seats, text+strings.Repeat(" late", int(seat.GetTimeOuts())))
	}
	text := strings.Join(seats, ", ")
	if view.GetPausedUntil() != nil {
		text += "; paused"
	}
	if offer := view.GetOffer(); offer != nil {
		text += fmt.Sprintf("; %s awaits %v", strings.TrimPrefix(offer.Kind.String(), "OFFER_KIND_"), offer.AwaitedSeats)
	}
	return text
}
