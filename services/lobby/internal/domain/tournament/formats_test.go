package tournament

import (
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"google.golang.org/protobuf/types/known/timestamppb"
	"pgregory.net/rapid"

	lobbyv1 "github.com/otys-online/otys/pkg/api/lobby/v1"
	rulesv1 "github.com/otys-online/otys/pkg/api/rules/v1"
	"github.com/otys-online/otys/services/internal/refusal"
	"github.com/otys-online/otys/services/lobby/internal/domain/account"
)

type settings = lobbyv1.TournamentSettings

// failer is a test of either kind.
type failer interface{ Fatalf(string, ...any) }

// filled returns a tournament that is due to start, whose entrants are called 0, 1 and so on.
func filled(t failer, chosen *settings, entrants int) *Tournament {
	chosen.Name = "open"
	complete, err := CompleteSettings(chosen, noon)
	if err != nil {
		t.Fatalf("%v: %v", chosen, err)
	}
	open, accounts := &Tournament{Summary: New("", complete, noon)}, make([]account.Account, entrants)
	open.ID = "cup"
	for i := range accounts {
		accounts[i].ID = fmt.Sprint(i)
	}
	if err := open.Fill(accounts, noon); err != nil {
		t.Fatalf("%v: %v", chosen, err)
	}
	return open
}

// advance does as the director, which goes on for as long as the tournament is due.
func advance(t failer, open *Tournament, now time.Time) {
	for range 40 {
		if due := open.advanceDueAt(now); due.IsZero() || due.After(now) {
			return
		}
		open.Advance(now)
	}
	t.Fatalf("it stays due: %+v", open)
}

func underWay(open *Tournament) (tables []*Table) {
	for i, table := range open.Tables {
		if !table.Waiting && !table.Finished {
			tables = append(tables, &open.Tables[i])
		}
	}
	return tables
}

func (t *Table) finish(result *rulesv1.Result) {
	match := &rulesv1.MatchInfo{}
	for _, id := range t.AccountIDs {
		match.Players = append(match.Players, &rulesv1.Player{AccountId: id})
	}
	t.Record(match, result)
}

func (t *Table) finishByLot(random *rand.Rand) {
	result := &rulesv1.Result{}
	for _, place := range random.Perm(len(t.AccountIDs)) {
		result.Places = append(result.Places, int32(place+1))
	}
	t.finish(result)
}

// playOut finishes about half of the games under way at each step, and calls check before each.
func playOut(t failer, open *Tournament, random *rand.Rand, check func()) {
	for advance(t, open, noon); open.State != Finished; advance(t, open, noon) {
		check()
		tables := underWay(open)
		if len(tables) == 0 {
			t.Fatalf("it waits for nothing: %+v", open)
		}
		for _, i := range random.Perm(len(tables))[:(len(tables)+1)/2] {
			tables[i].finishByLot(random)
		}
	}
}

// checkLoad holds a tournament to its limit, and to opening every game that the limit allows.
func checkLoad(t failer, open *Tournament) {
	games := map[string]int{}
	for _, table := range underWay(open) {
		for _, id := range table.AccountIDs {
			if games[id]++; games[id] > open.gamesAtOnce() && open.isActive(id) {
				t.Fatalf("%s has %d games at once in %v", id, games[id], open.Settings)
			}
		}
	}
	for _, table := range open.Tables {
		if table.Waiting && !slices.ContainsFunc(table.AccountIDs, func(id string) bool { return games[id] >= open.gamesAtOnce() }) {
			t.Fatalf("%+v waits for nobody in %v", table, open.Settings)
		}
	}
}

