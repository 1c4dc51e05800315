package lobby_test

import (
	"testing"

	"google.golang.org/protobuf/proto"

	lobbyv1 "github.com/otys-online/otys/pkg/api/lobby/v1"
	"github.com/otys-online/otys/services/lobby/internal/domain/account"
)

func asking(admission *lobbyv1.Admission, opponents ...string) *lobbyv1.CreateTableRequest {
	return &lobbyv1.CreateTableRequest{Players: 2, Admission: admission, Opponents: opponents}
}

func TestATableAdmitsOnlyThoseItAsksFor(t *testing.T) {
	s := start(t)
	host, guest := s.Guest("host"), s.Guest("guest")
	member, _ := s.member("member")
	for _, bad := range []*lobbyv1.Admission{{MinRating: -1}, {MaxRating: 4001}, {MinRating: 1500, MaxRating: 1499}} {
		s.refused("BAD_RATING_RANGE")(s.Tables.CreateTable(host.Ctx, asking(bad)))
	}
	s.refused("RATING_TOO_LOW")(s.join(guest, s.create(host, asking(&lobbyv1.Admission{MinRating: 1201}))))
	s.refused("RATING_TOO_HIGH")(s.join(guest, s.create(host, asking(&lobbyv1.Admission{MaxRating: 1199}))))

	admission := &lobbyv1.Admission{MinRating: 1200, MaxRating: 1200, MembersOnly: true}
	table := s.create(host, asking(admission))
	listed := 0
	for _, each := range must(s.Tables.ListTables(t.Context(), &lobbyv1.ListTablesRequest{})).GetTables() {
		if proto.Equal(each.GetAdmission(), admission) {
			listed++
		}
	}
	equal(t, "the listed tables that ask for it", listed, 1)
	s.refused("MEMBERS_ONLY")(s.join(guest, table))
	s.refused("MEMBERS_ONLY")(s.join(s.bot(member, "kelp"), table))
	equal(t, "the table with a new member", must(s.join(member, table)).GetTable().GetState(), playing)
}

func TestWhomTheHostChoosesNeedsNoAdmission(t *testing.T) {
	s := start(t)
	host, guest := s.Guest("host"), s.Guest("guest")
	strict := &lobbyv1.Admission{MinRating: 3000, MembersOnly: true}
	filled := must(s.Tables.FillTable(host.Ctx, &lobbyv1.FillTableRequest{TableId: s.create(host, asking(strict)).GetId(), Bots: []string{"easy"}}))
	equal(t, "the table with a bot", filled.GetTable().GetState(), playing)

	played := must(s.join(guest, s.create(host, asking(strict, guest.ID)))).GetTable()
	s.resign(guest, played.GetMatchId())
	offer := must(s.Tables.Rematch(guest.Ctx, &lobbyv1.RematchRequest{TableId: played.GetId()})).GetTable()
	equal(t, "what the rematch asks", offer.GetAdmission(), nil)
	equal(t, "the rematch", must(s.join(host, offer)).GetTable().GetState(), playing)
}

func TestWhileScoringIsAwayOnlyARangeOfRatingsStopsAnyone(t *testing.T) {
	r := newLobbyCluster(t).replica()
	r.addAccounts(account.Member, "ada", "bo")
	join := func(request *lobbyv1.CreateTableRequest) (*lobbyv1.JoinTableResponse, error) {
		return r.JoinTable(r.as("bo"), &lobbyv1.JoinTableRequest{TableId: r.create("ada", request).GetId()})
	}
	site{t: t}.refused("RATING_UNCHECKED")(join(asking(&lobbyv1.Admission{MaxRating: 2000})))
	equal(t, "a challenge", must(join(asking(&lobbyv1.Admission{MaxRating: 2000}, "bo"))).GetTable().GetState(), playing)
	equal(t, "a table for members", must(join(asking(&lobbyv1.Admission{MembersOnly: true}))).GetTable().GetState(), playing)
}
