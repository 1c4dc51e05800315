package lobby_test

import (
	"fmt"
	"strings"
	"testing"

	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/status"

	lobbyv1 "github.com/otys-online/otys/pkg/api/lobby/v1"
)

func TestABanShutsOutAnAccountAndItsBots(t *testing.T) {
	s := start(t)
	ada, _ := s.member("ada")
	bo, bot := s.Guest("bo"), s.bot(ada, "kelp")
	running := s.game(bo, bot)
	joined := s.create(bo, &lobbyv1.CreateTableRequest{Players: 3})
	must(s.join(ada, joined))
	s.queue(ada, duel())
	stream := must(s.Challenges.WatchChallenges(ada.Ctx, &lobbyv1.WatchChallengesRequest{}))
	must(stream.Recv())

	must(s.Admin.SetBanned(s.Operator(), &lobbyv1.SetBannedRequest{Account: "ada", Banned: true}))
	if _, err := drain(stream); status.Code(err) != codes.Unauthenticated && status.Code(err) != codes.PermissionDenied {
		t.Errorf("the stream ended with %v", err)
	}
	s.refused("ACCOUNT_BANNED")(s.session(ada.Ctx))
	s.refused("ACCOUNT_BANNED")(s.session(bot.Ctx))
	s.refused("ACCOUNT_BANNED")(s.signIn("ada", password))
	s.refused("OPPONENT_UNAVAILABLE")(s.Tables.CreateTable(bo.Ctx, &lobbyv1.CreateTableRequest{Players: 2, Opponents: []string{"ada"}}))
	equal(t, "the seats", seating(s.table(joined)), "bo - -")
	equal(t, "the leavers of the bot's match", len(s.match(running.GetMatchId()).GetResult().GetLeavers()), 1)

	must(s.Admin.SetBanned(s.Operator(), &lobbyv1.SetBannedRequest{Account: ada.ID}))
	equal(t, "the ticket", s.ticket(ada).GetState(), lobbyv1.TicketState_TICKET_STATE_CANCELLED)
	equal(t, "whether the bot is banned", must(s.session(bot.Ctx)).GetAccount().GetBanned(), false)
}

func TestSignUpByInvitation(t *testing.T) {
	s := start(t)
	s.Guest("ada")
	s.Config.Lobby.SignUpByInvitation = true
	s.Restart()
	signUp := func(name, code string) (*lobbyv1.CreateGuestResponse, error) {
		return s.Accounts.CreateGuest(t.Context(), &lobbyv1.CreateGuestRequest{Name: name, InvitationCode: code})
	}
	invite := func(uses int32) *lobbyv1.CreateInvitationResponse {
		return must(s.Admin.CreateInvitation(s.Operator(), &lobbyv1.CreateInvitationRequest{Uses: uses}))
	}
	equal(t, "whether a code is needed", must(s.session(t.Context())).GetInvitationRequired(), true)
	s.refused("INVITATION_REQUIRED")(signUp("", ""))
	s.refused("BAD_INVITATION")(signUp("", "guess"))
	s.refused("OUT_OF_RANGE")(s.Admin.CreateInvitation(s.Operator(), &lobbyv1.CreateInvitationRequest{Days: -1}))

	three, revoked, old := invite(3), invite(1), invite(1)
	s.refused("NAME_TAKEN")(signUp("ada", three.GetCode()))
	outcomes := race(10, func(int) error {
		_, err := signUp("", strings.ToLower(three.GetCode()))
		return err
	})
	equal(t, "the outcomes", fmt.Sprint(outcomes), "map[:3 BAD_INVITATION:7]")
	must(s.Admin.RevokeInvitation(s.Operator(), &lobbyv1.RevokeInvitationRequest{InvitationId: revoked.GetInvitation().GetId()}))
	s.refused("BAD_INVITATION")(signUp("", revoked.GetCode()))
	equal(t, "the invitations left", len(must(s.Admin.ListInvitations(s.Operator(), &lobbyv1.ListInvitationsRequest{})).GetInvitations()), 1)
	s.Clock.Advance(14 * day)
	s.refused("BAD_INVITATION")(signUp("", old.GetCode()))
}

func TestAGivenOperatorTokenReplacesTheStoredOne(t *testing.T) {
	s := start(t)
	stored := s.Operator()
	s.Restart()
	equal(t, "the stored token after a restart", must(s.session(stored)).GetOperator(), true)
	s.Config.Lobby.OperatorToken = "a-token-for-the-cluster"
	s.Restart()
	equal(t, "the given token", must(s.session(s.as("a-token-for-the-cluster"))).GetOperator(), true)
	s.refused("BAD_TOKEN")(s.session(stored))
}
