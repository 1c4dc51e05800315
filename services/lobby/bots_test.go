package lobby_test

import (
	"context"
	"fmt"
	"strings"
	"testing"
	"time"

	"google.golang.org/grpc"
	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/status"

	"github.com/otys-online/otys/internal/testkit/servertest"
	lobbyv1 "github.com/otys-online/otys/pkg/api/lobby/v1"
	rulesv1 "github.com/otys-online/otys/pkg/api/rules/v1"
)

func against(bot player) *lobbyv1.CreateTableRequest {
	return &lobbyv1.CreateTableRequest{Players: 2, Bots: []string{bot.Name}}
}

func TestRevokingABotsTokenEndsOnlyThatTokensStreams(t *testing.T) {
	s := start(t)
	ada := s.Guest("ada")
	bot := s.bot(ada, "kelp")
	spare := must(s.Bots.CreateBotToken(ada.Ctx, &lobbyv1.CreateBotTokenRequest{BotId: bot.ID, Label: "laptop"}))
	stream := must(s.Matches.WatchTurns(s.as(spare.GetBotToken()), &rulesv1.WatchTurnsRequest{}))
	must(stream.Header())
	own := must(s.Bots.ListMyBots(ada.Ctx, &lobbyv1.ListMyBotsRequest{})).GetBots()[0]
	equal(t, "the tokens, and whether it is connected", fmt.Sprint(len(own.GetTokens()), own.GetConnected()), "2 true")

	revoke := &lobbyv1.RevokeBotTokenRequest{BotId: bot.ID, TokenId: spare.GetTokenId()}
	must(s.Bots.RevokeBotToken(ada.Ctx, revoke))
	_, err := drain(stream)
	equal(t, "the stream's end", status.Code(err), codes.Unauthenticated)
	s.refused("TOKEN_NOT_FOUND")(s.Bots.RevokeBotToken(ada.Ctx, revoke))
	equal(t, "the other token's account", must(s.session(bot.Ctx)).GetAccount().GetAuthorId(), ada.ID)

	must(s.Bots.DeleteBot(ada.Ctx, &lobbyv1.DeleteBotRequest{BotId: bot.ID}))
	s.refused("BAD_TOKEN")(s.session(bot.Ctx))
	s.refused("ACCOUNT_NOT_FOUND")(s.Bots.CreateBotToken(ada.Ctx, &lobbyv1.CreateBotTokenRequest{BotId: bot.ID}))
}

func TestBotsAndTheirTokensAreBounded(t *testing.T) {
	s := start(t)
	ada := s.Guest("ada")
	outcomes := race(21, func(i int) error {
		_, err := s.Bots.CreateBot(ada.Ctx, &lobbyv1.CreateBotRequest{Name: fmt.Sprint("kelp", i)})
		return err
	})
	equal(t, "the outcomes for bots", fmt.Sprint(outcomes), "map[:20 TOO_MANY_BOTS:1]")
	botID := must(s.Bots.ListMyBots(ada.Ctx, &lobbyv1.ListMyBotsRequest{})).GetBots()[0].GetAccount().GetId()
	outcomes = race(10, func(int) error {
		_, err := s.Bots.CreateBotToken(ada.Ctx, &lobbyv1.CreateBotTokenRequest{BotId: botID})
		return err
	})
	equal(t, "the outcomes for tokens", fmt.Sprint(outcomes), "map[:9 TOO_MANY_BOT_TOKENS:1]")
}

func TestAConnectedBotIsListedAndSeatedUpToItsCapacity(t *testing.T) {
	s := start(t)
	ada, bo, racers := s.Guest("ada"), s.Guest("bo"), s.guests(10)
	bot := s.bot(ada, "kelp")
	if house := s.listed(player{ID: "house-hard"}); len(house.GetRatings()) != 3 || s.listed(bot) != nil {
		t.Errorf("before it connects, the list has the house bot %v and the bot %v", house, s.listed(bot))
	}
	disconnect := s.connect(bot, 2)

	tables := make([]*lobbyv1.Table, 10)
	outcomes := race(len(tables), func(i int) error {
		reply, err := s.Tables.CreateTable(racers[i].Ctx, against(bot))
		tables[i] = reply.GetTable()
		return err
	})
	equal(t, "the outcomes", fmt.Sprint(outcomes), "map[:2 BOT_BUSY:8]")
	listed := s.listed(bot)
	equal(t, "the listing", fmt.Sprintln(listed.GetAuthor().GetName(), listed.GetCapacity(), listed.GetPlaying(), listed.GetAsks()), "ada 2 2 false\n")

	for i, table := range tables {
		if table != nil {
			s.resign(racers[i], table.GetMatchId())
		}
	}
	equal(t, "a table once the bot has room", s.create(bo, against(bot)).GetState(), playing)
	disconnect()
	s.refused("BOT_OFFLINE")(s.Tables.CreateTable(bo.Ctx, against(bot)))
}

