package tournament

import (
	"cmp"
	"math/bits"
	"strings"
	"time"

	"google.golang.org/protobuf/proto"
	"google.golang.org/protobuf/types/known/timestamppb"

	lobbyv1 "github.com/otys-online/otys/pkg/api/lobby/v1"
	rulesv1 "github.com/otys-online/otys/pkg/api/rules/v1"
	"github.com/otys-online/otys/services/internal/refusal"
	"github.com/otys-online/otys/services/lobby/internal/domain/fields"
	"github.com/otys-online/otys/services/lobby/internal/domain/pairing"
)

const (
	maxNameLength         = 60
	minTableSize          = 2
	maxTableSize          = 4
	maxSwissRounds        = 30
	maxEntrants           = 512
	maxRoundRobinEntrants = 32
	maxBreakSeconds       = 7 * 24 * 60 * 60
	maxDescription        = 2000
	maxGamesPerPairing    = 100
	maxGamesAtOnce        = 64
	maxNoShowLimit        = 100
	minCheckInSeconds     = 60
	maxCheckInSeconds     = 7 * 24 * 60 * 60
	// maxGames bounds a whole tournament, which is read and sent in one piece.
	maxGames     = 10_000
	maxDaysAhead = 366
	// startGrace lets a start time be "now" on a clock that is a little behind.
	startGrace = time.Minute

	standardBankSeconds      = 600
	standardIncrementSeconds = 10
)

// CompleteSettings checks an organiser's choices, all but the match options, and fills in the defaults.
func CompleteSettings(asked *lobbyv1.TournamentSettings, now time.Time) (*lobbyv1.TournamentSettings, error) {
	settings, err := complete(asked)
	if err != nil {
		return nil, err
	}
	return settings, cmp.Or(CheckStartTime(settings.GetStartTime(), now), checkEnd(settings, now))
}

// complete is CompleteSettings without the dates, which may lie in the past once a tournament is under way.
func complete(asked *lobbyv1.TournamentSettings) (settings *lobbyv1.TournamentSettings, err error) {
	if err := fields.CheckLine("name", asked.GetName(), maxNameLength); err != nil {
		return nil, err
	}
	settings = proto.CloneOf(cmp.Or(asked, &lobbyv1.TournamentSettings{}))
	settings.ProtoReflect().SetUnknown(nil)
	if settings.Description, err = fields.TidyParagraphs("description", settings.GetDescription(), maxDescription); err != nil {
		return nil, err
	}
	settings.Name = strings.TrimSpace(settings.GetName())
	usualFormat := swiss
	if settings.GetAllAtOnce() {
		usualFormat = roundRobin
	}
	settings.Format = cmp.Or(settings.GetFormat(), usualFormat)
	settings.Field = cmp.Or(settings.GetField(), lobbyv1.TournamentField_TOURNAMENT_FIELD_PEOPLE)
	settings.Options = cmp.Or(settings.GetOptions(), &rulesv1.MatchOptions{})
	// Without a clock, one player who stays away would hold up everyone for ever.
	if proto.Size(settings.GetOptions().GetTimeControl()) == 0 {
		settings.Options.TimeControl = &rulesv1.TimeControl{BankSeconds: standardBankSeconds, IncrementSeconds: standardIncrementSeconds}
	}
	if err := cmp.Or(checkCombination(settings), checkRanges(settings), fields.CheckRated(settings.GetRated(), settings.GetOptions())); err != nil {
		return nil, err
	}
	settings.MaxEntrants = cmp.Or(settings.GetMaxEntrants(), mostEntrants(settings))
	return settings, fields.CheckRange("max_entrants", settings.GetMaxEntrants(), minEntrants, mostEntrants(settings))
}

func checkCombination(settings *lobbyv1.TournamentSettings) error {
	switch format := settings.GetFormat(); {
	case settings.GetName() == "":
		return refusal.NameEmpty()
	case lobbyv1.TournamentFormat_name[int32(format)] == "":
		return refusal.UnknownValue("format")
	case lobbyv1.TournamentField_name[int32(settings.GetField())] == "":
		return refusal.UnknownValue("field")
	case format == roundRobin && settings.GetRounds() != 0:
		return refusal.RoundRobinRounds()
	case format == knockout && (settings.GetRounds() != 0 || settings.GetKnockoutSize() != 0):
		return refusal.KnockoutRounds()
	case format != roundRobin && settings.GetAllAtOnce():
		return refusal.RoundRobinOnly()
	case settings.GetEndTime() != nil && !settings.GetAllAtOnce():
		return refusal.AllAtOnceOnly()
	case settings.GetCheckInSeconds() != 0 && settings.GetStartTime() == nil:
		return refusal.CheckInNeedsStart()
	}
	return nil
}

