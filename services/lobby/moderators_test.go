package lobby_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/otys-online/otys/internal/testkit/servertest"
	lobbyv1 "github.com/otys-online/otys/pkg/api/lobby/v1"
	rulesv1 "github.com/otys-online/otys/pkg/api/rules/v1"
	scoringv1 "github.com/otys-online/otys/pkg/api/scoring/v1"
)

const (
	moderator = lobbyv1.Role_ROLE_MODERATOR
	operator  = lobbyv1.Role_ROLE_OPERATOR
)

func (s site) withRole(name string, role lobbyv1.Role) player {
	p := s.Guest(name)
	must(s.Admin.SetRole(s.Operator(), &lobbyv1.SetRoleRequest{Account: p.ID, Role: role}))
	return p
}

// logOf tells who did what to a subject, oldest first.
func (s site) logOf(subject string) string {
	log := must(s.Admin.ListActions(s.Operator(), &lobbyv1.ListActionsRequest{Subject: subject}))
	var entries []string
	for _, action := range slices.Backward(log.GetActions()) {
		entries = append(entries, log.GetNames()[action.GetActorId()]+" "+action.GetAction())
	}
	return strings.Join(entries, "|")
}

func TestTheFirstStartsLinkMakesOneOperator(t *testing.T) {
	var codes []string
	s := start(t, func(config *servertest.Config) {
		config.Lobby.SignUpByInvitation, config.Lobby.GuestExpiry = true, 10*day
		config.Lobby.Host.ShowOperatorLink = func(code string) { codes = append(codes, code) }
	})
	signUp := func(code string) player {
		reply := must(s.Accounts.CreateGuest(t.Context(), &lobbyv1.CreateGuestRequest{InvitationCode: code}))
		return player{ID: reply.GetAccount().GetId(), Ctx: s.as(reply.GetToken())}
	}
	claim := func(p player, code string) (*lobbyv1.ClaimOperatorResponse, error) {
		return s.Admin.ClaimOperator(p.Ctx, &lobbyv1.ClaimOperatorRequest{Code: code})
	}
	s.Restart()
	rivals := []player{signUp(codes[1]), signUp(codes[1]), signUp(codes[1])}
	s.refused("BAD_OPERATOR_LINK")(claim(rivals[0], codes[0]))
	outcomes := race(len(rivals), func(i int) error {
		_, err := claim(rivals[i], codes[1])
		return err
	})
	equal(t, "the outcomes", fmt.Sprint(outcomes), "map[:1 BAD_OPERATOR_LINK:2]")
	won := slices.IndexFunc(rivals, func(p player) bool { return s.account(p.ID).GetRole() == operator })
	owner, loser := rivals[won], rivals[(won+1)%len(rivals)]
	must(claim(owner, codes[1]))
	s.refused("BAD_INVITATION")(s.Accounts.CreateGuest(t.Context(), &lobbyv1.CreateGuestRequest{InvitationCode: codes[1]}))
	s.Restart()
	equal(t, "the links shown", len(codes), 2)

	late := must(s.Admin.CreateOperatorLink(owner.Ctx, &lobbyv1.CreateOperatorLinkRequest{})).GetCode()
	s.Clock.Advance(day)
	s.refused("BAD_OPERATOR_LINK")(claim(loser, late))
	s.Clock.Advance(20 * day)
	equal(t, "whether the idle guests expired", fmt.Sprint(s.account(loser.ID).GetDeleted(), s.account(owner.ID).GetDeleted()), "true false")

	kept := must(s.Admin.CreateOperatorLink(owner.Ctx, &lobbyv1.CreateOperatorLinkRequest{})).GetCode()
	must(s.Admin.SetRole(s.Operator(), &lobbyv1.SetRoleRequest{Account: owner.ID}))
	s.refused("BAD_OPERATOR_LINK")(claim(owner, kept))
	s.refused("MODERATOR_ONLY")(s.Admin.GetHealth(owner.Ctx, &lobbyv1.GetHealthRequest{}))
}

