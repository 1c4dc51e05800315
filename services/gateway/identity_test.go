package gateway_test

import (
	"encoding/json"
	"testing"

	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/metadata"

	"github.com/otys-online/otys/internal/testkit/servertest"
	lobbyv1 "github.com/otys-online/otys/pkg/api/lobby/v1"
	rulesv1 "github.com/otys-online/otys/pkg/api/rules/v1"
	"github.com/otys-online/otys/services/internal/identity"
)

func TestIdentityFromOutsideIsIgnored(t *testing.T) {
	t.Parallel()
	s := servertest.Start(t)
	claim := must(json.Marshal(identity.Caller{AccountID: s.Guest("").ID, Operator: true}))
	ctx := metadata.AppendToOutgoingContext(t.Context(), "otys-service", "gateway", "otys-caller-bin", string(claim))
	if session := must(s.Accounts.GetSession(ctx, &lobbyv1.GetSessionRequest{})); session.GetAccount() != nil || session.GetOperator() {
		t.Errorf("the claim was believed: %v", session)
	}
}

func TestAuthorizationHeader(t *testing.T) {
	t.Parallel()
	s := servertest.Start(t)
	guest := s.Guest("")
	for header, reason := range map[string]string{
		"Bearer " + guest.Token:     "",
		"bearer   " + guest.Token:   "",
		guest.Token:                 "BAD_AUTHORIZATION",
		"Basic " + guest.Token:      "BAD_AUTHORIZATION",
		"Bearer":                    "BAD_AUTHORIZATION",
		"Bearer é":                  "BAD_AUTHORIZATION",
		"Bearer " + guest.Token[1:]: "BAD_TOKEN",
	} {
		got := post(t, s.URL+getSession, `{}`, headers{"Authorization": header})
		if reason != "" {
			got.want(t, 401, reason)
		} else if got.field("account", "id") != guest.ID {
			t.Errorf("%q gave %s", header, got.body)
		}
	}
}

func TestRevocationEndsCallsAndStreams(t *testing.T) {
	t.Parallel()
	s := servertest.Start(t)
	for _, c := range []struct {
		name   string
		revoke func(servertest.Player)
		code   codes.Code
		reason string
	}{
		{"signing out", func(p servertest.Player) {
			must(s.Accounts.SignOut(p.Ctx, &lobbyv1.SignOutRequest{}))
		}, codes.Unauthenticated, "BAD_TOKEN"},
		{"a ban", func(p servertest.Player) {
			must(s.Admin.SetBanned(s.Operator(), &lobbyv1.SetBannedRequest{Account: p.ID, Banned: true}))
		}, codes.PermissionDenied, "ACCOUNT_BANNED"},
	} {
		t.Run(c.name, func(t *testing.T) {
			player, bystander := s.Guest(""), s.Guest("")
			match := s.StartMatch(s.Guest(""), s.Guest(""))
			watched := &rulesv1.WatchMatchRequest{MatchId: match.ID}
			revoked, standing := must(s.Matches.WatchMatch(player.Ctx, watched)), must(s.Matches.WatchMatch(bystander.Ctx, watched))
			must(revoked.Recv())
			must(standing.Recv())

			c.revoke(player)
			_, err := s.Matches.GetMatch(player.Ctx, &rulesv1.GetMatchRequest{MatchId: match.ID})
			servertest.WantRefusal(t, err, c.code, c.reason)
			servertest.WantRefusal(t, endOf(revoked), codes.Unauthenticated, "TOKEN_REVOKED")
			match.Move()
			must(standing.Recv())
		})
	}
}
