package editions

import (
	"context"
	"slices"

	"github.com/otys-online/otys/internal/playname"
	rulesv1 "github.com/otys-online/otys/pkg/api/rules/v1"
	"github.com/otys-online/otys/pkg/otys"
	"github.com/otys-online/otys/services/internal/refusal"
	"github.com/otys-online/otys/services/rules/internal/store"
)

const maxStoredOffers = 20

func indexOf(offers []store.Offer, name string) int {
	return slices.IndexFunc(offers, func(o store.Offer) bool { return o.Name == name })
}

func ratingOf(offer store.Offer) rulesv1.EditionRating {
	if offer.Rated {
		return rulesv1.EditionRating_EDITION_RATING_RATED
	}
	return rulesv1.EditionRating_EDITION_RATING_UNRATED
}

func summaryOf(offer store.Offer) *rulesv1.EditionSummary {
	return &rulesv1.EditionSummary{Name: offer.Name, Hash: offer.Hash, Stored: true, Rating: ratingOf(offer)}
}

// isUnstored reports whether a name is that of the built-in edition or of a file.
func (c *Catalog) isUnstored(name string) bool {
	return name == otys.DefaultEditionName || c.folder.named(name) != nil
}

// Offer lets every table choose an edition by its name. One that it replaces passes on its settings.
func (c *Catalog) Offer(ctx context.Context, edition *otys.Edition, replace bool) (summary *rulesv1.EditionSummary, err error) {
	if err := c.Keep(ctx, edition); err != nil {
		return nil, err
	}
	reserved := c.isUnstored(edition.Name) || playname.Is(edition.Name)
	err = c.store.ChangeOffers(ctx, func(offers *store.Offers) error {
		i := indexOf(offers.Stored, edition.Name)
		switch {
		case i >= 0 && offers.Stored[i].Hash != edition.Hash() && !replace:
			return refusal.EditionNameTaken(edition.Name)
		case i >= 0:
			offers.Stored[i].Hash = edition.Hash()
		case reserved:
			return refusal.EditionNameReserved(edition.Name)
		case len(offers.Stored) >= maxStoredOffers:
			return refusal.TooManyEditions(maxStoredOffers)
		default:
			i, offers.Stored = len(offers.Stored), append(offers.Stored, store.Offer{Name: edition.Name, Hash: edition.Hash()})
			// A file of this name that was the default, and has gone, passes nothing on.
			forgetDefault(offers, edition.Name)
		}
		summary = summaryOf(offers.Stored[i])
		summary.IsDefault = offers.Default == edition.Name
		return nil
	})
	return summary, err
}

func forgetDefault(offers *store.Offers, name string) {
	if offers.Default == name {
		offers.Default = ""
	}
}

// ChangeOffer rates an offered edition, stops rating it, or makes it the default.
func (c *Catalog) ChangeOffer(ctx context.Context, name string, change rulesv1.OfferChange) error {
	if change == rulesv1.OfferChange_OFFER_CHANGE_UNSPECIFIED || rulesv1.OfferChange_name[int32(change)] == "" {
		return refusal.UnknownValue("change")
	}
	name = tidy(name)
	unstored := c.isUnstored(name)
	makeDefault, rated := change == rulesv1.OfferChange_OFFER_CHANGE_MAKE_DEFAULT, change != rulesv1.OfferChange_OFFER_CHANGE_UNRATE
	return c.store.ChangeOffers(ctx, func(offers *store.Offers) error {
		switch i := indexOf(offers.Stored, name); {
		case i >= 0 && !rated && offers.Default == name:
			return refusal.DefaultEditionIsRated()
		case i >= 0:
			offers.Stored[i].Rated = rated
		case !unstored:
			return refusal.EditionNotFound(name)
		case !makeDefault:
			return refusal.EditionNotStored(name)
		}
		if makeDefault {
			offers.Default = name
		}
		return nil
	})
}

// Withdraw ends the offer of a stored edition. If it was the default, the built-in one is again.
func (c *Catalog) Withdraw(ctx context.Context, name string) error {
	name = tidy(name)
	unstored := c.isUnstored(name)
	return c.store.ChangeOffers(ctx, func(offers *store.Offers) error {
		switch i := indexOf(offers.Stored, name); {
		case i >= 0:
			offers.Stored = slices.Delete(offers.Stored, i, i+1)
			forgetDefault(offers, name)
			return nil
		case unstored:
			return refusal.EditionNotStored(name)
		default:
			return refusal.EditionNotFound(name)
		}
	})
}