func TestAllAtOnceLetsEveryoneMeetWithinTheLimit(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	for entrants := 2; entrants <= maxRoundRobinEntrants; entrants++ {
		for _, chosen := range []*settings{{TableSize: 2}, {TableSize: 2, GamesAtOnce: int32(1 + entrants%5), GamesPerPairing: int32(1 + entrants%2)}} {
			chosen.AllAtOnce = true
			open := filled(t, chosen, entrants)
			advance(t, open, noon)
			want := entrants * (entrants - 1) / 2 * gamesPerPairing(chosen)
			if len(open.Tables) != want || chosen.GetGamesAtOnce() == 0 && len(underWay(open)) != want {
				t.Fatalf("%v with %d entrants has %d games, %d of them open", chosen, entrants, len(open.Tables), len(underWay(open)))
			}
			playOut(t, open, random, func() { checkLoad(t, open) })
			met := map[string]int{}
			for _, table := range open.Tables {
				met[strings.Join(slices.Sorted(slices.Values(table.AccountIDs)), " ")]++
			}
			for pair, games := range met {
				if games != gamesPerPairing(chosen) {
					t.Fatalf("in %v, %s played %d games", chosen, pair, games)
				}
			}
		}
	}
}

func TestEveryKnockoutHasOneChampionWhoWonEveryContest(t *testing.T) {
	random := rand.New(rand.NewPCG(2, 2))
	for size := int32(2); size <= maxTableSize; size++ {
		for entrants := 2; entrants <= maxEntrants; entrants += 1 + entrants/33*100 {
			open := filled(t, &settings{Format: knockout, TableSize: size}, entrants)
			planned := open.TotalRounds()
			playOut(t, open, random, func() { checkLoad(t, open) })
			standings, out := open.Standings(), map[string]bool{}
			if open.Round != planned || standings[1].Rank != 2 {
				t.Fatalf("%d at tables of %d took %d rounds of %d, and ended with %+v", entrants, size, open.Round, planned, standings[:2])
			}
			for _, table := range open.Tables {
				for seat, id := range table.AccountIDs {
					if out[id] {
						t.Fatalf("%d at tables of %d: %s plays on in %+v", entrants, size, id, table)
					}
					out[id] = int(table.Places[seat]) > open.placesGoingOn(table.Round)
				}
			}
			for i, standing := range standings {
				if out[standing.AccountID] != (i > 0) {
					t.Fatalf("%d at tables of %d: %+v is at %d", entrants, size, standing, i+1)
				}
			}
		}
	}
}

func TestEveryFormatEndsWhoeverLeavesAndRotatesTheSeats(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		chosen := &settings{
			Format:          lobbyv1.TournamentFormat(rapid.Int32Range(1, 3).Draw(t, "format")),
			TableSize:       rapid.Int32Range(2, 4).Draw(t, "table size"),
			GamesPerPairing: rapid.Int32Range(0, 5).Draw(t, "games per pairing"),
			GamesAtOnce:     rapid.Int32Range(0, 3).Draw(t, "games at once"),
		}
		chosen.AllAtOnce = chosen.GetFormat() == roundRobin && rapid.Bool().Draw(t, "all at once")
		if chosen.GetFormat() != knockout {
			chosen.KnockoutSize = rapid.SampledFrom([]int32{0, 2, 3, 5}).Draw(t, "knockout size")
		}
		open := filled(t, chosen, rapid.IntRange(2, 5).Draw(t, "entrants"))
		random, leavers := rand.New(rand.NewPCG(rapid.Uint64().Draw(t, "seed"), 0)), rapid.IntRange(0, 4).Draw(t, "leavers")
		for advance(t, open, noon); open.State != Finished; advance(t, open, noon) {
			checkLoad(t, open)
			tables := underWay(open)
			for _, table := range tables {
				table.Started = true
			}
			tables[random.IntN(len(tables))].finishByLot(random)
			if leavers > 0 && random.IntN(3) == 0 {
				leavers--
				_ = open.Withdraw(open.Entrants[random.IntN(len(open.Entrants))].AccountID)
			}
		}
		seats := map[string][]int{}
		for _, table := range open.Tables {
			for seat, id := range table.AccountIDs {
				key := fmt.Sprint(table.Round, table.Pairing, " ", id)
				if seats[key] == nil {
					seats[key] = make([]int, len(table.AccountIDs))
				}
				seats[key][seat]++
			}
		}
		for key, taken := range seats {
			if slices.Max(taken)-slices.Min(taken) > 1 {
				t.Fatalf("round, pairing and entrant %s had the seats %v times", key, taken)
			}
		}
		for i, standing := range open.Standings() {
			if (standing.Seed > 0) != (i < open.shape().Players) {
				t.Fatalf("%+v is at %d", standing, i+1)
			}
		}
	})
}

