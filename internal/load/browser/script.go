package browser

import (
	"context"
	"fmt"
	"slices"
	"strings"
)

// Script is what some people did in real browsers. They opened their pages, every timer of those went off once, the
// first two played some turns of their match, and the first resigned.
type Script struct {
	Visits []Visit
	Moves  []string
}

// Visit is a person at a path of the page: /, /leaderboards or /match/ID.
type Visit struct{ AccountID, Token, Path string }

// Imitate does what a script says, and returns a report for each visit.
func Imitate(ctx context.Context, config Config, script Script) ([]Report, error) {
	if len(script.Visits) < 2 {
		return nil, fmt.Errorf("a script starts with the visits of two players")
	}
	c := New(ctx, config)
	defer c.Close()
	c.scripted = true
	tabs := make([]*tab, len(script.Visits))
	for i, visit := range script.Visits {
		tabs[i] = c.openTab(person{visit.AccountID, visit.Token}, newMeter())
	}
	g := c.newGame(tabs[:2]...)
	g.choose = func(number int, _ []string) string { return script.Moves[min(number, len(script.Moves)-1)] }
	g.show(strings.TrimPrefix(script.Visits[0].Path, "/match/"))
	for i, visit := range script.Visits[2:] {
		switch t := tabs[i+2]; visit.Path {
		case script.Visits[0].Path:
			g.addSpectator(t)
		case "/":
			config.Page.home(t.navigate())
		case "/leaderboards":
			config.Page.leaderboards(t.navigate())
		default:
			config.Page.match(t.navigate(), strings.TrimPrefix(visit.Path, "/match/"), func(view) {})
		}
	}
	// settle waits until every page of the match has a version, and has loaded what that asks for.
	settle := func(version int32) error {
		err := g.await(c.life, func() bool {
			return !slices.ContainsFunc(g.audience(), func(s *seat) bool { return s.view.MatchID == "" || s.view.Version < version })
		})
		for _, t := range tabs {
			if err == nil {
				err = t.loaded(c.life)
			}
		}
		return err
	}
	if err := settle(0); err != nil {
		return nil, err
	}
	for _, t := range tabs {
		for _, s := range t.screens() {
			for _, refresh := range s.refreshes {
				refresh()
			}
		}
	}
	for version := int32(0); ; version++ {
		if err := settle(version); err != nil {
			return nil, err
		}
		mover, base, err := g.awaitMover(c.life)
		if mover == nil {
			return nil, fmt.Errorf("the match ended before the script: %w", err)
		}
		if int(base.Seq) >= len(script.Moves) {
			if _, _, err = config.Page.stage(mover.screen, base, nil); err == nil {
				err = g.resign(c.life)
			}
			if err == nil {
				err = settle(version + 1)
			}
			reports := make([]Report, len(tabs))
			for i, t := range tabs {
				reports[i] = t.meter.report()
			}
			return reports, err
		}
		if _, err := g.playMoves(c.life, mover, base, 0); err != nil {
			return nil, err
		}
	}
}
