package talk

import (
	"cmp"
	"context"
	"encoding/json"
	"slices"

	lobbyv1 "github.com/otys-online/otys/pkg/api/lobby/v1"
	"github.com/otys-online/otys/services/internal/sqldb"
	"github.com/otys-online/otys/services/lobby/internal/api/accounts"
	"github.com/otys-online/otys/services/lobby/internal/domain/talk"
	"github.com/otys-online/otys/services/lobby/internal/store"
)

// Withdraw takes a banned or deleted account's remarks off the others' screens. A deleted account's are erased.
func (s *Service) Withdraw(ctx context.Context, accountID string) error {
	return s.DB.Tx(ctx, func(tx *sqldb.Tx) error {
		departed, err := store.Account(ctx, tx, accountID)
		if err != nil {
			return err
		}
		talkIDs, err := store.TouchTalksOf(ctx, tx, accountID, s.Env.Now())
		tx.AfterCommit(func() {
			for _, id := range talkIDs {
				s.Hub.Notify(topicOf(id))
			}
		})
		if err != nil || !departed.Deleted {
			return err
		}
		return store.EraseTalkOf(ctx, tx, accountID)
	})
}

// Transcript is what an account has said and heard in one talk.
type Transcript struct {
	Place   *lobbyv1.TalkPlace
	Remarks []*lobbyv1.Remark
}

// Transcripts returns the latest that an account has said and heard, as far as it may be exported.
func (s *Service) Transcripts(ctx context.Context, accountID string) (all []Transcript, err error) {
	found, err := store.RemarksOfAccount(ctx, s.DB, accountID, accounts.MaxExported)
	slices.SortFunc(found, func(a, b store.PlacedRemark) int {
		return cmp.Or(cmp.Compare(a.TalkID, b.TalkID), cmp.Compare(a.Number, b.Number))
	})
	for i, r := range found {
		if i == 0 || r.TalkID != found[i-1].TalkID {
			all = append(all, Transcript{Place: talk.Name(r.Kind, r.TalkID, accountID)})
		}
		last := &all[len(all)-1]
		last.Remarks = append(last.Remarks, r.Proto())
	}
	return all, err
}

// Export is Transcripts for an account's export.
func (s *Service) Export(ctx context.Context, accountID string) (any, error) {
	type exported struct {
		Place   json.Marshaler   `json:"place"`
		Remarks []json.Marshaler `json:"remarks"`
	}
	transcripts, err := s.Transcripts(ctx, accountID)
	talks := make([]exported, len(transcripts))
	for i, t := range transcripts {
		talks[i] = exported{accounts.ExportAll([]*lobbyv1.TalkPlace{t.Place})[0], accounts.ExportAll(t.Remarks)}
	}
	return talks, err
}
