package store

import (
	"cmp"
	"context"
	"maps"
	"slices"
	"strings"
	"unicode"

	"github.com/otys-online/otys/internal/housebot"
	"github.com/otys-online/otys/services/internal/ids"
	"github.com/otys-online/otys/services/internal/refusal"
	"github.com/otys-online/otys/services/internal/sqldb"
	"github.com/otys-online/otys/services/lobby/internal/domain/account"
	"github.com/otys-online/otys/services/lobby/internal/domain/names"
)

// The kinds of row in name_terms.
const (
	skeletonTerm int64 = iota
	wholeNameTerm
	namePartTerm
)

const (
	// accountIDPrefix says that what follows is an id, where a name could also stand.
	accountIDPrefix = "id:"
	// maxTermsScanned bounds each index range that a search reads. A range starts with the exact matches.
	maxTermsScanned = 400
)

// FindAccount returns an account by its name, its id, or "id:" and its id. A look-alike of a name finds nothing, so
// that a slip cannot hit a bystander. It refuses text that is one account's id and another's name, as an old name can be.
func FindAccount(ctx context.Context, q sqldb.Querier, idOrName string) (account.Account, error) {
	a, found, err := LookUpAccount(ctx, q, idOrName)
	if err == nil && !found {
		err = refusal.AccountNotFound(idOrName)
	}
	return a, err
}

// LookUpAccount is FindAccount without the refusal for an unknown account.
func LookUpAccount(ctx context.Context, q sqldb.Querier, idOrName string) (account.Account, bool, error) {
	id, explicit := strings.CutPrefix(ids.Tidy(idOrName), accountIDPrefix)
	withID, isID, err := AccountByID(ctx, q, id)
	if err != nil || isID && (explicit || withID.IsHouseBot()) {
		return withID, isID, err
	}
	named, isName, err := accountByName(ctx, q, idOrName)
	switch {
	case err != nil:
		return account.Account{}, false, err
	case !isName:
		return withID, isID, nil
	case isID && withID.ID != named.ID && !withID.Deleted:
		return account.Account{}, false, refusal.AmbiguousAccount(id, named.ID, withID.ID, withID.Name)
	}
	return named, true, nil
}

// AccountNamedLike returns the account with a name, or else the only one whose name looks like it.
func AccountNamedLike(ctx context.Context, q sqldb.Querier, name string) (account.Account, bool, error) {
	if a, found, err := accountByName(ctx, q, name); found || err != nil {
		return a, found, err
	}
	return onlyAccount(lookAlikes(ctx, q, names.Skeletons(name), ""))
}

// accountByName prefers a stored account to a house bot, since a stored account may have a house bot's name.
func accountByName(ctx context.Context, q sqldb.Querier, name string) (account.Account, bool, error) {
	key := names.Key(name)
	found, err := selectAccounts(ctx, q, "a.name_key = $1", key)
	if bot, ok := housebot.ByName(key); ok && err == nil && len(found) == 0 {
		return account.OfHouseBot(bot), true, nil
	}
	return onlyAccount(found, during(err, "find an account by name"))
}

// lookAlikes returns at most two accounts, other than one, whose names have one of the skeletons.
func lookAlikes(ctx context.Context, q sqldb.Querier, skeletons []string, exceptID string) ([]account.Account, error) {
	found, err := selectAccounts(ctx, q,
		"a.id IN (SELECT account_id FROM name_terms WHERE kind = $1 AND term "+sqldb.In(q, "$2")+" AND account_id <> $3) LIMIT 2",
		skeletonTerm, sqldb.List(skeletons), exceptID)
	return found, during(err, "find look-alike names")
}

// NameIsFree reports whether an account may take a name: it must not look like another account's name, or be an id.
func NameIsFree(ctx context.Context, q sqldb.Querier, name string, taker account.Account) (bool, error) {
	skeletons := names.Skeletons(name)
	if names.Key(name) == names.Key(taker.Name) {
		// An old name may have a look-alike already. Its holder can still change its letter case.
		held := names.Skeletons(taker.Name)
		skeletons = slices.DeleteFunc(skeletons, func(skeleton string) bool { return slices.Contains(held, skeleton) })
	}
	if alike, err := lookAlikes(ctx, q, skeletons, taker.ID); err != nil || len(alike) > 0 {
		return false, err
	}
	var possibleIDs []string
	for _, text := range append(skeletons, names.Key(name)) {
		text = strings.TrimPrefix(text, accountIDPrefix)
		possibleIDs = append(possibleIDs, text, strings.ReplaceAll(text, "rn", "m")) // A skeleton has "rn" for "m".
	}
	withID, err := Accounts(ctx, q, possibleIDs)
	return len(withID) == 0, err
}

