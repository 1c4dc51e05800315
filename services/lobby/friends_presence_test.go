package lobby_test

import (
	"context"
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/otys-online/otys/internal/testkit/servertest"
	"github.com/otys-online/otys/internal/testkit/testclock"
	lobbyv1 "github.com/otys-online/otys/pkg/api/lobby/v1"
	"github.com/otys-online/otys/services/lobby/internal/api/friends"
	"github.com/otys-online/otys/services/lobby/internal/api/tournaments"
	"github.com/otys-online/otys/services/lobby/internal/domain/account"
	"github.com/otys-online/otys/services/lobby/internal/store"
)

// presenceIn writes where a circle's only friend is.
func presenceIn(circle *lobbyv1.Circle) string {
	friend := circle.GetFriends()[0]
	return strings.TrimSpace(fmt.Sprint(strings.TrimPrefix(friend.GetPresence().String(), "PRESENCE_"), " ", friend.GetMatchId()))
}

func TestAFriendIsSeenOnlineAndPlayingButNeverAPrivateMatch(t *testing.T) {
	s := start(t)
	ada, bo, cy := s.Guest("ada"), s.Guest("bo"), s.Guest("cy")
	s.makeFriends(ada, bo)
	stream := must(s.Friends.WatchFriends(ada.Ctx, &lobbyv1.WatchFriendsRequest{}))
	adaSees := func(want string) {
		t.Helper()
		servertest.Eventually(t, "bo is "+want, func() bool {
			s.Clock.Advance(time.Second)
			return presenceIn(s.circle(ada)) == want
		})
		s.Clock.Tick()
		until(t, stream, func(reply *lobbyv1.WatchFriendsResponse) bool { return presenceIn(reply.GetCircle()) == want })
	}
	openMatch := func(matchID string) context.CancelFunc {
		ctx, cancel := context.WithCancel(bo.Ctx)
		must(must(s.Tables.WatchTable(ctx, &lobbyv1.WatchTableRequest{MatchId: matchID})).Recv())
		return cancel
	}
	adaSees("OFFLINE")
	page, closePage := context.WithCancel(bo.Ctx)
	defer closePage()
	must(must(s.Accounts.WatchAccountChanges(page, &lobbyv1.WatchAccountChangesRequest{})).Recv())
	stopWatching := openMatch(s.game(ada, cy).GetMatchId())
	adaSees("ONLINE")
	stopWatching()

	private := must(s.join(bo, s.create(cy, &lobbyv1.CreateTableRequest{Players: 2, Private: true}))).GetTable()
	leave := openMatch(private.GetMatchId())
	adaSees("PLAYING")
	s.resign(bo, private.GetMatchId())
	adaSees("ONLINE")
	leave()
	public := s.game(bo, cy)
	leave = openMatch(public.GetMatchId())
	adaSees("PLAYING " + public.GetMatchId())

	must(s.Friends.SetPresenceHidden(bo.Ctx, &lobbyv1.SetPresenceHiddenRequest{Hidden: true}))
	equal(t, "bo, the moment after hiding", presenceIn(s.circle(ada)), "OFFLINE")
	adaSees("OFFLINE")
	leave()
	must(s.Friends.SetPresenceHidden(bo.Ctx, &lobbyv1.SetPresenceHiddenRequest{}))
	adaSees("ONLINE")

	cup := must(s.Tournaments.CreateTournament(s.Operator(), &lobbyv1.CreateTournamentRequest{
		Settings: &lobbyv1.TournamentSettings{Name: "Cup", TableSize: 2, Options: liveTable(2).GetOptions()},
	})).GetDetails().GetTournament().GetId()
	for _, p := range []player{bo, cy} {
		must(s.Tournaments.JoinTournament(p.Ctx, &lobbyv1.JoinTournamentRequest{TournamentId: cup}))
	}
	must(s.Tournaments.StartTournament(s.Operator(), &lobbyv1.StartTournamentRequest{TournamentId: cup}))
	s.Clock.Tick()
	adaSees("PLAYING " + must(s.Tournaments.GetTournament(bo.Ctx, &lobbyv1.GetTournamentRequest{TournamentId: cup})).GetDetails().GetYourMatchId())
	closePage()
	adaSees("OFFLINE")
}

type friendlyReplica struct {
	*lobbyReplica
	friends *friends.Service
	clock   *testclock.Clock
}

// friendlyReplica has a clock of its own. One whose clock stays behind has died, for all that the others can tell.
func (c *lobbyCluster) friendlyReplica() friendlyReplica {
	c.clock = testclock.New()
	r := c.replica()
	return friendlyReplica{r, friends.Start(r.shared, r.Service, tournaments.Start(r.shared, r.Service)), c.clock}
}

func (r friendlyReplica) ask(fromID, toID string) (*lobbyv1.RequestFriendResponse, error) {
	return r.friends.RequestFriend(r.as(fromID), &lobbyv1.RequestFriendRequest{Account: toID})
}

func (r friendlyReplica) count(tables ...string) (total int) {
	for _, name := range tables {
		var count int
		equal(r.t, "counting "+name, r.db.QueryRow(r.t.Context(), "SELECT COUNT(*) FROM "+name).Scan(&count), nil)
		total += count
	}
	return total
}

func TestPresenceHoldsAcrossReplicasAndTheirDeaths(t *testing.T) {
	c := newLobbyCluster(t)
	here, there := c.friendlyReplica(), c.friendlyReplica()
	here.addAccounts(account.Guest, "ada", "bo", "loner")
	bo := func() string {
		return presenceIn(must(here.friends.ListFriends(here.as("ada"), &lobbyv1.ListFriendsRequest{})).GetCircle())
	}
	changes := func() int64 { return must(store.LastFriendChange(t.Context(), here.db)) }
	pass := func(replicas ...friendlyReplica) {
		for range 8 {
			for _, r := range replicas {
				r.clock.Advance(5 * time.Second)
			}
		}
	}
	there.friends.NoteVisit(there.as("loner"), "")
	there.friends.NoteVisit(there.as("bo"), "")
	pass(here, there)
	equal(t, "the rows of players without friends", here.count("visits", "visit_leases", "friend_changes"), 0)

	must(here.ask("ada", "bo"))
	must(here.ask("bo", "ada"))
	there.clock.Tick()
	equal(t, "a new friend on another replica", bo(), "ONLINE")
	before := changes()
	pass(here, there)
	equal(t, "an idle friend", bo(), "ONLINE")
	equal(t, "the changes that idling made", changes(), before)

	pass(here)
	equal(t, "a friend on a dead replica", bo(), "OFFLINE")
	equal(t, "its rows", here.count("visits", "visit_leases"), 0)
	equal(t, "the streams were told", changes() > before, true)
	there.clock.Set(here.clock.Now())
	equal(t, "a friend on a replica that was only cut off", bo(), "ONLINE")

	// A replica that starts later learns who has friends.
	third := c.friendlyReplica()
	third.friends.NoteVisit(third.as("bo"), "")
	third.clock.Set(here.clock.Now())
	there.stop()
	equal(t, "a friend with a tab on another replica", bo(), "ONLINE")
	third.stop()
	equal(t, "a friend whose replicas have stopped", bo(), "OFFLINE")
}
