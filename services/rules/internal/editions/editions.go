// Package editions knows which editions tables may choose, and finds any match's edition by its hash.
package editions

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"slices"
	"strings"

	lru "github.com/hashicorp/golang-lru/v2"

	"github.com/otys-online/otys/pkg/otys"
	"github.com/otys-online/otys/services/rules/internal/store"
)

const maxCached = 128

// ErrNotFound means that no edition has that name or hash.
var ErrNotFound = errors.New("no such edition")

// Catalog has the built-in edition, the operator's, and every one that a match has used.
type Catalog struct {
	store  *store.Store
	folder *folder
	// stored caches editions that are known to be in the store.
	stored *lru.Cache[string, *otys.Edition]
}

// New returns a catalog that offers the files in a folder, which need not exist.
func New(s *store.Store, dir string, log *slog.Logger) (*Catalog, error) {
	stored, err := lru.New[string, *otys.Edition](maxCached)
	return &Catalog{store: s, folder: &folder{dir: dir, log: log}, stored: stored}, err
}

// Offered lists the editions that a table may choose now, the built-in one first.
func (c *Catalog) Offered() []*otys.Edition {
	return append([]*otys.Edition{otys.DefaultEdition()}, c.folder.editions()...)
}

// Named finds an offered edition. The empty name is the built-in one's.
func (c *Catalog) Named(name string) (*otys.Edition, error) {
	if name = strings.ToLower(strings.TrimSpace(name)); name == "" || name == otys.DefaultEditionName {
		return otys.DefaultEdition(), nil
	}
	return c.findOffered(func(e *otys.Edition) bool { return e.Name == name })
}

func (c *Catalog) findOffered(wanted func(*otys.Edition) bool) (*otys.Edition, error) {
	offered := c.Offered()
	if i := slices.IndexFunc(offered, wanted); i >= 0 {
		return offered[i], nil
	}
	return nil, ErrNotFound
}

// Keep stores an edition for ever, so that its matches outlive its file.
func (c *Catalog) Keep(ctx context.Context, edition *otys.Edition) error {
	if c.stored.Contains(edition.Hash()) {
		return nil
	}
	if err := c.store.KeepEdition(ctx, edition.Hash(), edition.CanonicalJSON()); err != nil {
		return err
	}
	c.stored.Add(edition.Hash(), edition)
	return nil
}

// WithHash finds an edition that was kept or is offered.
func (c *Catalog) WithHash(ctx context.Context, hash string) (*otys.Edition, error) {
	if edition, ok := c.stored.Get(hash); ok {
		return edition, nil
	}
	text, err := c.store.Edition(ctx, hash)
	if errors.Is(err, store.ErrNotFound) {
		return c.findOffered(func(e *otys.Edition) bool { return e.Hash() == hash })
	}
	if err != nil {
		return nil, err
	}
	edition := otys.DefaultEdition()
	if hash != edition.Hash() {
		if edition, err = otys.ParseEdition(text); err != nil {
			return nil, fmt.Errorf("the stored edition %s is damaged: %w", hash, err)
		}
	}
	c.stored.Add(hash, edition)
	return edition, nil
}
