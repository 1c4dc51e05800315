// Package notice makes notices from what other services report, and says how long each is worth sending.
package notice

import (
	"cmp"
	"slices"
	"time"

	lobbyv1 "github.com/otys-online/otys/pkg/api/lobby/v1"
	notifyv1 "github.com/otys-online/otys/pkg/api/notify/v1"
	rulesv1 "github.com/otys-online/otys/pkg/api/rules/v1"
)

// The kinds of notice.
const (
	YourTurn       = notifyv1.NoticeKind_NOTICE_KIND_YOUR_TURN
	TimeShort      = notifyv1.NoticeKind_NOTICE_KIND_TIME_SHORT
	GameStarted    = notifyv1.NoticeKind_NOTICE_KIND_GAME_STARTED
	GameEnded      = notifyv1.NoticeKind_NOTICE_KIND_GAME_ENDED
	Challenge      = notifyv1.NoticeKind_NOTICE_KIND_CHALLENGE
	Rematch        = notifyv1.NoticeKind_NOTICE_KIND_REMATCH
	FriendRequest  = notifyv1.NoticeKind_NOTICE_KIND_FRIEND_REQUEST
	FriendAccepted = notifyv1.NoticeKind_NOTICE_KIND_FRIEND_ACCEPTED
	Message        = notifyv1.NoticeKind_NOTICE_KIND_MESSAGE
	TournamentGame = notifyv1.NoticeKind_NOTICE_KIND_TOURNAMENT_GAME
	Proposal       = notifyv1.NoticeKind_NOTICE_KIND_PROPOSAL
	TournamentNews = notifyv1.NoticeKind_NOTICE_KIND_TOURNAMENT_NEWS
	CheckIn        = notifyv1.NoticeKind_NOTICE_KIND_TOURNAMENT_CHECK_IN
	WaitExpired    = notifyv1.NoticeKind_NOTICE_KIND_WAIT_EXPIRED
	Declined       = notifyv1.NoticeKind_NOTICE_KIND_CHALLENGE_DECLINED
	League         = notifyv1.NoticeKind_NOTICE_KIND_LEAGUE
	Report         = notifyv1.NoticeKind_NOTICE_KIND_REPORT
)

const (
	maxText = 200
	// liveLife and usualLife are how long a notice is worth sending, with a live clock and without.
	liveLife  = 15 * time.Minute
	usualLife = 3 * 24 * time.Hour
)

// Subject names what a notice is about. An inbox has one notice on each subject.
func Subject(n *notifyv1.Notice) string {
	switch n.GetKind() {
	case GameStarted, TournamentGame, GameEnded:
		return "game " + n.GetMatchId()
	case Challenge, Rematch:
		return "table " + n.GetTableId()
	case WaitExpired, Declined:
		return n.GetKind().String() + " " + n.GetTableId()
	case FriendRequest, FriendAccepted:
		return n.GetKind().String() + " " + n.GetActorId()
	case Message:
		return "talk " + n.GetConversationId()
	case TournamentNews, CheckIn:
		return n.GetKind().String() + " " + n.GetTournamentId()
	case League:
		return "league " + n.GetLeague().GetDivision().GetLeagueId()
	default:
		return n.GetKind().String() + " " + n.GetMatchId()
	}
}

// Tag groups the notices of which a device shows only the latest.
func Tag(n *notifyv1.Notice) string {
	switch n.GetKind() {
	case Challenge, Rematch, WaitExpired, Declined:
		return "table-" + n.GetTableId()
	case FriendRequest, FriendAccepted:
		return "friend-" + n.GetActorId()
	case Message:
		return "talk-" + n.GetConversationId()
	case TournamentNews, CheckIn:
		return "tournament-" + n.GetTournamentId()
	case League:
		return "league-" + n.GetLeague().GetDivision().GetLeagueId()
	case Report:
		return "reports"
	default:
		return "match-" + n.GetMatchId()
	}
}

// TimeToLive is how much longer a notice is worth sending. A turn always is, for as long as it waits.
func TimeToLive(n *notifyv1.Notice, now time.Time) time.Duration {
	life := usualLife
	if n.GetLive() && n.GetKind() != GameEnded {
		life = liveLife
	}
	switch n.GetKind() {
	case YourTurn:
		return life
	case TimeShort:
		return n.GetDeadline().AsTime().Sub(now)
	default:
		return n.GetTime().AsTime().Add(life).Sub(now)
	}
}

// Replace reports whether a notice takes the place of the one on its subject, and carries over what it must.
func Replace(old, n *notifyv1.Notice) bool {
	if n.GetKind() == Message && !old.GetRead() {
		n.Count += old.GetCount()
	}
	// The starts and the ends of games come from two feeds, of which either can be behind.
	return old.GetKind() != GameEnded
}