func TestWhoGoesOnInAKnockout(t *testing.T) {
	win, loss := []int32{1, 2}, []int32{2, 1}
	for name, test := range map[string]struct {
		// The second game has the seats the other way round.
		games     [2]*rulesv1.Result
		withdraws bool
		want      string
	}{
		"the higher score":        {games: [2]*rulesv1.Result{{Places: loss}, {Places: win}}, want: "second"},
		"then more prestige":      {games: [2]*rulesv1.Result{{Places: win, Prestige: []int32{18, 17}}, {Places: win, Prestige: []int32{18, 3}}}, want: "second"},
		"then the better seed":    {games: [2]*rulesv1.Result{{Places: win}, {Places: win}}, want: "seed"},
		"also if nothing counted": {games: [2]*rulesv1.Result{{Ending: rulesv1.Ending_ENDING_ABORTED}, {Ending: rulesv1.Ending_ENDING_ABORTED}}, want: "seed"},
		"no absentee":             {games: [2]*rulesv1.Result{{NoShows: []int32{1, 2}}, {NoShows: []int32{1, 2}}}, want: "nobody"},
		"the next after a leaver": {games: [2]*rulesv1.Result{{Places: win}, {Places: loss}}, withdraws: true, want: "second"},
	} {
		open := filled(t, &settings{Format: knockout, TableSize: 2, GamesPerPairing: 2, GamesAtOnce: 2}, 3)
		advance(t, open, noon)
		tables := underWay(open)
		first, second := tables[0].AccountIDs[0], tables[0].AccountIDs[1]
		want := map[string][]string{"second": {second}, "seed": {open.Bracket()[0][1].Contenders[0].AccountID}}[test.want]
		tables[0].finish(test.games[0])
		tables[1].finish(test.games[1])
		if test.withdraws {
			_ = open.Withdraw(first)
		}
		if got := open.nextPairings()[0][1:]; !slices.Equal(got, want) {
			t.Errorf("%s: %v go on, want %v", name, got, want)
		}
	}
}

func TestTheEndDateSettlesGamesAsTheyStand(t *testing.T) {
	const aborted = rulesv1.Ending_ENDING_ABORTED
	all, end := []bool{true, true, true}, noon.Add(time.Hour)
	for want, result := range map[string]*rulesv1.Result{
		"2:0.25 1:1 2:0.25": {Ending: aborted, Prestige: []int32{4, 9, 4}, Moved: all},
		"2:0.5 3:0 1:1":     {Ending: aborted, Prestige: []int32{0, 9, 4}, Moved: all, Leavers: []int32{2}},
		"1:1 3:0* 3:0*":     {Ending: aborted, Prestige: []int32{0, 0, 0}, Moved: []bool{true, false, false}},
		"":                  {Ending: aborted, Prestige: []int32{0, 0, 0}, Moved: []bool{false, false, false}},
		"3:0 2:0.5 1:1":     {Ending: rulesv1.Ending_ENDING_PLAYED_OUT, Places: []int32{3, 2, 1}, Moved: all},
	} {
		open := filled(t, &settings{AllAtOnce: true, TableSize: 3, GamesPerPairing: 2, GamesAtOnce: 1, EndTime: timestamppb.New(end)}, 3)
		advance(t, open, noon)
		running, unopened := &open.Tables[0], &open.Tables[1]
		if running.Started = true; !open.DueAt(noon, 0).Equal(end) {
			t.Fatalf("it is due at %v", open.DueAt(noon, 0))
		}
		if advance(t, open, end); open.State != Running || !running.AwaitsAbort() || unopened.AwaitsAbort() {
			t.Fatalf("at the end date it is %+v", open)
		}
		running.finish(result)
		advance(t, open, end)
		if got := outcome(*running); got != want || running.Settled != (result.GetEnding() == aborted) || outcome(*unopened) != "" || open.State != Finished {
			t.Errorf("%v gives %q, want %q, in %+v", result, got, want, open)
		}
	}
}

