package turn

import (
	"testing"
	"time"

	notifyv1 "github.com/otys-online/otys/pkg/api/notify/v1"
	rulesv1 "github.com/otys-online/otys/pkg/api/rules/v1"
	"github.com/otys-online/otys/services/notify/internal/domain/notice"
	"github.com/otys-online/otys/services/notify/internal/domain/wording"
)

func TestAWarningComesBeforeQuietHoursThatWouldOutlastIt(t *testing.T) {
	chosen := &notifyv1.Preferences{TimeZone: "Europe/Amsterdam", QuietHours: &notifyv1.QuietHours{Enabled: true, StartMinute: 22 * 60, EndMinute: 8 * 60}}
	for deadline, want := range map[string]string{
		"2027-02-10T20:00:00+01:00": "2027-02-10T14:00:00+01:00",
		"2027-02-11T12:00:00+01:00": "2027-02-11T06:00:00+01:00",
		"2027-02-11T07:00:00+01:00": "2027-02-10T21:00:00+01:00",
		"2027-03-28T08:30:00+02:00": "2027-03-27T21:00:00+01:00", // Summer time begins that night.
	} {
		at, _ := time.Parse(time.RFC3339, deadline)
		wanted, _ := time.Parse(time.RFC3339, want)
		if got := warningTime(at, &rulesv1.TimeControl{TurnSeconds: 24 * 3600}, chosen); !got.Equal(wanted) {
			t.Errorf("for %s it comes at %v, want %s", deadline, got, want)
		}
	}
}

func TestARoundIsToldInALine(t *testing.T) {
	info := &rulesv1.MatchInfo{Players: []*rulesv1.Player{{AccountId: "a"}, {AccountId: "b"}, {AccountId: "c"}}}
	n := notice.OfMatch(notice.YourTurn, info, "c")
	n.Deeds = deeds(info, []*rulesv1.Entry{
		{Steps: []*rulesv1.MoveStep{{Happenings: []*rulesv1.Happening{
			{Code: rulesv1.HappeningCode_HAPPENING_CODE_KEY_PLAYED, Seat: 1, Level: 2},
			{Code: rulesv1.HappeningCode_HAPPENING_CODE_FULFILLED, Seat: 1, Resources: &rulesv1.Resources{Metal: 1, Plant: 2}},
			{Code: rulesv1.HappeningCode_HAPPENING_CODE_GAINED, Source: &rulesv1.Source{Type: rulesv1.SourceType_SOURCE_TYPE_CONTRACT}, Amounts: &rulesv1.Amounts{Prestige: 3}},
			{Code: rulesv1.HappeningCode_HAPPENING_CODE_LAST_ROUND, Seat: 1},
		}}}},
		{Kind: rulesv1.EntryKind_ENTRY_KIND_RESIGNATION, Seat: 2},
	})
	for language, want := range map[string]string{
		"en": "Your turn against Ann and Somebody: Ann fulfilled a contract with 1 metal and 2 plants, for 3 prestige. This is the last round. Somebody left the game.",
		"nl": "Jouw beurt tegen Ann en Iemand: Ann vervulde een contract met 1 metaal en 2 planten, voor 3 Statuspunten. Dit is de laatste ronde. Iemand verliet het spel.",
	} {
		if text := wording.Of(n, language, map[string]string{"a": "Ann"}, time.Time{}); text.Title+": "+text.Body != want {
			t.Errorf("got %+v, want %s", text, want)
		}
	}
}