func TestABotAtAnOpenTableIsNotReservedAndIsCheckedWhenItFills(t *testing.T) {
	s := start(t)
	ada, bo := s.Guest("ada"), s.Guest("bo")
	bot := s.bot(ada, "kelp")
	disconnect := s.connect(bot, 1)
	forThree := &lobbyv1.CreateTableRequest{Players: 3, Bots: []string{"kelp"}}
	first, second, third := s.create(ada, forThree), s.create(ada, forThree), s.create(ada, forThree)
	outcome := func(table *lobbyv1.Table) string {
		return fmt.Sprint(seating(table), " ", table.GetState(), " ", table.GetSeats()[1].GetDeclineReason())
	}

	equal(t, "the first to fill", must(s.join(bo, first)).GetTable().GetState(), playing)
	equal(t, "the second", outcome(must(s.join(bo, second)).GetTable()), "ada kelp! bo TABLE_STATE_OPEN DECLINE_REASON_BUSY")
	disconnect()
	filled := must(s.Tables.FillTable(ada.Ctx, &lobbyv1.FillTableRequest{TableId: third.GetId(), Bots: []string{"easy"}}))
	equal(t, "the third", outcome(filled.GetTable()), "ada kelp! easy TABLE_STATE_OPEN DECLINE_REASON_NO_ANSWER")
}

func TestAnAbandonedMatchDoesNotKeepABotBusy(t *testing.T) {
	s := start(t)
	ada := s.Guest("ada")
	bot := s.bot(ada, "kelp")
	s.connect(bot, 1)
	bo := s.Guest("bo")
	unplayed := s.create(ada, against(bot)).GetMatchId()
	s.playTurns(bot, unplayed)
	s.Clock.Advance(2 * time.Minute)
	s.refused("BOT_BUSY")(s.Tables.CreateTable(bo.Ctx, against(bot)))
	s.Clock.Advance(time.Minute)
	equal(t, "the end of a game in which the opponent never moved", s.match(unplayed).GetResult().GetEnding(), rulesv1.Ending_ENDING_ABORTED)
	equal(t, "the bot's games", s.listed(bot).GetPlaying(), 0)

	left := s.create(bo, against(bot)).GetMatchId()
	for _, p := range []player{bot, bo, bot} {
		s.playTurns(p, left)
	}
	s.Clock.Advance(59 * time.Minute)
	s.refused("BOT_BUSY")(s.Tables.CreateTable(ada.Ctx, against(bot)))
	s.Clock.Advance(time.Minute)
	view := s.match(left)
	for i, owner := range view.GetInfo().GetPlayers() {
		equal(t, "whether "+owner.GetAccountId()+" has left", view.GetSeats()[i].GetLeft(), owner.GetAccountId() == bo.ID)
	}
	equal(t, "the next table", s.create(ada, against(bot)).GetState(), playing)
	s.refused("BOT_BUSY")(s.Tables.CreateTable(ada.Ctx, against(bot)))
}

func TestABotThatListensIsAsked(t *testing.T) {
	s := start(t)
	ada := s.Guest("ada")
	bot := s.bot(ada, "kelp")
	s.connect(bot, 5)
	listening, stopListening := context.WithCancel(bot.Ctx)
	defer stopListening()
	until(t, must(s.Challenges.WatchChallenges(listening, &lobbyv1.WatchChallengesRequest{})), challenges(0))

	accepted, declined, ignored := s.create(ada, against(bot)), s.create(ada, against(bot)), s.create(ada, against(bot))
	equal(t, "the seats", seating(accepted), "ada kelp?")
	equal(t, "the accepted table", must(s.join(bot, accepted)).GetTable().GetState(), playing)
	must(s.decline(bot, declined))
	equal(t, "the declined table", seating(s.table(declined)), "ada kelp!")
	s.Clock.Advance(30 * time.Second)
	equal(t, "what silence counts as", s.table(ignored).GetSeats()[1].GetDeclineReason(), lobbyv1.DeclineReason_DECLINE_REASON_NO_ANSWER)
	s.Clock.Advance(time.Minute)
	equal(t, "whether it is still asked", s.listed(bot).GetAsks(), true)

	stopListening()
	servertest.Eventually(t, "the bot is no longer asked", func() bool { return !s.listed(bot).GetAsks() })
	equal(t, "the next table", s.create(ada, against(bot)).GetState(), playing)
}

// playTurns plays for as long as the player is to move.
func (s site) playTurns(p player, matchID string) {
	for {
		view := must(s.Matches.GetMatch(p.Ctx, &rulesv1.GetMatchRequest{MatchId: matchID})).GetView()
		moves := view.GetLegalMoves()
		if len(moves) == 0 {
			return
		}
		must(s.Matches.Play(p.Ctx, &rulesv1.PlayRequest{MatchId: matchID, Seq: view.GetSeq(), Moves: moves[len(moves)-1:]}))
	}
}

