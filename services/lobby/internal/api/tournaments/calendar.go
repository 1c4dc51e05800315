package tournaments

import (
	"context"
	"fmt"
	"net/url"
	"time"

	ics "github.com/arran4/golang-ical"

	lobbyv1 "github.com/otys-online/otys/pkg/api/lobby/v1"
	"github.com/otys-online/otys/services/internal/refusal"
	"github.com/otys-online/otys/services/lobby/internal/domain/tournament"
	"github.com/otys-online/otys/services/lobby/internal/store"
)

const (
	maxSiteURL = 200
	// sitting is how long an event lasts in the calendar: about one live game.
	sitting = time.Hour
)

// ExportCalendar implements TournamentService.
func (s *Service) ExportCalendar(ctx context.Context, request *lobbyv1.ExportCalendarRequest) (*lobbyv1.ExportCalendarResponse, error) {
	t, err := store.TournamentSummary(ctx, s.DB, request.GetTournamentId())
	if err != nil {
		return nil, err
	}
	link, err := pageLink(request.GetSiteUrl(), t.ID)
	if err != nil {
		return nil, err
	}
	calendar := ics.NewCalendarFor("Otys")
	add := func(uid, title string, start, end time.Time) *ics.VEvent {
		event := calendar.AddEvent(uid + "-" + t.ID + "@otys")
		event.SetDtStampTime(s.Env.Now())
		event.SetSequence(int(t.Version))
		event.SetStartAt(start)
		event.SetEndAt(end)
		event.SetSummary(title)
		event.SetDescription(t.Settings.GetDescription())
		if link != "" {
			event.SetURL(link)
		}
		if t.State == tournament.Cancelled {
			event.SetStatus(ics.ObjectStatusCancelled)
		}
		return event
	}
	name := t.Settings.GetName()
	if start := t.Settings.GetStartTime(); start != nil {
		event := add("start", name, start.AsTime(), start.AsTime().Add(sitting))
		if seconds := t.Settings.GetCheckInSeconds(); seconds > 0 {
			alarm := event.AddAlarm()
			alarm.SetAction(ics.ActionDisplay)
			alarm.SetTrigger(fmt.Sprintf("-PT%dS", seconds))
			alarm.SetDescription(name + ": check-in")
		}
	}
	if t.Round > 0 && !t.NextRound.IsZero() {
		add(fmt.Sprint("round-", t.Round+1), fmt.Sprintf("%s: round %d", name, t.Round+1), t.NextRound, t.NextRound.Add(sitting))
	}
	if end := t.Settings.GetEndTime(); end != nil {
		add("end", name+": end date", end.AsTime().Add(-sitting), end.AsTime())
	}
	if len(calendar.Events()) == 0 {
		return nil, refusal.NoDateYet()
	}
	return &lobbyv1.ExportCalendarResponse{Ics: calendar.Serialize(ics.WithNewLineWindows), FileName: "tournament-" + t.ID + ".ics"}, nil
}

func pageLink(site, tournamentID string) (string, error) {
	if site == "" {
		return "", nil
	}
	parsed, err := url.Parse(site)
	if err != nil || len(site) > maxSiteURL || parsed.Host == "" || parsed.Scheme != "http" && parsed.Scheme != "https" {
		return "", refusal.BadField("site_url", "it must be an address such as https://otys.example")
	}
	return (&url.URL{Scheme: parsed.Scheme, Host: parsed.Host, Path: "/tournament/" + tournamentID}).String(), nil
}
