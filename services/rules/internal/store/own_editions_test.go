package store_test

import (
	"errors"
	"fmt"
	"testing"
	"time"

	rulesv1 "github.com/otys-online/otys/pkg/api/rules/v1"
	"github.com/otys-online/otys/services/rules/internal/store"
)

func TestOnlyTheSharedAndTheLastChosenVersionsStay(t *testing.T) {
	f := newFixture(t)
	const shared, last = 0, store.KeptVersions + 3
	for version := range last + 1 {
		own := &rulesv1.OwnEdition{Id: "box", PlayName: fmt.Sprint(version), SharedPlayName: fmt.Sprint(shared)}
		_, err := f.PutOwnEdition(t.Context(), "ann", func([]*store.OwnEdition) (*store.OwnEdition, error) {
			return &store.OwnEdition{OwnEdition: own, OwnerID: "ann", PlayJSON: []byte("{}")}, nil
		})
		f.check(err)
		f.check(f.ChooseEditionVersion(t.Context(), own.PlayName, at(time.Duration(version)*time.Second).Time))
	}
	var gone []int
	for version := range last + 1 {
		if _, err := f.EditionVersion(t.Context(), fmt.Sprint(version)); errors.Is(err, store.ErrNotFound) {
			gone = append(gone, version)
		}
	}
	f.want(gone, nil)("[1 2]")
}