func TestAModeratorGainsNoOthersPowers(t *testing.T) {
	s := start(t)
	owner, mod, peer, ada, bo := s.withRole("owner", operator), s.withRole("mod", moderator), s.withRole("peer", moderator), s.Guest("ada"), s.Guest("bo")
	for target, reason := range map[string]string{owner.ID: "OUTRANKED", peer.ID: "OUTRANKED", s.bot(owner, "kelp").ID: "OUTRANKED", mod.ID: "OWN_ACCOUNT"} {
		s.refused(reason)(s.Admin.ResetPassword(mod.Ctx, &lobbyv1.ResetPasswordRequest{Account: target}))
		s.refused(reason)(s.Admin.RenameAccount(mod.Ctx, &lobbyv1.RenameAccountRequest{Account: target}))
		s.refused(reason)(s.Admin.SetBanned(mod.Ctx, &lobbyv1.SetBannedRequest{Account: target, Banned: true}))
		s.refused(reason)(s.Admin.SetMuted(mod.Ctx, &lobbyv1.SetMutedRequest{Account: target}))
		s.refused(reason)(s.Admin.WarnAccount(mod.Ctx, &lobbyv1.WarnAccountRequest{Account: target, Reason: "Hm."}))
	}
	s.refused("OWN_ACCOUNT")(s.Admin.SetRole(owner.Ctx, &lobbyv1.SetRoleRequest{Account: owner.ID}))
	own := s.game(mod, ada).GetMatchId()
	s.refused("OWN_GAME")(s.Admin.AbortMatch(mod.Ctx, &lobbyv1.AbortMatchRequest{MatchId: own}))
	s.refused("OWN_OPPONENT")(s.Admin.SetBanned(mod.Ctx, &lobbyv1.SetBannedRequest{Account: "ada", Banned: true}))
	s.refused("OWN_OPPONENT")(s.Admin.ResetPassword(mod.Ctx, &lobbyv1.ResetPasswordRequest{Account: "ada"}))
	must(s.Admin.AbortMatch(peer.Ctx, &lobbyv1.AbortMatchRequest{MatchId: own}))
	equal(t, "the log of the match", s.logOf(own), "peer abort-match")

	// The code of a reset opens no earlier talk or report, and no role.
	s.Clock.Tick()
	must(s.Reports.CreateReport(ada.Ctx, &lobbyv1.CreateReportRequest{AccountId: mod.ID, Kind: lobbyv1.ReportKind_REPORT_KIND_NAME, Comment: "a secret complaint"}))
	s.makeFriends(ada, bo)
	withAda, withBo := &lobbyv1.TalkPlace{FriendId: ada.ID}, &lobbyv1.TalkPlace{FriendId: bo.ID}
	must(s.write(ada, withBo, "a secret"))
	must(s.write(bo, withAda, "another secret"))
	code := must(s.Admin.ResetPassword(mod.Ctx, &lobbyv1.ResetPasswordRequest{Account: "ada"})).GetRecoveryCode()
	s.refused("AWAITS_RECOVERY")(s.Admin.SetRole(owner.Ctx, &lobbyv1.SetRoleRequest{Account: "ada", Role: operator}))
	ada.Ctx = s.as(must(s.Accounts.Recover(t.Context(), &lobbyv1.RecoverRequest{Name: "ada", RecoveryCode: code, Password: password})).GetToken())
	must(s.write(bo, withAda, "welcome back"))
	equal(t, "what the reset account reads", s.heard(ada, withBo), "welcome back")
	equal(t, "a secret in its export", strings.Contains(s.exportOf(ada), "secret"), false)
	s.refused("NOTHING_SAID")(s.reportRemark(ada, bo, withBo, 2))
	equal(t, "what its friend reads", s.heard(bo, withAda), "a secret|another secret|welcome back")

	// An operator's account has the token's powers, but browses as any player does.
	must(s.Admin.RebuildRatings(owner.Ctx, &lobbyv1.RebuildRatingsRequest{}))
	must(must(s.Admin.DownloadBackup(owner.Ctx, &lobbyv1.DownloadBackupRequest{})).Recv())
	must(s.Admin.SetBanned(owner.Ctx, &lobbyv1.SetBannedRequest{Account: "peer", Banned: true}))
	s.refused("ACCOUNT_BANNED")(s.Admin.ListReports(peer.Ctx, &lobbyv1.ListReportsRequest{}))
	s.privateTable(ada, 2, bo)
	equal(t, "the matches that the operator's account sees", len(must(s.Matches.ListMatches(owner.Ctx, &rulesv1.ListMatchesRequest{AccountId: bo.ID})).GetMatches()), 0)
}