var alertKinds = map[lobbyv1.AlertKind]notifyv1.NoticeKind{
	lobbyv1.AlertKind_ALERT_KIND_CHALLENGE:       Challenge,
	lobbyv1.AlertKind_ALERT_KIND_REMATCH:         Rematch,
	lobbyv1.AlertKind_ALERT_KIND_GAME_STARTED:    GameStarted,
	lobbyv1.AlertKind_ALERT_KIND_TOURNAMENT_GAME: TournamentGame,
	lobbyv1.AlertKind_ALERT_KIND_FRIEND_REQUEST:  FriendRequest,
	lobbyv1.AlertKind_ALERT_KIND_FRIEND_ACCEPTED: FriendAccepted,
	lobbyv1.AlertKind_ALERT_KIND_MESSAGE:         Message,

	lobbyv1.AlertKind_ALERT_KIND_TOURNAMENT_NEWS:     TournamentNews,
	lobbyv1.AlertKind_ALERT_KIND_TOURNAMENT_CHECK_IN: CheckIn,
	lobbyv1.AlertKind_ALERT_KIND_WAIT_EXPIRED:        WaitExpired,
	lobbyv1.AlertKind_ALERT_KIND_CHALLENGE_DECLINED:  Declined,
	lobbyv1.AlertKind_ALERT_KIND_LEAGUE:              League,
	lobbyv1.AlertKind_ALERT_KIND_REPORT:              Report,
}

// OfAlert returns an alert as one account gets it, or nil for a kind of a later release.
func OfAlert(alert *lobbyv1.Alert, accountID string) *notifyv1.Notice {
	kind, known := alertKinds[alert.GetKind()]
	if !known {
		return nil
	}
	n := &notifyv1.Notice{
		Kind: kind, Time: alert.GetTime(), ActorId: alert.GetActorId(), Live: alert.GetLive(), Text: alert.GetText(),
		MatchId: alert.GetMatchId(), TableId: alert.GetTableId(), TournamentId: alert.GetTournamentId(), ConversationId: alert.GetConversationId(),
		PlayerIds: others(alert.GetPlayerIds(), accountID), League: alert.GetLeague(),
	}
	if text := []rune(n.GetText()); len(text) > maxText {
		n.Text = string(text[:maxText-1]) + "…"
	}
	if kind == Message {
		n.Count = 1
	}
	n.Url = cmp.Or(alert.GetUrl(), page(n))
	return n
}

// OfMatch returns a notice about a match for one of its players, without a time.
func OfMatch(kind notifyv1.NoticeKind, info *rulesv1.MatchInfo, accountID string) *notifyv1.Notice {
	n := &notifyv1.Notice{Kind: kind, MatchId: info.GetMatchId(), Live: info.GetOptions().GetTimeControl().GetBankSeconds() > 0}
	for _, player := range info.GetPlayers() {
		n.PlayerIds = append(n.PlayerIds, player.GetAccountId())
	}
	n.PlayerIds, n.Url = others(n.GetPlayerIds(), accountID), page(n)
	return n
}

// OfResult tells a player how a match ended. Of several seats, the best counts.
func OfResult(ended *rulesv1.MatchResult, accountID string) *notifyv1.Notice {
	result := ended.GetResult()
	outcome := &notifyv1.Outcome{Ending: result.GetEnding(), CalledOff: result.GetCalledOff()}
	for seat, place := range result.GetPlaces() {
		owner := ended.GetInfo().GetPlayers()[seat].GetAccountId()
		if place == 1 && !slices.Contains(outcome.GetWinnerIds(), owner) {
			outcome.WinnerIds = append(outcome.WinnerIds, owner)
		}
		if owner == accountID && (outcome.GetPlace() == 0 || place < outcome.GetPlace()) {
			outcome.Place, outcome.Prestige = place, result.GetPrestige()[seat]
		}
	}
	n := OfMatch(GameEnded, ended.GetInfo(), accountID)
	n.Time, n.Outcome = ended.GetEndTime(), outcome
	return n
}

func page(n *notifyv1.Notice) string {
	switch {
	case n.GetMatchId() != "":
		return "/match/" + n.GetMatchId()
	case n.GetTableId() != "":
		return "/table/" + n.GetTableId()
	case n.GetTournamentId() != "":
		return "/tournament/" + n.GetTournamentId()
	default:
		return "/friends"
	}
}

func others(playerIDs []string, accountID string) (kept []string) {
	for _, id := range playerIDs {
		if id != accountID && !slices.Contains(kept, id) {
			kept = append(kept, id)
		}
	}
	return kept
}
