// Package views turns the views that rules sends into those that bots read.
package views

import (
	"context"
	"fmt"

	lru "github.com/hashicorp/golang-lru/v2"

	"github.com/otys-online/otys/internal/wire"
	rulesv1 "github.com/otys-online/otys/pkg/api/rules/v1"
	"github.com/otys-online/otys/pkg/otys"
)

const cachedEditions = 32

// Reader fetches the editions that views name, and remembers them.
type Reader struct {
	rules    rulesv1.EditionServiceClient
	editions *lru.Cache[string, *otys.Edition]
}

// NewReader returns a reader that asks rules for editions.
func NewReader(rules rulesv1.EditionServiceClient) *Reader {
	editions, _ := lru.New[string, *otys.Edition](cachedEditions) // It fails only for a size below 1.
	return &Reader{rules: rules, editions: editions}
}

// Read rebuilds a view.
func (r *Reader) Read(ctx context.Context, view *rulesv1.View) (*otys.View, error) {
	edition, err := r.edition(ctx, view.GetInfo().GetEditionHash())
	if err != nil {
		return nil, err
	}
	read, err := wire.View(edition, view.GetPosition())
	if err != nil {
		return nil, fmt.Errorf("read the position: %w", err)
	}
	return &read, nil
}

func (r *Reader) edition(ctx context.Context, hash string) (*otys.Edition, error) {
	if builtin := otys.DefaultEdition(); hash == builtin.Hash() {
		return builtin, nil
	}
	if edition, ok := r.editions.Get(hash); ok {
		return edition, nil
	}
	reply, err := r.rules.GetEdition(ctx, &rulesv1.GetEditionRequest{Hash: hash})
	if err != nil {
		return nil, fmt.Errorf("ask rules for edition %s: %w", hash, err)
	}
	edition, err := wire.ParseEdition(reply.GetEdition())
	if err != nil {
		return nil, fmt.Errorf("read edition %s: %w", hash, err)
	}
	r.editions.Add(hash, edition)
	return edition, nil
}

// Texts formats moves for the API.
func Texts(edition *otys.Edition, moves []otys.Move) []string {
	texts := make([]string, len(moves))
	for i, move := range moves {
		texts[i] = edition.FormatMove(move)
	}
	return texts
}