func TestAnAbsenteeIsWithdrawnAndForgivenWhenBroughtBack(t *testing.T) {
	open := filled(t, &settings{TableSize: 2, Rounds: 9, NoShowLimit: 2, BreakSeconds: 1}, 4)
	var present []bool
	for round := range 4 {
		now := noon.Add(time.Duration(round) * time.Second)
		advance(t, open, now)
		for _, table := range underWay(open) {
			table.finish(&rulesv1.Result{Places: []int32{1, 2}, NoShows: []int32{int32(slices.Index(table.AccountIDs, "0") + 1)}})
		}
		advance(t, open, now)
		present = append(present, open.isActive("0"))
		if err := open.Add(account.Account{ID: "0"}, ""); err != nil {
			t.Fatal(err)
		}
	}
	if !slices.Equal(present, []bool{true, false, true, false}) {
		t.Errorf("after each round the absentee was still in: %v", present)
	}
}

// TestIntervalsCoverEqualBots plays the five-round Swiss of 28 identical bots, whose true mean is a half.
func TestIntervalsCoverEqualBots(t *testing.T) {
	random, covered, all := rand.New(rand.NewPCG(3, 3)), 0, 0
	for _, games := range []int32{1, 4, 20} {
		open := filled(t, &settings{TableSize: 2, Rounds: 5, GamesPerPairing: games, GamesAtOnce: games}, 28)
		playOut(t, open, random, func() {})
		for _, standing := range open.Standings() {
			mean, low, high := standing.Interval()
			if all++; low <= 0.5 && high >= 0.5 {
				covered++
			}
			if low > mean || high < mean || high-low > 2/math.Sqrt(float64(standing.Games)) {
				t.Errorf("%+v has %v, from %v to %v", standing, mean, low, high)
			}
		}
	}
	if covered < all*9/10 {
		t.Errorf("%d of %d intervals have the true mean", covered, all)
	}
}

func TestSettingsThatMakeNoSenseAreRefused(t *testing.T) {
	soon := timestamppb.New(noon.Add(time.Hour))
	for _, test := range []struct {
		chosen *settings
		want   string
	}{
		{&settings{Format: swiss, AllAtOnce: true}, "ROUND_ROBIN_ONLY"},
		{&settings{Format: roundRobin, EndTime: soon}, "ALL_AT_ONCE_ONLY"},
		{&settings{AllAtOnce: true, StartTime: soon, EndTime: soon}, "BAD_END_TIME"},
		{&settings{Format: knockout, KnockoutSize: 4}, "KNOCKOUT_ROUNDS"},
		{&settings{KnockoutSize: 1}, "OUT_OF_RANGE"},
		{&settings{CheckInSeconds: 600}, "CHECK_IN_NEEDS_START"},
		{&settings{GamesPerPairing: -1}, "OUT_OF_RANGE"},
		{&settings{Format: roundRobin, GamesPerPairing: 100, MaxEntrants: 15}, "OUT_OF_RANGE"},
		{&settings{Format: roundRobin, GamesPerPairing: 100, MaxEntrants: 14}, ""},
		{&settings{Description: "red \x1b[31m"}, "BAD_PARAGRAPHS"},
		{&settings{Description: "two\r\nlines"}, ""},
	} {
		test.chosen.Name, test.chosen.TableSize = "open", 2
		if _, err := CompleteSettings(test.chosen, noon); refusal.Reason(err) != test.want {
			t.Errorf("%v gives %v, want %s", test.chosen, err, test.want)
		}
	}
}

func TestTheLargestRoundRobinsStayWithinTheBound(t *testing.T) {
	for _, chosen := range []*settings{{TableSize: 3}, {TableSize: 4}, {TableSize: 3, AllAtOnce: true}, {TableSize: 4, AllAtOnce: true}} {
		chosen.Format, chosen.GamesPerPairing = roundRobin, maxGamesPerPairing
		most := int(mostEntrants(chosen))
		fewest := most // The search for rounds is slow.
		if chosen.GetAllAtOnce() {
			fewest = minEntrants
		}
		for entrants := fewest; entrants <= most; entrants++ {
			open := filled(t, chosen, entrants)
			open.planRoundRobin()
			if games := len(slices.Concat(open.Schedule...)) * maxGamesPerPairing; games > maxGames {
				t.Errorf("%d entrants of %v play %d games", entrants, chosen, games)
			}
		}
	}
}