// SearchAccounts returns at most limit active accounts whose names match a search, the best match first.
func SearchAccounts(ctx context.Context, q sqldb.Querier, text string, limit int) ([]account.Account, error) {
	return searchAccounts(ctx, q, text, limit, account.Account.Active)
}

// SearchAllAccounts is SearchAccounts with the banned ones.
func SearchAllAccounts(ctx context.Context, q sqldb.Querier, text string, limit int) ([]account.Account, error) {
	return searchAccounts(ctx, q, text, limit, func(a account.Account) bool { return !a.Deleted })
}

func searchAccounts(ctx context.Context, q sqldb.Querier, text string, limit int, wanted func(account.Account) bool) ([]account.Account, error) {
	query := names.ParseQuery(text)
	candidates, err := searchCandidates(ctx, q, query)
	if err != nil {
		return nil, during(err, "search accounts")
	}
	ranks := map[account.Account]names.Rank{}
	for _, a := range candidates {
		if _, seen := ranks[a]; !seen && wanted(a) {
			ranks[a] = query.Rank(a.Name)
		}
	}
	for _, bot := range housebot.All() {
		best := names.NoMatch
		for _, name := range bot.Names() {
			best = min(best, query.Rank(name))
		}
		ranks[account.OfHouseBot(bot)] = best
	}
	maps.DeleteFunc(ranks, func(_ account.Account, rank names.Rank) bool { return rank == names.NoMatch })
	found := slices.SortedFunc(maps.Keys(ranks), func(a, b account.Account) int {
		return cmp.Or(cmp.Compare(ranks[a], ranks[b]), cmp.Compare(len(a.Name), len(b.Name)), cmp.Compare(a.Name, b.Name))
	})
	return found[:min(limit, len(found))], nil
}

func searchCandidates(ctx context.Context, q sqldb.Querier, query names.Query) ([]account.Account, error) {
	candidates, err := selectAccounts(ctx, q, "a.name_key = $1", query.Key)
	if err != nil {
		return nil, err
	}
	for i, prefix := range query.Prefixes() {
		for _, kind := range []int64{namePartTerm, wholeNameTerm} {
			if kind == wholeNameTerm && i > 0 {
				continue // Only the whole query can match a name from its start.
			}
			found, err := selectAccounts(ctx, q,
				"a.id IN (SELECT account_id FROM name_terms WHERE kind = $1 AND term >= $2 AND term < $3 ORDER BY term, account_id LIMIT $4)",
				kind, prefix, prefix+string(unicode.MaxRune), maxTermsScanned)
			if err != nil {
				return nil, err
			}
			candidates = append(candidates, found...)
		}
	}
	return candidates, nil
}

func indexName(ctx context.Context, tx *sqldb.Tx, accountID, name string) error {
	return during(tx.Insert(ctx, "name_terms (kind, term, account_id)", nameTerms(accountID, name), ""), "index the name of account %s", accountID)
}

func unindexName(ctx context.Context, tx *sqldb.Tx, accountID string) error {
	_, err := tx.Exec(ctx, "DELETE FROM name_terms WHERE account_id = $1", accountID)
	return during(err, "remove the name of account %s from the index", accountID)
}

// nameTerms returns a name's rows in name_terms.
func nameTerms(accountID, name string) [][]any {
	whole, parts := names.Terms(name)
	rows := [][]any{{wholeNameTerm, whole, accountID}}
	for _, part := range parts {
		rows = append(rows, []any{namePartTerm, part, accountID})
	}
	for _, skeleton := range names.Skeletons(name) {
		rows = append(rows, []any{skeletonTerm, skeleton, accountID})
	}
	return rows
}
