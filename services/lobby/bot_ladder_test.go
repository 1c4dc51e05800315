package lobby_test

import (
	"fmt"
	"testing"
	"time"

	lobbyv1 "github.com/otys-online/otys/pkg/api/lobby/v1"
	rulesv1 "github.com/otys-online/otys/pkg/api/rules/v1"
)

// climb puts a new bot that never moves on the rated ladder, in slow games so that none runs out of time.
func (s site) climb(author player, name string, capacity int32, players ...int32) player {
	bot := s.bot(author, name)
	s.connect(bot, capacity)
	s.queue(bot, &lobbyv1.JoinQueueRequest{Players: players, Pace: lobbyv1.Pace_PACE_SLOW, Rated: true, Repeat: true})
	return bot
}

// wantGames checks the running games of a bot against remote bots and against house bots.
func (s site) wantGames(bot player, when string, remote, house int) {
	s.t.Helper()
	listed := must(s.Matches.ListMatches(bot.Ctx, &rulesv1.ListMatchesRequest{AccountId: bot.ID, Filter: rulesv1.MatchFilter_MATCH_FILTER_IN_PROGRESS}))
	seats := map[rulesv1.AccountKind]int{}
	for _, match := range listed.GetMatches() {
		for _, owner := range match.GetInfo().GetPlayers() {
			if owner.GetAccountId() != bot.ID {
				seats[owner.GetKind()]++
			}
		}
	}
	equal(s.t, bot.Name+"'s remote and house opponents "+when,
		fmt.Sprint(seats[rulesv1.AccountKind_ACCOUNT_KIND_BOT], seats[rulesv1.AccountKind_ACCOUNT_KIND_HOUSE_BOT]), fmt.Sprint(remote, house))
}

// passAMinute goes in small steps, since a jump would look like an absence.
func (s site) passAMinute() {
	for range 5 {
		s.Clock.Advance(15 * time.Second)
	}
}

func TestTheLadderFillsABotAtOnceAndKeepsItFull(t *testing.T) {
	s := start(t)
	kelp := s.climb(s.Guest("ada"), "kelp", 4, 2)
	s.climb(s.Guest("bo"), "reef", 16, 2)
	s.Clock.Tick()
	s.wantGames(kelp, "with one author's share taken", 2, 0)
	s.climb(s.Guest("cy"), "wrack", 16, 2)
	s.Clock.Tick()
	s.wantGames(kelp, "with two others", 4, 0)

	s.Clock.Advance(time.Second)
	ended := s.ticket(kelp).GetMatchId()
	s.resign(kelp, ended)
	s.nextMatch(kelp, ended)
	s.wantGames(kelp, "just after a game", 4, 0)
}

func TestTheRatedLadderKeepsAnAuthorsBotsApart(t *testing.T) {
	s := start(t)
	ada := s.Guest("ada")
	kelp := s.climb(ada, "kelp", 4, 2)
	s.climb(ada, "reef", 4, 2)
	s.Clock.Advance(15 * time.Second)
	s.wantGames(kelp, "at first", 0, 0)
	s.passAMinute()
	s.wantGames(kelp, "after a minute", 0, 3)
	equal(t, "a challenge for the last place", s.create(s.Guest("bo"), against(kelp)).GetState(), playing)
}

func TestTheLadderFollowsTheServersRatingsAndABotsTerms(t *testing.T) {
	s := start(t)
	s.Config.Scoring.RateOwnBots, s.Config.Scoring.SeasonMonths = true, 3
	s.Restart()
	ada := s.Guest("ada")
	choosy := s.bot(ada, "choosy")
	must(s.Bots.SetBotTerms(choosy.Ctx, &lobbyv1.SetBotTermsRequest{Terms: &lobbyv1.BotTerms{UnratedOnly: true}}))
	s.connect(choosy, 2)
	s.queue(choosy, &lobbyv1.JoinQueueRequest{Pace: lobbyv1.Pace_PACE_SLOW, Rated: true, Repeat: true})
	kelp := s.climb(ada, "kelp", 2, 2)
	s.climb(ada, "reef", 2, 2)
	s.Clock.Tick()
	s.wantGames(kelp, "where an author's bots are rated", 2, 0)
	s.wantGames(choosy, "against its terms", 0, 0)

	s.Config.Scoring.RatedEditions = []string{"another"}
	s.Restart()
	wrack := s.climb(s.Guest("bo"), "wrack", 2, 2)
	s.climb(s.Guest("cy"), "dulse", 2, 2)
	s.passAMinute()
	s.wantGames(wrack, "where the edition is not rated", 0, 0)
}
