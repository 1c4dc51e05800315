package accounts

import (
	"context"
	"encoding/json"
	"fmt"

	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/status"
	"google.golang.org/protobuf/encoding/protojson"
	"google.golang.org/protobuf/proto"

	lobbyv1 "github.com/otys-online/otys/pkg/api/lobby/v1"
	practicev1 "github.com/otys-online/otys/pkg/api/practice/v1"
	rulesv1 "github.com/otys-online/otys/pkg/api/rules/v1"
	scoringv1 "github.com/otys-online/otys/pkg/api/scoring/v1"
	"github.com/otys-online/otys/services/internal/sqldb"
	"github.com/otys-online/otys/services/lobby/internal/domain/account"
	"github.com/otys-online/otys/services/lobby/internal/store"
)

// MaxExported bounds each list in an export, so that the whole fits one reply.
const MaxExported = 1000

// Exporter returns one part of what is stored about an account, in a form that encoding/json writes.
type Exporter func(ctx context.Context, accountID string) (any, error)

type exported struct{ proto.Message }

func (e exported) MarshalJSON() ([]byte, error) { return protojson.Marshal(e.Message) }

// ExportAll wraps messages so that encoding/json writes them as the API does.
func ExportAll[M proto.Message](messages []M) []json.Marshaler {
	list := make([]json.Marshaler, len(messages))
	for i, message := range messages {
		list[i] = exported{message}
	}
	return list
}

// ExportAccount implements AccountService.
func (s *Service) ExportAccount(ctx context.Context, _ *lobbyv1.ExportAccountRequest) (*lobbyv1.ExportAccountResponse, error) {
	person, err := s.countChange(ctx)
	if err != nil {
		return nil, err
	}
	tokens, err := store.TokensOf(ctx, s.DB, person.ID)
	if err != nil {
		return nil, err
	}
	bots, err := store.BotsOf(ctx, s.DB, person.ID)
	if err != nil {
		return nil, err
	}
	parts := map[string]any{"account": exported{person.Proto()}, "signIns": tokens, "bots": ExportAll(account.Protos(bots))}
	terms := map[string]exported{}
	for _, bot := range bots {
		stated, err := store.BotTerms(ctx, s.DB, []string{bot.ID})
		if err != nil {
			return nil, err
		}
		terms[bot.ID] = exported{stated[bot.ID]}
	}
	parts["botTerms"] = terms
	kept, err := s.rules.ExportPlayer(ctx, &rulesv1.ExportPlayerRequest{AccountId: person.ID})
	if err != nil {
		return nil, fmt.Errorf("export the holidays, notes, drafts and editions: %w", err)
	}
	parts["holidays"], parts["notes"], parts["drafts"] = ExportAll(kept.GetHolidays()), ExportAll(kept.GetNotes()), ExportAll(kept.GetDrafts())
	parts["editions"] = ExportAll(kept.GetEditions())
	for name, export := range s.config.Exporters {
		if parts[name], err = export(ctx, person.ID); err != nil {
			return nil, fmt.Errorf("export the %s: %w", name, err)
		}
	}
	data, err := json.Marshal(parts)
	return &lobbyv1.ExportAccountResponse{Data: string(data)}, err
}

// ExportProfile exports an account's ratings and statistics.
func ExportProfile(scoring scoringv1.ScoringServiceClient) Exporter {
	return func(ctx context.Context, accountID string) (any, error) {
		response, err := scoring.GetProfile(ctx, &scoringv1.GetProfileRequest{AccountId: accountID})
		return exported{response.GetProfile()}, err
	}
}

// ExportBotVersions exports the records by version of an account's bots, by the bots' ids.
func ExportBotVersions(db *sqldb.DB, scoring scoringv1.ScoringServiceClient) Exporter {
	return func(ctx context.Context, accountID string) (any, error) {
		bots, err := store.BotsOf(ctx, db, accountID)
		if err != nil {
			return nil, err
		}
		versions := map[string][]json.Marshaler{}
		for _, bot := range bots {
			response, err := scoring.GetProfile(ctx, &scoringv1.GetProfileRequest{AccountId: bot.ID})
			if err != nil {
				return nil, err
			}
			versions[bot.ID] = ExportAll(response.GetProfile().GetVersions())
		}
		return versions, nil
	}
}

// ExportGames exports an account's latest finished matches.
func ExportGames(scoring scoringv1.ScoringServiceClient) Exporter {
	const pageSize = 200
	return func(ctx context.Context, accountID string) (any, error) {
		var games []*scoringv1.MatchRating
		request := &scoringv1.ListGamesRequest{AccountId: accountID, PageSize: pageSize}
		for range MaxExported / pageSize {
			page, err := scoring.ListGames(ctx, request)
			if err != nil {
				return nil, err
			}
			games = append(games, page.GetGames()...)
			if request.PageToken = page.GetNextPageToken(); request.GetPageToken() == "" {
				break
			}
		}
		return ExportAll(games), nil
	}
}

// ExportPractice exports what practice stores about an account, which is nothing on a server without it.
func ExportPractice(practice practicev1.InternalPracticeServiceClient) Exporter {
	return func(ctx context.Context, accountID string) (any, error) {
		response, err := practice.ExportAccount(ctx, &practicev1.ExportAccountRequest{AccountId: accountID})
		if status.Code(err) == codes.Unimplemented {
			return struct{}{}, nil
		}
		return json.RawMessage(response.GetData()), err
	}
}
