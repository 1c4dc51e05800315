package bot

import (
	"context"
	"slices"
	"strings"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	rulesv1 "github.com/otys-online/otys/pkg/api/rules/v1"
	"github.com/otys-online/otys/pkg/client"
)

// slowPlayer thinks for a second.
type slowPlayer struct{ engine }

func (slowPlayer) Choose(context.Context, client.Turn) ([]string, error) {
	time.Sleep(time.Second)
	return nil, nil
}

func TestAnOpponentWithManyGamesDelaysOnlyThose(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		const copies = 2
		p, began := newPool(nil, copies, 0, nil), time.Now()
		for range copies {
			go func() { _, _ = p.serve(t.Context(), slowPlayer{}) }()
		}
		tables := append(slices.Repeat([]string{"ada", "ada house-easy", "house-hard ada ada"}, 33), "bo")
		waits := make([]time.Duration, len(tables))
		var asking sync.WaitGroup
		for i, table := range tables {
			info := &rulesv1.MatchInfo{}
			for id := range strings.FieldsSeq("kelp " + table) {
				info.Players = append(info.Players, &rulesv1.Player{AccountId: id})
			}
			asking.Go(func() {
				if _, err := p.choose(t.Context(), client.Turn{View: &rulesv1.View{Info: info}}, 1); err != nil {
					t.Error(err)
				}
				waits[i] = time.Since(began)
			})
			synctest.Wait()
		}
		asking.Wait()
		if bo, all := waits[len(waits)-1], slices.Max(waits); bo != 2*time.Second || all != 50*time.Second || len(p.lanes.open) > 0 {
			t.Errorf("bo was answered after %v and all after %v, with %d lanes left; want 2s, 50s and none", bo, all, len(p.lanes.open))
		}
	})
}
