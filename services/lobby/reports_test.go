package lobby_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/otys-online/otys/internal/testkit/servertest"
	lobbyv1 "github.com/otys-online/otys/pkg/api/lobby/v1"
	notifyv1 "github.com/otys-online/otys/pkg/api/notify/v1"
)

func (s site) reportName(from, about player) (*lobbyv1.CreateReportResponse, error) {
	return s.Reports.CreateReport(from.Ctx, &lobbyv1.CreateReportRequest{AccountId: about.ID, Kind: lobbyv1.ReportKind_REPORT_KIND_NAME})
}

func (s site) reportRemark(from, about player, place *lobbyv1.TalkPlace, number int32) (*lobbyv1.CreateReportResponse, error) {
	return s.Reports.CreateReport(from.Ctx, &lobbyv1.CreateReportRequest{AccountId: about.ID, Kind: lobbyv1.ReportKind_REPORT_KIND_MESSAGE, Place: place, RemarkNumber: number})
}

func (s site) openReports(reader player) map[string]*lobbyv1.Report {
	byID := map[string]*lobbyv1.Report{}
	for _, report := range must(s.Admin.ListReports(reader.Ctx, &lobbyv1.ListReportsRequest{})).GetReports() {
		byID[report.GetId()] = report
	}
	return byID
}

func (s site) awaitReportNotices(p player, want int) {
	servertest.Eventually(s.t, fmt.Sprint(p.Name, " has ", want, " notices of reports"), func() bool {
		count := 0
		for _, notice := range must(s.Notify.ListNotices(p.Ctx, &notifyv1.ListNoticesRequest{})).GetNotices() {
			if notice.GetKind() == notifyv1.NoticeKind_NOTICE_KIND_REPORT {
				count++
			}
		}
		return count == want
	})
}

func TestAReportKeepsItsEvidenceAndShowsNoOtherTalk(t *testing.T) {
	s := start(t)
	mod, ada, bo, cy, late := s.withRole("mod", moderator), s.Guest("ada"), s.Guest("bo"), s.Guest("cy"), s.Guest("late")
	table := s.privateTable(ada, 4, bo, cy)
	for i, speaker := range []player{bo, ada, bo, cy, ada, bo, ada, bo, bo} {
		must(s.write(speaker, at(table), fmt.Sprint(speaker.Name, i+1)))
	}
	matchID := must(s.join(late, table)).GetTable().GetMatchId()
	s.greet(ada, at(table))
	s.refused("NOTHING_SAID")(s.reportRemark(ada, bo, at(table), 4))
	s.refused("NOTHING_SAID")(s.reportRemark(late, bo, at(table), 8))
	s.refused("NOTHING_SAID")(s.reportRemark(mod, bo, at(table), 8))
	s.refused("NOT_AT_TABLE")(s.Talk.ListRemarks(mod.Ctx, &lobbyv1.ListRemarksRequest{Place: at(table)}))
	s.refused("OWN_ACCOUNT")(s.reportName(ada, ada))
	game := &lobbyv1.CreateReportRequest{AccountId: mod.ID, Kind: lobbyv1.ReportKind_REPORT_KIND_GAME, MatchId: matchID}
	s.refused("NOT_IN_THAT_GAME")(s.Reports.CreateReport(ada.Ctx, game))

	game.AccountId = bo.ID
	ofGame, ofRemark := must(s.Reports.CreateReport(ada.Ctx, game)).GetReportId(), must(s.reportRemark(ada, bo, at(table), 8)).GetReportId()
	race(5, func(int) error {
		_, err := s.reportName(ada, bo)
		return err
	})
	s.makeFriends(cy, bo)
	must(s.write(bo, &lobbyv1.TalkPlace{FriendId: cy.ID}, "in private"))
	must(s.Friends.Block(cy.Ctx, &lobbyv1.BlockRequest{AccountId: bo.ID}))
	afterBlock := must(s.reportRemark(cy, bo, &lobbyv1.TalkPlace{FriendId: bo.ID}, 0)).GetReportId()
	must(s.Accounts.Rename(bo.Ctx, &lobbyv1.RenameRequest{Name: "angel"}))
	must(s.Accounts.DeleteAccount(bo.Ctx, &lobbyv1.DeleteAccountRequest{}))

	reports := s.openReports(mod)
	equal(t, "the reports", len(reports), 4)
	for _, report := range reports {
		equal(t, "the reported name", report.GetEvidence().GetNames()[bo.ID], "bo")
	}
	equal(t, "the reported talk", said(reports[ofRemark].GetEvidence().GetRemarks()), "ada2|bo3|ada5|bo6|ada7|bo8")
	equal(t, "the private match's id in a message's report", strings.Contains(reports[ofRemark].String(), matchID), false)
	equal(t, "the talk reported after a block", said(reports[afterBlock].GetEvidence().GetRemarks()), "in private")
	equal(t, "the reported match", reports[ofGame].GetEvidence().GetMatch().GetMatchId(), matchID)
	equal(t, "the talk in a game's report", len(reports[ofGame].GetEvidence().GetRemarks()), 0)
	equal(t, "the reporter's export has the report", strings.Contains(s.exportOf(ada), ofGame), true)
}

func TestWhoHearsOfAReportAndHowLongItIsKept(t *testing.T) {
	s := start(t, servertest.WithRateLimits)
	owner, mod, ada, bo := s.withRole("owner", operator), s.withRole("mod", moderator), s.Guest("ada"), s.Guest("bo")
	closing := func(by player, id string, upheld bool) (*lobbyv1.CloseReportResponse, error) {
		return s.Admin.CloseReport(by.Ctx, &lobbyv1.CloseReportRequest{ReportId: id, Upheld: upheld})
	}
	ofMod := must(s.reportName(ada, mod)).GetReportId()
	must(s.reportName(ada, s.bot(mod, "kelp")))
	s.awaitReportNotices(owner, 1)
	s.awaitReportNotices(mod, 0)
	equal(t, "the reports that a moderator reads of themselves", len(s.openReports(mod)), 0)
	s.refused("REPORT_NOT_FOUND")(closing(mod, ofMod, false))

	ofBo := must(s.reportName(ada, bo)).GetReportId()
	s.awaitReportNotices(mod, 1)
	must(closing(mod, ofBo, true))
	must(closing(mod, ofBo, true))
	s.refused("REPORT_CLOSED")(closing(owner, ofBo, false))
	s.awaitReportNotices(mod, 0)
	s.awaitReportNotices(owner, 1)
	equal(t, "the log", s.logOf(ofBo), "mod uphold-report")

	closed := func() int {
		return len(must(s.Admin.ListReports(mod.Ctx, &lobbyv1.ListReportsRequest{Closed: true})).GetReports())
	}
	equal(t, "the closed reports", closed(), 1)
	s.Clock.Advance(90 * day)
	equal(t, "the closed reports later", closed(), 0)
	equal(t, "the open reports later", len(s.openReports(owner)), 2)

	for i := range 20 {
		must(s.Accounts.Rename(bo.Ctx, &lobbyv1.RenameRequest{Name: fmt.Sprint("bo ", 20+i)}))
		must(s.reportName(ada, bo))
	}
	must(s.reportName(ada, bo))
	s.refused("TOO_MANY_REPORTS")(s.reportName(ada, owner))
}
