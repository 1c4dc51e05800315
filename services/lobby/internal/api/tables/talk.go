package tables

import (
	"context"
	"maps"
	"slices"

	"google.golang.org/protobuf/proto"

	lobbyv1 "github.com/otys-online/otys/pkg/api/lobby/v1"
	"github.com/otys-online/otys/services/internal/identity"
	"github.com/otys-online/otys/services/internal/refusal"
	"github.com/otys-online/otys/services/internal/watch"
)

// Say implements TableService.
func (s *Service) Say(ctx context.Context, request *lobbyv1.SayRequest) (*lobbyv1.SayResponse, error) {
	if request.GetPhrase() == lobbyv1.Phrase_PHRASE_UNSPECIFIED {
		return nil, refusal.UnknownValue("phrase")
	}
	place := &lobbyv1.TalkPlace{TableId: request.GetTableId(), MatchId: request.GetMatchId()}
	_, err := s.talk.AddRemark(ctx, &lobbyv1.AddRemarkRequest{Place: place, Phrase: request.GetPhrase()})
	return &lobbyv1.SayResponse{}, err
}

// shownTable is a table as anyone with its link sees it, and its talk for each viewer who sits there.
type shownTable struct {
	public *lobbyv1.Table
	talks  map[string]*lobbyv1.Talk
	// sparedIDs are the players who are not shown its rematch.
	sparedIDs []string
}

func (a shownTable) equal(b shownTable) bool {
	return proto.Equal(a.public, b.public) && slices.Equal(a.sparedIDs, b.sparedIDs) && maps.EqualFunc(a.talks, b.talks, watch.EqualMessages[*lobbyv1.Talk])
}

// to returns the message for the caller of ctx.
func (a shownTable) to(ctx context.Context) *lobbyv1.Table {
	callerID := identity.From(ctx).AccountID
	own := a.talks[callerID]
	if own == nil {
		return forCaller(ctx, a.public)
	}
	shown := proto.CloneOf(a.public)
	shown.Talk, shown.Remarks = own, phrasesAmong(own.GetRemarks())
	if slices.Contains(a.sparedIDs, callerID) {
		shown.Rematch, shown.RematchTableId = nil, ""
	}
	return shown
}

func phrasesAmong(remarks []*lobbyv1.Remark) []*lobbyv1.Remark {
	return slices.DeleteFunc(slices.Clone(remarks), func(r *lobbyv1.Remark) bool { return r.GetText() != "" })
}
