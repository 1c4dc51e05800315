package reports

import (
	"context"
	"fmt"
	"slices"

	lobbyv1 "github.com/otys-online/otys/pkg/api/lobby/v1"
	rulesv1 "github.com/otys-online/otys/pkg/api/rules/v1"
	"github.com/otys-online/otys/services/internal/refusal"
	"github.com/otys-online/otys/services/lobby/internal/api/talk"
	"github.com/otys-online/otys/services/lobby/internal/store"
)

// gather copies what a request points at into its report. It returns a text that names that thing.
func (s *Service) gather(ctx context.Context, request *lobbyv1.CreateReportRequest, report *lobbyv1.Report) (about string, err error) {
	switch request.GetKind() {
	case lobbyv1.ReportKind_REPORT_KIND_NAME:
		return "name " + report.GetEvidence().GetNames()[report.GetAccountId()], nil
	case lobbyv1.ReportKind_REPORT_KIND_MESSAGE:
		excerpt, err := talk.Excerpt(ctx, s.DB, request.GetPlace(), report.GetReporterId(), report.GetAccountId(), request.GetRemarkNumber())
		for _, remark := range excerpt {
			report.Evidence.Remarks = append(report.Evidence.Remarks, remark.Proto())
			about = fmt.Sprint("remark ", remark.TalkID, " ", remark.Number)
		}
		return about, err
	case lobbyv1.ReportKind_REPORT_KIND_GAME:
		err := s.gatherMatch(ctx, request.GetMatchId(), report)
		return "match " + report.GetEvidence().GetMatch().GetMatchId(), err
	}
	return "", refusal.UnknownValue("kind")
}

func (s *Service) gatherMatch(ctx context.Context, matchID string, report *lobbyv1.Report) error {
	reply, err := s.matches.GetMatch(ctx, &rulesv1.GetMatchRequest{MatchId: matchID})
	if err != nil {
		return fmt.Errorf("look up the reported match: %w", err)
	}
	view, evidence := reply.GetView(), report.GetEvidence()
	var playerIDs []string
	for _, player := range view.GetInfo().GetPlayers() {
		playerIDs = append(playerIDs, player.GetAccountId())
	}
	if !slices.Contains(playerIDs, report.GetAccountId()) {
		return refusal.NotInThatGame()
	}
	evidence.Match, evidence.Round, evidence.Result = view.GetInfo(), view.GetPosition().GetRound(), view.GetResult()
	players, err := store.Accounts(ctx, s.DB, playerIDs)
	for id, player := range players {
		evidence.Names[id] = player.Name
	}
	return err
}
