package api

import (
	"context"
	"errors"

	rulesv1 "github.com/otys-online/otys/pkg/api/rules/v1"
	"github.com/otys-online/otys/services/internal/identity"
	"github.com/otys-online/otys/services/rules/internal/domain/match"
	"github.com/otys-online/otys/services/rules/internal/domain/note"
	"github.com/otys-online/otys/services/rules/internal/store"
)

type notebookService struct {
	rulesv1.UnimplementedNotebookServiceServer
	Parts
}

// ownMatch returns a match in which the caller has or had a seat.
func (s *notebookService) ownMatch(ctx context.Context, matchID string) (m *match.Match, accountID string, _ error) {
	caller, err := identity.RequireAccount(ctx)
	if err != nil {
		return nil, "", err
	}
	if m, err = s.Matches.Get(ctx, matchID); err != nil {
		return nil, "", err
	}
	return m, caller.AccountID, m.CheckSeat(caller.AccountID, 0)
}

func (s *notebookService) GetNote(ctx context.Context, req *rulesv1.GetNoteRequest) (*rulesv1.GetNoteResponse, error) {
	m, accountID, err := s.ownMatch(ctx, req.GetMatchId())
	if err != nil {
		return nil, err
	}
	text, err := s.Store.Note(ctx, accountID, m.ID())
	return &rulesv1.GetNoteResponse{Note: &rulesv1.Note{MatchId: m.ID(), Text: text}}, err
}

func (s *notebookService) SaveNote(ctx context.Context, req *rulesv1.SaveNoteRequest) (*rulesv1.SaveNoteResponse, error) {
	m, accountID, err := s.ownMatch(ctx, req.GetNote().GetMatchId())
	if err != nil {
		return nil, err
	}
	text := req.GetNote().GetText()
	if err := note.Check(text); err != nil {
		return nil, err
	}
	return &rulesv1.SaveNoteResponse{}, s.Store.SaveNote(ctx, accountID, m.ID(), text, func(stored note.Notebook) error {
		return stored.CheckChange(req.GetPreviousText(), text)
	})
}

func (s *notebookService) GetDraft(ctx context.Context, req *rulesv1.GetDraftRequest) (*rulesv1.GetDraftResponse, error) {
	m, accountID, err := s.ownMatch(ctx, req.GetMatchId())
	if err != nil {
		return nil, err
	}
	draft, err := s.Store.Draft(ctx, accountID, m.ID())
	if errors.Is(err, store.ErrNotFound) || err == nil && !m.DraftStands(accountID, draft) {
		return &rulesv1.GetDraftResponse{}, nil
	}
	return &rulesv1.GetDraftResponse{Draft: draft}, err
}

func (s *notebookService) SaveDraft(ctx context.Context, req *rulesv1.SaveDraftRequest) (*rulesv1.SaveDraftResponse, error) {
	m, accountID, err := s.ownMatch(ctx, req.GetDraft().GetMatchId())
	if err != nil {
		return nil, err
	}
	// The copy leaves out unknown fields, whose size nothing checks.
	draft := &rulesv1.Draft{MatchId: m.ID(), Seq: req.GetDraft().GetSeq()}
	for _, step := range req.GetDraft().GetSteps() {
		draft.Steps = append(draft.Steps, &rulesv1.DraftStep{Moves: step.GetMoves()})
	}
	if err := m.CheckDraft(accountID, draft, s.Matches.DisplayTime(ctx, m)); err != nil {
		return nil, err
	}
	return &rulesv1.SaveDraftResponse{}, s.Store.SaveDraft(ctx, accountID, draft, s.Env.Now())
}
