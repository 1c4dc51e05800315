// Package editions knows which editions tables may choose, and finds any match's edition by its hash.
// An edition is built in, a file of the operator's, a copy that the operator offers from the store, or a person's own.
package editions

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"slices"
	"strings"

	lru "github.com/hashicorp/golang-lru/v2"

	"github.com/otys-online/otys/internal/playname"
	rulesv1 "github.com/otys-online/otys/pkg/api/rules/v1"
	"github.com/otys-online/otys/pkg/otys"
	"github.com/otys-online/otys/services/rules/internal/store"
)

const maxCached = 128

// ErrNotFound means that no edition has that name or hash.
var ErrNotFound = errors.New("no such edition")

// Catalog has every edition that a table may choose, and every one that a match has used.
type Catalog struct {
	store  *store.Store
	folder *folder
	// stored caches editions that are known to be in the store.
	stored *lru.Cache[string, *otys.Edition]
}

// Entry is an edition that a table may choose.
type Entry struct {
	Edition *otys.Edition
	// Name is what the table calls it: the edition's own name, or a play name.
	Name   string
	Rating rulesv1.EditionRating
	// Own is set for a person's edition.
	Own bool
}

// Played returns the copy that a match keeps. A person's edition goes by its play name there, since a ban or a
// deletion could not take their own words out of records.
func (e Entry) Played() (*otys.Edition, error) {
	if !e.Own {
		return e.Edition, nil
	}
	components := e.Edition.Components
	components.Name = e.Name
	return otys.NewEdition(components)
}

// New returns a catalog that offers the files in a folder, which need not exist. A faulty file is logged at once.
func New(s *store.Store, dir string, log *slog.Logger) (*Catalog, error) {
	stored, err := lru.New[string, *otys.Edition](maxCached)
	c := &Catalog{store: s, folder: &folder{dir: dir, log: log}, stored: stored}
	c.folder.files()
	return c, err
}

// List returns what every table may choose now, the built-in edition first, and the files that are not offered.
func (c *Catalog) List(ctx context.Context) (offered []*rulesv1.EditionSummary, faulty []*rulesv1.FaultyEditionFile, _ error) {
	offers, err := c.store.Offers(ctx)
	if err != nil {
		return nil, nil, err
	}
	offered = []*rulesv1.EditionSummary{{Name: otys.DefaultEditionName, Hash: otys.DefaultEdition().Hash(), BuiltIn: true}}
	for _, offer := range offers.Stored {
		offered = append(offered, summaryOf(offer))
	}
	for _, f := range c.folder.files() {
		if f.edition != nil && indexOf(offers.Stored, f.edition.Name) >= 0 {
			f = f.refused(nameTaken(f.edition.Name))
		}
		if f.edition == nil {
			faulty = append(faulty, &rulesv1.FaultyEditionFile{Name: f.name, Problems: describe(f.problems)})
		} else {
			offered = append(offered, &rulesv1.EditionSummary{Name: f.edition.Name, Hash: f.edition.Hash()})
		}
	}
	chosen := slices.IndexFunc(offered, func(e *rulesv1.EditionSummary) bool { return e.Name == offers.Default })
	offered[max(chosen, 0)].IsDefault = true
	return offered, faulty, nil
}

// Named finds an edition by its name or its play name. The empty name is the built-in one's, or with orDefault the
// default edition's.
func (c *Catalog) Named(ctx context.Context, name string, orDefault bool) (Entry, error) {
	builtIn := Entry{Edition: otys.DefaultEdition(), Name: otys.DefaultEditionName}
	if name = tidy(name); name == builtIn.Name || name == "" && !orDefault {
		return builtIn, nil
	}
	offers, err := c.store.Offers(ctx)
	if err != nil {
		return Entry{}, err
	}
	wantsDefault := name == ""
	if wantsDefault {
		name = offers.Default
	}
	if i := indexOf(offers.Stored, name); i >= 0 {
		edition, err := c.WithHash(ctx, offers.Stored[i].Hash)
		return Entry{Edition: edition, Name: name, Rating: ratingOf(offers.Stored[i])}, err
	}
	if edition := c.folder.named(name); edition != nil {
		return Entry{Edition: edition, Name: name}, nil
	}
	if wantsDefault {
		return builtIn, nil
	}
	return c.ownVersion(ctx, name)
}

func (c *Catalog) ownVersion(ctx context.Context, name string) (Entry, error) {
	if !playname.Is(name) {
		return Entry{}, ErrNotFound
	}
	text, err := c.store.EditionVersion(ctx, name)
	if errors.Is(err, store.ErrNotFound) {
		return Entry{}, ErrNotFound
	} else if err != nil {
		return Entry{}, err
	}
	edition, err := parseStored(name, text)
	return Entry{Edition: edition, Name: name, Rating: rulesv1.EditionRating_EDITION_RATING_UNRATED, Own: true}, err
}

func tidy(name string) string { return strings.ToLower(strings.TrimSpace(name)) }

// Keep stores an edition for ever, so that its matches outlive its file or its owner's changes.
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
	if builtIn := otys.DefaultEdition(); hash == builtIn.Hash() {
		return builtIn, nil
	}
	if edition, ok := c.stored.Get(hash); ok {
		return edition, nil
	}
	text, err := c.store.Edition(ctx, hash)
	if errors.Is(err, store.ErrNotFound) {
		if edition := c.folder.find(func(e *otys.Edition) bool { return e.Hash() == hash }); edition != nil {
			return edition, nil
		}
		return nil, ErrNotFound
	}
	if err != nil {
		return nil, err
	}
	edition, err := parseStored(hash, text)
	if err == nil {
		c.stored.Add(hash, edition)
	}
	return edition, err
}

func parseStored(key string, text []byte) (*otys.Edition, error) {
	edition, err := otys.ParseEdition(text)
	if err != nil {
		return nil, fmt.Errorf("the stored edition %s is damaged: %w", key, err)
	}
	return edition, nil
}