func TestNobodyTakesMoreThanHalfOfABot(t *testing.T) {
	s := start(t)
	ada, greedy, bo := s.Guest("ada"), s.Guest("greedy"), s.Guest("bo")
	bot, small := s.bot(ada, "kelp"), s.bot(ada, "shrimp")
	s.connect(bot, 4)
	s.connect(small, 1)
	prepared := s.create(greedy, &lobbyv1.CreateTableRequest{Players: 3, Bots: []string{"kelp"}})
	outcomes := race(8, func(int) error {
		_, err := s.Tables.CreateTable(greedy.Ctx, against(bot))
		return err
	})
	equal(t, "the outcomes", fmt.Sprint(outcomes), "map[:2 BOT_SHARE_TAKEN:6]")
	s.refused("BOT_SHARE_TAKEN")(s.Tables.CreateTable(s.bot(greedy, "proxy").Ctx, against(bot)))
	s.refused("BOT_SHARE_TAKEN")(s.join(greedy, s.create(bo, &lobbyv1.CreateTableRequest{Players: 3, Bots: []string{"kelp"}})))
	equal(t, "a table that was opened before", seating(must(s.join(bo, prepared)).GetTable()), "greedy kelp! bo")
	equal(t, "a game with the bot in three seats", s.create(bo, &lobbyv1.CreateTableRequest{Players: 4, Bots: []string{"kelp", "kelp", "kelp"}}).GetState(), playing)
	equal(t, "the bot's games", s.listed(bot).GetPlaying(), 3)
	s.refused("BOT_TAKES_NO_SLOW_GAMES")(s.Tables.CreateTable(bo.Ctx, &lobbyv1.CreateTableRequest{Players: 2, Bots: []string{"shrimp"}, Options: slowClock}))
}

func TestNoPathTakesABotPastItsCapacity(t *testing.T) {
	s := start(t)
	ada, bo, racers := s.Guest("ada"), s.Guest("bo"), s.guests(5)
	bot := s.bot(ada, "kelp")
	s.connect(bot, 1)
	old := s.create(ada, against(bot))
	s.resign(ada, old.GetMatchId())
	hosted := s.create(bot, &lobbyv1.CreateTableRequest{Players: 2})
	until(t, must(s.Challenges.WatchChallenges(bot.Ctx, &lobbyv1.WatchChallengesRequest{})), challenges(0))
	var asked []*lobbyv1.Table
	for _, p := range racers {
		asked = append(asked, s.create(p, against(bot)))
	}
	outcomes := race(len(asked), func(i int) error {
		_, err := s.join(bot, asked[i])
		return err
	})
	equal(t, "the bot's acceptances", fmt.Sprint(outcomes), "map[:1 BOT_BUSY:4]")
	for _, table := range asked {
		if table = s.table(table); table.GetState() != playing {
			equal(t, "what a challenger is told", table.GetSeats()[1].GetDeclineReason(), lobbyv1.DeclineReason_DECLINE_REASON_BUSY)
		}
	}

	must(s.rematch(ada, old))
	s.refused("BOT_BUSY")(s.rematch(bot, old))
	s.refused("BOT_BUSY")(s.Tables.CreateTable(bot.Ctx, &lobbyv1.CreateTableRequest{Players: 2, Bots: []string{"easy"}}))
	s.refused("BOT_BUSY")(s.join(bot, s.create(bo, &lobbyv1.CreateTableRequest{Players: 2})))
	equal(t, "the bot's own table", seating(must(s.join(bo, hosted)).GetTable()), "- bo")
	s.queue(bot, duel())
	s.refused("BOT_BUSY")(s.Queue.AcceptBots(bot.Ctx, &lobbyv1.AcceptBotsRequest{}))
	equal(t, "the bot's matches, with the one that is over", s.matchesOf(bot), 2)
}

func TestAMatchsPageLearnsThatItsBotIsDisconnected(t *testing.T) {
	s := start(t)
	bot := s.bot(s.Guest("ada"), "kelp")
	disconnect := s.connect(bot, 1)
	watch := func(botIDs ...string) grpc.ServerStreamingClient[lobbyv1.WatchBotConnectionsResponse] {
		return must(s.Tables.WatchBotConnections(t.Context(), &lobbyv1.WatchBotConnectionsRequest{BotIds: botIDs}))
	}
	stream := watch(bot.ID)
	next := func() string {
		s.Clock.Advance(time.Second)
		return strings.Join(must(stream.Recv()).GetDisconnectedIds(), " ")
	}
	equal(t, "at first", next(), "")
	disconnect()
	equal(t, "without a worker", next(), bot.ID)
	s.connect(bot, 1)
	equal(t, "with a new worker", next(), "")
	s.refused("BOT_NOT_FOUND")(watch("otys.>").Recv())
	s.refused("TOO_MANY_VALUES")(watch("a", "b", "c", "d", "e").Recv())
}
