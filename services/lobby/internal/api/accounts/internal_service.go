package accounts

import (
	"cmp"
	"context"
	"crypto/subtle"
	"slices"
	"time"

	lobbyv1 "github.com/otys-online/otys/pkg/api/lobby/v1"
	"github.com/otys-online/otys/services/internal/identity"
	"github.com/otys-online/otys/services/internal/paging"
	"github.com/otys-online/otys/services/internal/platform"
	"github.com/otys-online/otys/services/internal/refusal"
	"github.com/otys-online/otys/services/internal/sqldb"
	"github.com/otys-online/otys/services/lobby/internal/domain/secrets"
	"github.com/otys-online/otys/services/lobby/internal/store"
)

const (
	maxInternalIDs = 1000
	// usePrecision spares the store a write for each use of a token.
	usePrecision = time.Hour
)

// InternalService is InternalAccountService.
type InternalService struct {
	lobbyv1.UnimplementedInternalAccountServiceServer
	env *platform.Env
	db  *sqldb.DB
	// operatorHash and operatorTokenID are empty on a server without an operator's token.
	operatorHash, operatorTokenID string
	usePrecision                  time.Duration
}

// NewInternalService returns the service. It notes the use of tokens often enough that no guest in use expires.
func NewInternalService(env *platform.Env, db *sqldb.DB, operatorToken string, guestExpiry time.Duration) *InternalService {
	s := &InternalService{env: env, db: db, usePrecision: min(usePrecision, cmp.Or(guestExpiry/10, usePrecision))}
	if operatorToken != "" {
		s.operatorHash = secrets.Hash(operatorToken)
		// The id follows the token, so that gateways drop the old one when the operator changes it.
		s.operatorTokenID = "operator-" + secrets.Hash(s.operatorHash)[:8]
	}
	return s
}

// ResolveToken implements InternalAccountService.
func (s *InternalService) ResolveToken(ctx context.Context, request *lobbyv1.ResolveTokenRequest) (*lobbyv1.ResolveTokenResponse, error) {
	if err := identity.RequireService(ctx, identity.Gateway); err != nil {
		return nil, err
	}
	hash := secrets.Hash(request.GetToken())
	if subtle.ConstantTimeCompare([]byte(hash), []byte(s.operatorHash)) == 1 {
		return &lobbyv1.ResolveTokenResponse{Holder: s.operator()}, nil
	}
	holders, err := s.holders(ctx, "hash = $1", hash)
	switch {
	case err != nil:
		return nil, err
	case len(holders) == 0:
		return nil, refusal.BadToken()
	case holders[0].GetAccount().GetBanned():
		return nil, refusal.AccountBanned()
	}
	return &lobbyv1.ResolveTokenResponse{Holder: holders[0]}, nil
}

// CheckTokens implements InternalAccountService.
func (s *InternalService) CheckTokens(ctx context.Context, request *lobbyv1.CheckTokensRequest) (*lobbyv1.CheckTokensResponse, error) {
	if err := identity.RequireService(ctx, identity.Gateway); err != nil {
		return nil, err
	}
	if len(request.GetTokenIds()) > maxInternalIDs {
		return nil, refusal.TooManyValues("token_ids", maxInternalIDs)
	}
	holders, err := s.holders(ctx, "id "+sqldb.In(s.db, "$1"), sqldb.List(request.GetTokenIds()))
	holders = slices.DeleteFunc(holders, func(holder *lobbyv1.TokenHolder) bool { return holder.GetAccount().GetBanned() })
	if s.operatorTokenID != "" && slices.Contains(request.GetTokenIds(), s.operatorTokenID) {
		holders = append(holders, s.operator())
	}
	return &lobbyv1.CheckTokensResponse{Holders: holders}, err
}

// DescribeAccounts implements InternalAccountService.
func (s *InternalService) DescribeAccounts(ctx context.Context, request *lobbyv1.DescribeAccountsRequest) (*lobbyv1.DescribeAccountsResponse, error) {
	if err := identity.RequireService(ctx, identity.Scoring); err != nil {
		return nil, err
	}
	found, err := inOrder(ctx, s.db, request.GetIds(), maxInternalIDs)
	return &lobbyv1.DescribeAccountsResponse{Accounts: protos(found)}, err
}

// SearchAccounts implements InternalAccountService.
func (s *InternalService) SearchAccounts(ctx context.Context, request *lobbyv1.SearchAccountsRequest) (*lobbyv1.SearchAccountsResponse, error) {
	if err := identity.RequireService(ctx, identity.Scoring); err != nil {
		return nil, err
	}
	limit, err := paging.Size(request.GetLimit(), paging.StandardSize, paging.MaxSize)
	if err != nil {
		return nil, err
	}
	found, err := store.AccountsByPrefix(ctx, s.db, request.GetPrefix(), limit)
	return &lobbyv1.SearchAccountsResponse{Accounts: protos(found)}, err
}

func (s *InternalService) operator() *lobbyv1.TokenHolder {
	return &lobbyv1.TokenHolder{TokenId: s.operatorTokenID, Operator: true}
}

func (s *InternalService) holders(ctx context.Context, where string, arg any) ([]*lobbyv1.TokenHolder, error) {
	tokens, err := selectTokens(ctx, s.db, where, arg)
	if err != nil {
		return nil, err
	}
	accountIDs := make([]string, len(tokens))
	for i, token := range tokens {
		accountIDs[i] = token.AccountID
	}
	owners, err := store.Accounts(ctx, s.db, accountIDs)
	if err != nil {
		return nil, err
	}
	var holders []*lobbyv1.TokenHolder
	for _, token := range tokens {
		if owner, ok := owners[token.AccountID]; ok && !owner.Deleted {
			holders = append(holders, &lobbyv1.TokenHolder{TokenId: token.ID, Account: owner.Proto()})
		}
	}
	// People must still be able to sign in when the disk is full.
	if err := s.noteUse(ctx, tokens, owners); err != nil && ctx.Err() == nil {
		s.env.Log.WarnContext(ctx, "cannot note the use of tokens", "error", err)
	}
	return holders, nil
}

func (s *InternalService) noteUse(ctx context.Context, tokens []Token, owners map[string]Account) error {
	now := s.env.Now()
	var tokenIDs, accountIDs []string
	for _, token := range tokens {
		if now.Sub(token.Used) > s.usePrecision {
			tokenIDs = append(tokenIDs, token.ID)
			accountIDs = append(accountIDs, token.AccountID, owners[token.AccountID].AuthorID)
		}
	}
	if len(tokenIDs) == 0 {
		return nil
	}
	return s.db.TxReadCommitted(ctx, func(tx *sqldb.Tx) error {
		if _, err := tx.Exec(ctx, "UPDATE accounts SET used_at = $1 WHERE id "+sqldb.In(tx, "$2"), now.UnixMilli(), sqldb.List(accountIDs)); err != nil {
			return err
		}
		_, err := tx.Exec(ctx, "UPDATE tokens SET used_at = $1 WHERE id "+sqldb.In(tx, "$2"), now.UnixMilli(), sqldb.List(tokenIDs))
		return err
	})
}
