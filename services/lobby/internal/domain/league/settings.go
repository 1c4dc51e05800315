package league

import (
	"cmp"
	"fmt"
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
	day = 24 * time.Hour

	// maxNameLength leaves room in a tournament's name for the season and the division.
	maxNameLength   = 45
	minTableSize    = 2
	maxTableSize    = 4
	minDivisionSize = 3
	// maxDivisionSize keeps the lowest division, which can be half as large again, within a round-robin's limit.
	maxDivisionSize    = 16
	maxMembers         = 200
	maxDays            = 365
	maxGamesPerPairing = 4

	standardDivisionSize = 7
	standardPromoted     = 2
	standardSeasonDays   = 56
	standardBreakDays    = 7
)

// CompleteSettings fills in the defaults, and checks the choices that are a league's own. The others are checked in
// the settings of a division.
func CompleteSettings(asked *lobbyv1.LeagueSettings) (*lobbyv1.LeagueSettings, error) {
	if err := fields.CheckLine("name", asked.GetName(), maxNameLength); err != nil {
		return nil, err
	}
	s := proto.CloneOf(cmp.Or(asked, &lobbyv1.LeagueSettings{}))
	s.ProtoReflect().SetUnknown(nil)
	s.Name = strings.TrimSpace(s.GetName())
	s.DivisionSize = cmp.Or(s.GetDivisionSize(), standardDivisionSize)
	s.Promoted = cmp.Or(s.GetPromoted(), min(standardPromoted, s.GetDivisionSize()/3))
	s.SeasonDays = cmp.Or(s.GetSeasonDays(), standardSeasonDays)
	s.BreakDays = cmp.Or(s.GetBreakDays(), standardBreakDays)
	s.MaxMembers = cmp.Or(s.GetMaxMembers(), maxMembers)
	s.GamesPerPairing = cmp.Or(s.GetGamesPerPairing(), 1)
	s.Options = cmp.Or(s.GetOptions(), &rulesv1.MatchOptions{})
	if proto.Size(s.GetOptions().GetTimeControl()) == 0 {
		s.Options.TimeControl = &rulesv1.TimeControl{TurnSeconds: int32(day.Seconds())}
	}
	switch {
	case s.GetName() == "":
		return nil, refusal.NameEmpty()
	case s.GetOptions().GetTimeControl().GetTurnSeconds() == 0:
		return nil, refusal.LeagueNeedsSlowClock()
	}
	return s, cmp.Or(
		fields.CheckRange("table_size", s.GetTableSize(), minTableSize, maxTableSize),
		fields.CheckRange("division_size", s.GetDivisionSize(), max(minDivisionSize, s.GetTableSize()), maxDivisionSize),
		fields.CheckRange("promoted", s.GetPromoted(), 1, s.GetDivisionSize()/2),
		fields.CheckRange("season_days", s.GetSeasonDays(), 1, maxDays),
		fields.CheckRange("break_days", s.GetBreakDays(), 1, maxDays),
		fields.CheckRange("max_members", s.GetMaxMembers(), s.GetTableSize(), maxMembers),
		fields.CheckRange("games_per_pairing", s.GetGamesPerPairing(), 1, maxGamesPerPairing),
	)
}

// DivisionSettings describes the tournament of a division that starts now.
func DivisionSettings(s *lobbyv1.LeagueSettings, season, division int, now time.Time) *lobbyv1.TournamentSettings {
	return &lobbyv1.TournamentSettings{
		// The letters serve in English and in Dutch.
		Name:            fmt.Sprintf("%s · S%d · D%d", s.GetName(), season, division),
		Description:     s.GetDescription(),
		Format:          lobbyv1.TournamentFormat_TOURNAMENT_FORMAT_ROUND_ROBIN,
		AllAtOnce:       true,
		TableSize:       s.GetTableSize(),
		GamesPerPairing: s.GetGamesPerPairing(),
		GamesAtOnce:     s.GetGamesAtOnce(),
		StartTime:       timestamppb.New(now),
		EndTime:         timestamppb.New(now.Add(time.Duration(s.GetSeasonDays()) * day)),
		Rated:           s.GetRated(),
		Options:         s.GetOptions(),
	}
}

// Plans tells what each size of division that a league can choose asks of its players.
func Plans() (plans []*lobbyv1.DivisionPlan) {
	for tableSize := minTableSize; tableSize <= maxTableSize; tableSize++ {
		for size := max(minDivisionSize, tableSize); size <= maxDivisionSize; size++ {
			load := pairing.BalancedLoad(size, tableSize)
			plans = append(plans, &lobbyv1.DivisionPlan{
				TableSize: int32(tableSize), DivisionSize: int32(size),
				Games: int32(load.Games), FewestMeetings: int32(load.FewestMeetings), MostMeetings: int32(load.MostMeetings),
			})
		}
	}
	return plans
}