func TestALateEntrantBringsOnlyItsOwnGamesAndNotTooMany(t *testing.T) {
	open := filled(t, &settings{TableSize: 4, AllAtOnce: true}, 7)
	advance(t, open, noon)
	if err := open.Add(account.Account{ID: "late"}, ""); err != nil {
		t.Fatal(err)
	}
	advance(t, open, noon)
	if added := open.Tables[7:]; len(added) != 3 || slices.ContainsFunc(added, func(table Table) bool { return !slices.Contains(table.AccountIDs, "late") }) {
		t.Errorf("the late entrant brings %+v", added)
	}
	open.Settings.GamesPerPairing, open.Tables = 10, make([]Table, maxGames-100)
	if err := open.Add(account.Account{ID: "later"}, ""); refusal.Reason(err) != "TOO_MANY_TOURNAMENT_GAMES" {
		t.Errorf("an entry near the bound gives %v", err)
	}
}

func TestABotMustTakeTheShortTablesToo(t *testing.T) {
	open := filled(t, &settings{TableSize: 4}, 0)
	for want, players := range map[string][]int32{"": {2, 3, 4}, "BOT_DECLINES_PLAYERS": {2, 3}, "BOT_DECLINES_SHORT_TABLE": {3, 4}} {
		if err := open.CheckTerms("bot", &lobbyv1.BotTerms{Players: players}); refusal.Reason(err) != want {
			t.Errorf("tables of %v give %v, want %s", players, err, want)
		}
	}
}

func TestSettingsCanChangeUntilTheyMatter(t *testing.T) {
	random := rand.New(rand.NewPCG(4, 4))
	for _, test := range []struct {
		change *settings
		// want has the outcome before the start, in round 2, in the knockout and after the end.
		want string
	}{
		{&settings{Name: "plate", Description: "new"}, "ok ok ok ok"},
		{&settings{NoShowLimit: 1, BreakSeconds: 5, GamesAtOnce: 2}, "ok ok ok SETTING_FIXED"},
		{&settings{Rounds: 3, KnockoutSize: 4}, "ok ok SETTING_FIXED SETTING_FIXED"},
		{&settings{Rounds: 1}, "ok OUT_OF_RANGE SETTING_FIXED SETTING_FIXED"},
		{&settings{GamesPerPairing: 100}, "ok SETTING_FIXED SETTING_FIXED SETTING_FIXED"},
		{&settings{Rated: true}, "ok SETTING_FIXED SETTING_FIXED SETTING_FIXED"},
		{&settings{MaxEntrants: 3}, "TOURNAMENT_FULL TOURNAMENT_FULL TOURNAMENT_FULL SETTING_FIXED"},
		{&settings{Field: lobbyv1.TournamentField_TOURNAMENT_FIELD_BOTS}, "TOURNAMENT_FOR_BOTS SETTING_FIXED SETTING_FIXED SETTING_FIXED"},
	} {
		open, got := filled(t, &settings{TableSize: 2, Rounds: 2, KnockoutSize: 2}, 4), map[int]string{}
		try := func(stage int, now time.Time) {
			edited, err := open.Edited(test.change, nil)
			if err == nil {
				err = open.Clone().Edit(edited, now)
			}
			if got[stage] = refusal.Reason(err); err == nil {
				got[stage] = "ok"
			}
		}
		try(0, noon.Add(-time.Second))
		playOut(t, open, random, func() { try(open.Round, noon) })
		try(4, noon)
		if outcomes := strings.Join([]string{got[0], got[2], got[3], got[4]}, " "); outcomes != test.want {
			t.Errorf("%v gives %s, want %s", test.change, outcomes, test.want)
		}
	}
}
