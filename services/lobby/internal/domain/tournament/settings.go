package tournament

import (
	"cmp"
	"math/bits"
	"strings"
	"time"

	"google.golang.org/protobuf/proto"

	lobbyv1 "github.com/otys-online/otys/pkg/api/lobby/v1"
	rulesv1 "github.com/otys-online/otys/pkg/api/rules/v1"
	"github.com/otys-online/otys/services/internal/refusal"
	"github.com/otys-online/otys/services/lobby/internal/domain/fields"
)

const (
	maxNameLength         = 60
	minTableSize          = 2
	maxTableSize          = 4
	maxSwissRounds        = 30
	maxSwissEntrants      = 512
	maxRoundRobinEntrants = 32
	maxBreakSeconds       = 7 * 24 * 60 * 60
	maxDaysAhead          = 366
	// startGrace lets a start time be "now" on a clock that is a little behind.
	startGrace = time.Minute

	standardBankSeconds      = 600
	standardIncrementSeconds = 10
)

// CompleteSettings checks an organiser's choices, all but the match options, and fills in the defaults.
func CompleteSettings(asked *lobbyv1.TournamentSettings, now time.Time) (*lobbyv1.TournamentSettings, error) {
	if err := fields.CheckLine("name", asked.GetName(), maxNameLength); err != nil {
		return nil, err
	}
	settings := proto.CloneOf(cmp.Or(asked, &lobbyv1.TournamentSettings{}))
	settings.ProtoReflect().SetUnknown(nil)
	settings.Name = strings.TrimSpace(settings.GetName())
	settings.Format = cmp.Or(settings.GetFormat(), lobbyv1.TournamentFormat_TOURNAMENT_FORMAT_SWISS)
	settings.Field = cmp.Or(settings.GetField(), lobbyv1.TournamentField_TOURNAMENT_FIELD_PEOPLE)
	settings.MaxEntrants = cmp.Or(settings.GetMaxEntrants(), mostEntrants(settings.GetFormat()))
	settings.Options = cmp.Or(settings.GetOptions(), &rulesv1.MatchOptions{})
	// Without a clock, one player who stays away would hold up everyone for ever.
	if proto.Size(settings.GetOptions().GetTimeControl()) == 0 {
		settings.Options.TimeControl = &rulesv1.TimeControl{BankSeconds: standardBankSeconds, IncrementSeconds: standardIncrementSeconds}
	}
	return settings, checkSettings(settings, now)
}

func checkSettings(settings *lobbyv1.TournamentSettings, now time.Time) error {
	start := settings.GetStartTime()
	switch {
	case settings.GetName() == "":
		return refusal.NameEmpty()
	case lobbyv1.TournamentFormat_name[int32(settings.GetFormat())] == "":
		return refusal.UnknownValue("format")
	case lobbyv1.TournamentField_name[int32(settings.GetField())] == "":
		return refusal.UnknownValue("field")
	case settings.GetFormat() == lobbyv1.TournamentFormat_TOURNAMENT_FORMAT_ROUND_ROBIN && settings.GetRounds() != 0:
		return refusal.RoundRobinRounds()
	case start != nil && (!start.IsValid() || start.AsTime().Before(now.Add(-startGrace)) || start.AsTime().After(now.AddDate(0, 0, maxDaysAhead))):
		return refusal.BadStartTime(maxDaysAhead)
	}
	return cmp.Or(
		checkRange("table_size", settings.GetTableSize(), minTableSize, maxTableSize),
		checkRange("rounds", settings.GetRounds(), 0, maxSwissRounds),
		checkRange("break_seconds", settings.GetBreakSeconds(), 0, maxBreakSeconds),
		checkRange("max_entrants", settings.GetMaxEntrants(), minEntrants, mostEntrants(settings.GetFormat())),
	)
}

func checkRange(field string, value, least, most int32) error {
	if value < least || value > most {
		return refusal.OutOfBounds(field, int(value), int(least), int(most))
	}
	return nil
}

func mostEntrants(format lobbyv1.TournamentFormat) int32 {
	if format == lobbyv1.TournamentFormat_TOURNAMENT_FORMAT_ROUND_ROBIN {
		return maxRoundRobinEntrants
	}
	return maxSwissEntrants
}

// expectedRounds is exact for a Swiss tournament and for a round-robin at tables of two.
// A round-robin at larger tables may need a few more.
func expectedRounds(settings *lobbyv1.TournamentSettings, entrants int) int {
	if settings.GetRounds() > 0 || entrants < minEntrants {
		return int(settings.GetRounds())
	}
	opponents := int(settings.GetTableSize()) - 1
	toMeetEveryone := (entrants - 1 + opponents - 1) / opponents
	switch {
	case settings.GetFormat() == lobbyv1.TournamentFormat_TOURNAMENT_FORMAT_SWISS:
		// After so many rounds at most one player has won them all.
		return min(bits.Len(uint(entrants-1)), toMeetEveryone)
	case opponents == 1:
		return toMeetEveryone + entrants%2
	}
	return toMeetEveryone
}
