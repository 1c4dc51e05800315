package main

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"net"
	"net/http"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"github.com/otys-online/otys/internal/load"
	"github.com/otys-online/otys/internal/load/browser"
	rulesv1 "github.com/otys-online/otys/pkg/api/rules/v1"
)

const (
	recoveryTime = 10 * time.Second
	// historyCalls is how many calls the one client of the part history makes at once.
	historyCalls = 250
)

// measureOverload has half of the server's capacity play, and then sends newcomers up to three times that capacity.
func measureOverload(s *scene) error {
	capacity := cmp.Or(s.capacity, s.column.capacity, s.size)
	if err := s.crowd.AddGames(max(capacity/4, 1)); err != nil {
		return err
	}
	before, err := s.play(s.window*2/3, "before")
	if err != nil {
		return err
	}
	// If that many do not fit in the limit on open files, fewer come, who play faster.
	onlookers, wanted := capacity/10, capacity*5/2
	players := min(wanted, s.mostBrowsers()-capacity/2-2*onlookers)
	if players < 2 {
		return fmt.Errorf("a capacity of %d leaves no open files for newcomers", capacity)
	}
	newcomers := s.newCrowd(browser.HumanPace * time.Duration(players) / time.Duration(wanted))
	defer newcomers.Close()
	newcomers.SetMoving(true)
	rushed := make(chan error, 1)
	go func() { rushed <- newcomers.Rush(players/2, onlookers, onlookers, s.crowd, s.window) }()
	s.profile("during", s.window*5/2)
	during, err := s.measure(s.window * 5 / 2)
	if err = cmp.Or(err, <-rushed, newcomers.Wait(0)); err != nil {
		return err
	}
	seated, turnedAway := 2*newcomers.Games(), newcomers.Report().Refusals
	newcomers.Close()
	s.note(float64(capacity/2), "overload: players before it")
	s.note(float64(players+2*onlookers), "overload: newcomers")
	s.note(float64(seated), "overload: newcomers who got to play")
	s.note(float64(turnedAway), "overload: refusals of newcomers")
	s.note(100*during.loadCPU.Seconds()/during.Seconds, "overload: the load's own %% of its core")
	s.noteStretch("overload, before", before)
	s.noteStretch("overload, during", during)
	if err := s.crowd.Wait(recoveryTime); err != nil {
		return err
	}
	after, err := s.measure(s.window * 2 / 3)
	if err == nil {
		s.noteStretch("overload, ten seconds after", after)
	}
	return err
}

func (s *scene) noteStretch(name string, t stretch) {
	s.note(100*float64(t.Turns)/t.TurnsDue, "%s: %% of the players' turns played", name)
	s.note(t.Seen.P99, "%s: 99%% of their moves seen within, ms", name)
	s.note(float64(t.Refusals+t.Reconnections), "%s: their refusals and reconnections", name)
	s.note(100*t.serverShare(), "%s: %% of the core", name)
	s.note(t.megabytes, "%s: MB", name)
}

// measureHistory has one client with no token ask for many long histories at once, while a few people play.
// The server has its usual limits, so those people are few and quick.
func measureHistory(s *scene) error {
	matchID, err := s.playLongMatch()
	if err != nil {
		return err
	}
	s.crowd.Close()
	s.crowd = s.newCrowd(2 * time.Second)
	if err := s.crowd.AddGames(10); err != nil {
		return err
	}
	before, err := s.play(s.window/3, "before")
	if err != nil {
		return err
	}
	calls := historyCalls * s.size / 1000
	var answered atomic.Int64
	s.profile("", s.window/2)
	t, err := s.event(func() error {
		answered.Store(askHistories(s.ctx, s.server.url, matchID, calls))
		return nil
	}, 0, before.serverShare())
	if err != nil {
		return err
	}
	peak, err := s.server.peakMegabytes()
	name := fmt.Sprintf("%d GetHistory with positions at once", calls)
	s.note(float64(answered.Load()), "%s: answered", name)
	s.note(t.Seconds, "%s: until the server is at rest, s", name)
	s.note(peak, "%s: the server's peak, MB", name)
	s.note(max(before.Seen.Max, before.Answer.Max), "%s: the players' longest wait before, ms", name)
	s.note(max(t.Seen.Max, t.Answer.Max), "%s: their longest wait meanwhile, ms", name)
	return err
}

// playLongMatch plays a match of four to its end, or until its history fills a page.
func (s *scene) playLongMatch() (matchID string, err error) {
	const longestPage = 500
	players, err := load.Gather(s.ctx, dialer(s.server.url), load.Size{Tables: 1, Players: 4})
	if err != nil {
		return "", err
	}
	defer players.Close()
	listed, err := s.api.Matches.ListMatches(s.ctx, &rulesv1.ListMatchesRequest{})
	if err != nil || len(listed.GetMatches()) == 0 {
		return "", fmt.Errorf("find the long match: %w", err)
	}
	for moves := 0; moves < longestPage && players.Games() == 0 && err == nil; moves++ {
		_, _, err = players.Tables[0].Move(s.ctx)
	}
	return listed.GetMatches()[0].GetInfo().GetMatchId(), err
}

// askHistories counts the calls that were answered in full. They come from another loopback address than the players.
func askHistories(ctx context.Context, url, matchID string, calls int) int64 {
	dialer := net.Dialer{LocalAddr: &net.TCPAddr{IP: net.IPv4(127, 0, 0, 2)}}
	caller := http.Client{Transport: &http.Transport{DialContext: dialer.DialContext, DisableCompression: true}}
	defer caller.CloseIdleConnections()
	body := fmt.Sprintf(`{"matchId":%q,"pageSize":1000,"withPositions":true}`, matchID)
	var answered atomic.Int64
	var calling sync.WaitGroup
	for range calls {
		calling.Go(func() {
			request, err := http.NewRequestWithContext(ctx, http.MethodPost, url+rulesv1.MatchService_GetHistory_FullMethodName, strings.NewReader(body))
			if err != nil {
				return
			}
			request.Header.Set("Content-Type", "application/json")
			response, err := caller.Do(request)
			if err != nil {
				return
			}
			defer response.Body.Close()
			if _, err := io.Copy(io.Discard, response.Body); err == nil && response.StatusCode == http.StatusOK {
				answered.Add(1)
			}
		})
	}
	calling.Wait()
	return answered.Load()
}