func checkRanges(settings *lobbyv1.TournamentSettings) error {
	return cmp.Or(
		fields.CheckRange("table_size", settings.GetTableSize(), minTableSize, maxTableSize),
		fields.CheckRange("rounds", settings.GetRounds(), 0, maxSwissRounds),
		fields.CheckRange("break_seconds", settings.GetBreakSeconds(), 0, maxBreakSeconds),
		fields.CheckRange("games_per_pairing", cmp.Or(settings.GetGamesPerPairing(), 1), 1, maxGamesPerPairing),
		fields.CheckRange("games_at_once", settings.GetGamesAtOnce(), 0, maxGamesAtOnce),
		fields.CheckRange("knockout_size", cmp.Or(settings.GetKnockoutSize(), minEntrants), minEntrants, maxEntrants),
		fields.CheckRange("check_in_seconds", cmp.Or(settings.GetCheckInSeconds(), minCheckInSeconds), minCheckInSeconds, maxCheckInSeconds),
		fields.CheckRange("no_show_limit", settings.GetNoShowLimit(), 0, maxNoShowLimit),
	)
}

// CheckStartTime refuses a start that is past or too far ahead. It accepts nil.
func CheckStartTime(start *timestamppb.Timestamp, now time.Time) error {
	if start != nil && (!start.IsValid() || start.AsTime().Before(now.Add(-startGrace)) || start.AsTime().After(now.AddDate(0, 0, maxDaysAhead))) {
		return refusal.BadStartTime(maxDaysAhead)
	}
	return nil
}

func checkEnd(settings *lobbyv1.TournamentSettings, now time.Time) error {
	end := settings.GetEndTime()
	if end != nil && (!end.IsValid() || !end.AsTime().After(now) || !end.AsTime().After(settings.GetStartTime().AsTime()) ||
		end.AsTime().After(now.AddDate(0, 0, maxDaysAhead))) {
		return refusal.BadEndTime(maxDaysAhead)
	}
	return nil
}

func gamesPerPairing(settings *lobbyv1.TournamentSettings) int {
	return max(1, int(settings.GetGamesPerPairing()))
}

// mostEntrants is the format's limit, or the largest field that stays within maxGames.
func mostEntrants(settings *lobbyv1.TournamentSettings) int32 {
	limit := maxEntrants
	if settings.GetFormat() == roundRobin {
		limit = maxRoundRobinEntrants
	}
	// A balanced schedule can be longer than that of a larger field, so every size on the way must fit.
	most := minEntrants
	for most < limit && mostGames(settings, most+1, settings.GetAllAtOnce()) <= maxGames {
		most++
	}
	return int32(most)
}

// mostGames bounds the games of a field that stays as it is, by a balanced schedule or else in rounds.
func mostGames(settings *lobbyv1.TournamentSettings, entrants int, balanced bool) int {
	tableSize, rounds := max(minTableSize, int(settings.GetTableSize())), expectedRounds(settings, entrants)
	pairings := rounds * ((entrants + tableSize - 1) / tableSize)
	switch {
	case tableSize == minTableSize || settings.GetFormat() != roundRobin:
	case balanced:
		pairings = pairing.BalancedTables(entrants, tableSize)
	default:
		pairings += pairings / 2 // The search needs more rounds than the fewest that could do.
	}
	return (pairings + finalists(settings, entrants)) * gamesPerPairing(settings)
}

// finalists is how many of a field play the knockout.
func finalists(settings *lobbyv1.TournamentSettings, entrants int) int {
	if settings.GetFormat() == knockout {
		return entrants
	}
	return min(entrants, int(settings.GetKnockoutSize()))
}

// TotalRounds is PlannedRounds with the knockout that is still to be drawn.
func (s Summary) TotalRounds() int {
	if s.KnockoutFrom > 0 || s.State == Finished {
		return s.PlannedRounds
	}
	return s.PlannedRounds + pairing.Bracket{Players: finalists(s.Settings, s.ActiveEntrants), TableSize: int(s.Settings.GetTableSize())}.Rounds()
}

// expectedRounds is exact for a Swiss tournament and for a round-robin at tables of two.
// A round-robin at larger tables may need a few more. It leaves out a knockout.
func expectedRounds(settings *lobbyv1.TournamentSettings, entrants int) int {
	if settings.GetRounds() > 0 || entrants < minEntrants || settings.GetFormat() == knockout {
		return int(settings.GetRounds())
	}
	opponents := max(1, int(settings.GetTableSize())-1)
	toMeetEveryone := (entrants - 1 + opponents - 1) / opponents
	switch {
	case settings.GetFormat() == swiss:
		// After so many rounds at most one player has won them all.
		return min(bits.Len(uint(entrants-1)), toMeetEveryone)
	case opponents == 1:
		return toMeetEveryone + entrants%2
	}
	return toMeetEveryone
}