func TestAWarningAMuteAndABanThatEnd(t *testing.T) {
	s := start(t)
	mod, ada, bo := s.withRole("mod", moderator), s.Guest("ada"), s.Guest("bo")
	bot := s.bot(ada, "kelp")
	warn := func(text string) (*lobbyv1.WarnAccountResponse, error) {
		return s.Admin.WarnAccount(mod.Ctx, &lobbyv1.WarnAccountRequest{Account: "ada", Reason: text})
	}
	acknowledge := func(text string) string {
		must(s.Accounts.AcknowledgeWarning(ada.Ctx, &lobbyv1.AcknowledgeWarningRequest{Warning: text}))
		return must(s.session(ada.Ctx)).GetWarning()
	}
	s.refused("WARNING_EMPTY")(warn(" "))
	must(warn("Be kind."))
	must(warn("Be kind."))
	equal(t, "the warning after acknowledging another", acknowledge("An older one."), "Be kind.")
	equal(t, "the warning after acknowledging it", acknowledge("Be kind."), "")

	s.makeFriends(ada, bo)
	withBo := &lobbyv1.TalkPlace{FriendId: bo.ID}
	must(s.Admin.SetMuted(mod.Ctx, &lobbyv1.SetMutedRequest{Account: "ada", Muted: true, Hours: 1, Reason: "a note"}))
	s.refused("ACCOUNT_MUTED")(s.write(ada, withBo, "hello"))
	s.refused("ACCOUNT_MUTED")(s.Accounts.Rename(ada.Ctx, &lobbyv1.RenameRequest{Name: "bo is slow"}))
	s.refused("ACCOUNT_MUTED")(s.Bots.CreateBot(ada.Ctx, &lobbyv1.CreateBotRequest{Name: "bo is slow"}))
	for _, caller := range []player{ada, bot} {
		s.refused("ACCOUNT_MUTED")(s.Tables.CreateTable(caller.Ctx, &lobbyv1.CreateTableRequest{Players: 3, SeatLabels: []string{"bo is", "slow"}}))
	}
	s.Clock.Advance(time.Hour)
	must(s.write(ada, withBo, "hello"))

	s.resign(bo, s.game(ada, bo).GetMatchId())
	s.Clock.Tick()
	names := func() string {
		profile := must(s.Scoring.GetProfile(t.Context(), &scoringv1.GetProfileRequest{AccountId: ada.ID})).GetProfile()
		return fmt.Sprintf("%s|%s|%s", s.account(ada.ID).GetName(), s.account(bot.ID).GetName(), profile.GetPlayer().GetName())
	}
	must(s.Admin.SetBanned(mod.Ctx, &lobbyv1.SetBannedRequest{Account: "ada", Banned: true, Hours: 48, HideName: true}))
	equal(t, "the names during the ban", names(), "||")
	found := must(s.Admin.ListAccounts(mod.Ctx, &lobbyv1.ListAccountsRequest{Query: "ad"})).GetAccounts()
	equal(t, "the name that a moderator finds", found[0].GetAccount().GetName(), "ada")
	s.refused("NAME_TAKEN")(s.Accounts.Rename(bo.Ctx, &lobbyv1.RenameRequest{Name: "ada"}))
	must(s.Admin.SetBanned(mod.Ctx, &lobbyv1.SetBannedRequest{Account: "bo", Banned: true, Hours: 1}))
	must(s.Admin.SetBanned(mod.Ctx, &lobbyv1.SetBannedRequest{Account: "bo", Banned: true}))
	s.Clock.Advance(47 * time.Hour)
	s.refused("ACCOUNT_SUSPENDED")(s.session(ada.Ctx))
	s.refused("ACCOUNT_SUSPENDED")(s.session(bot.Ctx))
	s.Clock.Advance(time.Hour)
	must(s.session(bot.Ctx))
	equal(t, "the names after the ban", names(), "ada|kelp|ada")
	s.refused("ACCOUNT_BANNED")(s.session(bo.Ctx))
	equal(t, "the log", s.logOf(ada.ID), "mod warn|mod mute|mod ban")
	export := s.exportOf(ada)
	equal(t, "the warning, the note and the moderator in the export",
		fmt.Sprint(strings.Contains(export, "Be kind."), strings.Contains(export, "a note"), strings.Contains(export, mod.ID)), "true false false")

	changes := must(s.Accounts.WatchAccountChanges(t.Context(), &lobbyv1.WatchAccountChangesRequest{}))
	must(changes.Recv())
	s.refused("BAD_TEXT")(s.Admin.SetAnnouncement(mod.Ctx, &lobbyv1.SetAnnouncementRequest{Text: "two\nlines"}))
	must(s.Admin.SetAnnouncement(mod.Ctx, &lobbyv1.SetAnnouncementRequest{Text: "Club night"}))
	until(t, changes, func(reply *lobbyv1.WatchAccountChangesResponse) bool {
		return reply.GetSite().GetAnnouncement() == "Club night"
	})
	health := must(s.Admin.GetHealth(mod.Ctx, &lobbyv1.GetHealthRequest{}))
	equal(t, "the guests, bots and unreachable services", fmt.Sprint(health.GetGuests(), health.GetBots(), health.GetUnreachableServices()), "3 1 []")
	equal(t, "whether the gateway counts its connections", health.GetConnections() > 0, true)
}
