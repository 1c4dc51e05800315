package guard

import (
	"time"

	"google.golang.org/protobuf/types/known/timestamppb"

	lobbyv1 "github.com/otys-online/otys/pkg/api/lobby/v1"
	"github.com/otys-online/otys/services/lobby/internal/domain/account"
)

const (
	shieldLife = 90 * 24 * time.Hour
	// shieldReach is how far back a shield looks, for the accounts that a stalker made while waiting for the ban.
	shieldReach = 30 * 24 * time.Hour
)

// Shield keeps away the accounts that were made after a time. It needs no address or device to know a stalker by,
// since their next account cannot be older than it is.
type Shield struct{ Since, End time.Time }

// Up reports whether there is a shield.
func (s Shield) Up() bool { return !s.End.IsZero() }

func (s Shield) covers(person account.Account) bool {
	return s.Up() && person.Created.After(s.Since) && !person.IsHouseBot()
}

// Raised returns the shield after trouble that began at a time. One that is up already loses none of its reach.
func (s Shield) Raised(troubleBegan, now time.Time) Shield {
	raised := Shield{Since: troubleBegan, End: now.Add(shieldLife)}
	if furthest := now.Add(-shieldReach); raised.Since.Before(furthest) {
		raised.Since = furthest
	}
	if s.Up() && s.Since.Before(raised.Since) {
		raised.Since = s.Since
	}
	return raised
}

// Proto returns nil for a shield that is down.
func (s Shield) Proto() *lobbyv1.Shield {
	if !s.Up() {
		return nil
	}
	return &lobbyv1.Shield{SinceTime: timestamppb.New(s.Since), EndTime: timestamppb.New(s.End)}
}

// TroubleBegan is what a shield that is raised by hand goes back to: the earliest block within its reach, or else now.
func (g Guard) TroubleBegan(now time.Time) time.Time {
	began := now
	for _, blocked := range g.Blocked {
		if blocked.Before(began) && now.Sub(blocked) <= shieldReach {
			began = blocked
		}
	}
	return began
}

// Complaint is somebody's block or report of a person.
type Complaint struct {
	AccountID string
	Time      time.Time
}

// ComplaintsAmong leaves out the reports of how somebody plays, which are no sign of a stalker.
func ComplaintsAmong(reports []*lobbyv1.Report) (complaints []Complaint) {
	for _, report := range reports {
		if reason := report.GetReason(); reason != lobbyv1.ReportReason_REPORT_REASON_CHEATING && reason != lobbyv1.ReportReason_REPORT_REASON_UNSPORTING {
			complaints = append(complaints, Complaint{AccountID: report.GetReporterId(), Time: report.GetCreateTime().AsTime()})
		}
	}
	return complaints
}

// RaisesShield reports whether the departure of the person complained of is a reason to expect them under a new name.
// A deletion soon after the complaint is one, since it leaves nothing to ban. That of a guest who stayed away is none.
func (c Complaint) RaisesShield(departed account.Account, now time.Time) bool {
	if departed.Deleted {
		return !departed.Banned && now.Sub(c.Time) <= shieldReach
	}
	return departed.Banned
}
