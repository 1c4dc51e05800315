package arena

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"runtime"
	"slices"
	"sync"
	"time"

	"golang.org/x/sync/errgroup"

	"github.com/otys-online/otys/cmd/otys/internal/cli/usage"
	"github.com/otys-online/otys/cmd/otys/internal/linebot"
	"github.com/otys-online/otys/cmd/otys/internal/term/console"
	"github.com/otys-online/otys/internal/stats"
	"github.com/otys-online/otys/pkg/bot/arena"
)

// leagueGames is what each pair plays, unless --games says otherwise.
const leagueGames = 20

// examiner is whom a program must finish one game against. One that cannot is out before it has cost the league
// any more time, and so all the others meet the same opponents.
var examiner = member{name: "easy", bot: "easy"}

// filler takes the seats that a pair leaves at a larger table. Other members would let one's fault cost a third its game.
var filler = member{name: "easy (filler)", bot: "easy"}

// none is the side of a filler.
const none = -1

// seatings has, by the table's size, the order of the two sides in each of a pair's pairings. It is only rotated, so
// three players need two: otherwise one side would always move just before the other.
var seatings = map[int][][]int{2: {{0, 1}}, 3: {{0, 1, none}, {1, 0, none}}, 4: {{0, none, 1, none}}}

// league has every member play every other.
type league struct {
	config   arena.Config
	programs linebot.Options
	archive  *archive
	// players is the size of the tables, and games the number for each pairing.
	players, games int
	// pairings has the trials last. Each has its own games' numbers, and so its deals, whoever turns out to be out.
	pairings []pairing

	mu        sync.Mutex
	standings []*standing
	counted   int
}

// standing is what a member has done so far.
type standing struct {
	member
	out      bool
	wins     stats.Wins
	against  map[*standing]*duel
	thinking thinking
	// prestige is the sum over the games that were played out.
	prestige, playedOut int
	forfeits            int
	// firstFault is its forfeit with the lowest number.
	firstFault *outcome
}

// duel is a member's part of a pairing.
type duel struct {
	games int
	won   float64
}

func newLeague(members []member, players int, config arena.Config, programs linebot.Options) (*league, error) {
	orders := seatings[players]
	round := players * len(orders)
	rounds := (config.Games + round - 1) / round
	if most := arena.MaxGames / (len(members) * (len(members) + 1) / 2) / round; rounds > most {
		return nil, usage.Errorf("--games is %d, but each pair of %d entrants can play at most %d", config.Games, len(members), most*round)
	}
	l := &league{config: config, programs: programs, players: players, games: rounds * players}
	add := func(p pairing) {
		p.first = l.lastGame() + 1
		l.pairings = append(l.pairings, p)
	}
	for _, m := range members {
		s := &standing{member: m, against: map[*standing]*duel{}}
		for _, earlier := range l.standings {
			for _, order := range orders {
				add(pairing{sides: [2]*standing{earlier, s}, order: order})
			}
		}
		l.standings = append(l.standings, s)
	}
	for _, s := range l.standings {
		if s.isProgram() {
			add(pairing{sides: [2]*standing{s, {member: examiner}}, order: orders[0], trial: true})
		}
	}
	return l, nil
}

func (l *league) lastGame() int { return len(l.pairings) * l.games }

// play returns the table as far as it got, also with an error.
func (l *league) play(ctx context.Context, progress io.Writer) (*leagueResult, error) {
	began := time.Now()
	trials := l.pairingsWhere(func(p pairing) bool { return p.trial })
	if len(trials) > 0 {
		fmt.Fprintf(progress, "Trying each program against %s.\n", examiner.name)
	}
	err := l.playEach(ctx, trials, l.try)
	pairings := l.pairingsWhere(func(p pairing) bool { return !p.trial && !p.sides[0].out && !p.sides[1].out })
	if err == nil && len(pairings) == 0 {
		err = errors.New("fewer than two entrants can play")
	}
	if err == nil {
		bar := console.NewProgressBar(progress, len(pairings)*l.games)
		err = l.playEach(ctx, pairings, func(ctx context.Context, p pairing) error { return l.contest(ctx, p, bar) })
		bar.Clear()
	}
	complete := err == nil
	err = errors.Join(err, l.keepFirstFaults())
	return l.result(time.Since(began), complete), err
}

func (l *league) pairingsWhere(wanted func(pairing) bool) []pairing {
	return slices.DeleteFunc(slices.Clone(l.pairings), func(p pairing) bool { return !wanted(p) })
}

// playEach has one pairing under way on each thread, so at most two programs for each are running.
func (l *league) playEach(ctx context.Context, pairings []pairing, play func(context.Context, pairing) error) error {
	group, running := errgroup.WithContext(ctx)
	group.SetLimit(cmp.Or(l.config.Threads, runtime.GOMAXPROCS(0)))
	for _, p := range pairings {
		if running.Err() == nil {
			group.Go(func() error { return play(running, p) })
		}
	}
	return cmp.Or(group.Wait(), ctx.Err())
}

// try plays a program's trial, which counts for nothing else.
func (l *league) try(ctx context.Context, p pairing) error {
	var first *outcome
	err := l.playPairing(ctx, p, func(o *outcome) error {
		if o.fault == nil {
			return errEnough
		}
		first = cmp.Or(first, o)
		return nil
	})
	if errors.Is(err, errEnough) {
		return nil
	}
	if err == nil {
		p.sides[0].out, p.sides[0].firstFault = true, first
	}
	return err
}

// contest plays a pairing, and counts the games of each deal together.
func (l *league) contest(ctx context.Context, p pairing, bar *console.ProgressBar) error {
	var deal []*outcome
	return l.playPairing(ctx, p, func(o *outcome) error {
		l.mu.Lock()
		defer l.mu.Unlock()
		if deal = append(deal, o); len(deal) == l.players {
			for _, played := range deal {
				l.count(played)
			}
			deal = nil
			bar.Show(l.counted, "")
		}
		return l.keep(o)
	})
}

func (l *league) count(o *outcome) {
	l.counted++
	places := o.duelPlaces()
	for side, s := range o.sides {
		seat, rival, before := o.seatOf(side), o.sides[1-side], s.wins.Won()
		s.wins.Add(o.number, places, seat)
		if s.against[rival] == nil {
			s.against[rival] = &duel{}
		}
		s.against[rival].games++
		s.against[rival].won += s.wins.Won() - before
		switch {
		case o.fault == nil:
			s.thinking.add(o.game.Thinking[seat])
			s.prestige, s.playedOut = s.prestige+int(o.game.End.Boards[seat].Prestige), s.playedOut+1
		case o.fault.Seat == seat+1:
			s.forfeits++
			if s.firstFault == nil || o.number < s.firstFault.number {
				s.firstFault = o
			}
		}
	}
}

func (l *league) keep(o *outcome) error {
	if o.fault == nil {
		return l.archive.keep(o.game, o.players())
	}
	if o.game != nil && l.archive.folder != "" {
		if err := l.archive.keepRecordOf(o.fault, o.game, o.players()); err != nil {
			return err
		}
	}
	return l.archive.writeLine(gameLine{Game: o.number, Players: o.players(), Places: o.places(), Fault: o.fault})
}

// keepFirstFaults sees to it that each game which the report names has a record.
func (l *league) keepFirstFaults() error {
	for _, s := range l.standings {
		if o := s.firstFault; o != nil && o.game != nil && o.fault.Record == "" {
			if err := l.archive.keepRecordOf(o.fault, o.game, o.players()); err != nil {
				return err
			}
		}
	}
	return nil
}
