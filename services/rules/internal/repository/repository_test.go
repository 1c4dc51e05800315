package repository_test

import (
	"context"
	"log/slog"
	"slices"
	"testing"

	rulesv1 "github.com/otys-online/otys/pkg/api/rules/v1"
	"github.com/otys-online/otys/pkg/otys"
	"github.com/otys-online/otys/services/internal/clock"
	"github.com/otys-online/otys/services/internal/outbox"
	"github.com/otys-online/otys/services/internal/platform"
	"github.com/otys-online/otys/services/internal/sqldb/sqltest"
	"github.com/otys-online/otys/services/rules/internal/domain/match"
	"github.com/otys-online/otys/services/rules/internal/editions"
	"github.com/otys-online/otys/services/rules/internal/repository"
	"github.com/otys-online/otys/services/rules/internal/store"
)

func TestAMoveIsAnnouncedAlthoughItsCallerGivesUp(t *testing.T) {
	db := sqltest.New(t).Open(t, platform.StoreMigrations(store.Migrations)...)
	matches := store.New(db, outbox.New(db, nil))
	go matches.Commit(t.Context())
	catalog, err := editions.New(matches, "", slog.Default())
	if err != nil {
		t.Fatal(err)
	}
	var announced []int32
	r, err := repository.New(matches, catalog, clock.System{}, func(m *match.Match) { announced = append(announced, m.Version()) })
	if err != nil {
		t.Fatal(err)
	}
	info := &rulesv1.MatchInfo{MatchId: "m", Players: []*rulesv1.Player{{AccountId: "solo"}, {AccountId: "solo"}}}
	if _, err := r.Create(t.Context(), info, otys.DefaultEdition()); err != nil {
		t.Fatal(err)
	}

	ctx, giveUp := context.WithCancel(t.Context())
	_, err = r.Play(ctx, "m", match.Play{ActorID: "solo"}, []string{"key 1"}, func(*match.Header) error {
		giveUp()
		return nil
	})
	if err != nil || !slices.Equal(announced, []int32{0, 1}) {
		t.Errorf("the versions %v were announced: %v", announced, err)
	}
}
