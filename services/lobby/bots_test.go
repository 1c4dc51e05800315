package lobby_test

import (
	"context"
	"fmt"
	"testing"
	"time"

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
	ada, bo := s.Guest("ada"), s.Guest("bo")
	bot := s.bot(ada, "kelp")
	if house := s.listed(player{ID: "house-hard"}); len(house.GetRatings()) != 3 || s.listed(bot) != nil {
		t.Errorf("before it connects, the list has the house bot %v and the bot %v", house, s.listed(bot))
	}
	disconnect := s.connect(bot, 2)

	tables := make([]*lobbyv1.Table, 10)
	outcomes := race(len(tables), func(i int) error {
		reply, err := s.Tables.CreateTable(bo.Ctx, against(bot))
		tables[i] = reply.GetTable()
		return err
	})
	equal(t, "the outcomes", fmt.Sprint(outcomes), "map[:2 BOT_BUSY:8]")
	listed := s.listed(bot)
	equal(t, "the listing", fmt.Sprintln(listed.GetAuthor().GetName(), listed.GetCapacity(), listed.GetPlaying(), listed.GetAsks()), "ada 2 2 false\n")

	for _, table := range tables {
		if table != nil {
			s.resign(bo, table.GetMatchId())
		}
	}
	equal(t, "a table once the bot has room", s.create(bo, against(bot)).GetState(), playing)
	disconnect()
	s.refused("BOT_OFFLINE")(s.Tables.CreateTable(bo.Ctx, against(bot)))
}

func TestABotAtAnOpenTableHoldsNoPlaceAndIsCheckedWhenItFills(t *testing.T) {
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
	s.create(ada, against(bot))
	s.refused("BOT_BUSY")(s.Tables.CreateTable(ada.Ctx, against(bot)))

	s.Clock.Advance(time.Hour)
	servertest.Eventually(t, "the bot is free", func() bool { return s.listed(bot) != nil && s.listed(bot).GetPlaying() == 0 })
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
	servertest.Eventually(t, "silence counts as a no", func() bool {
		return s.table(ignored).GetSeats()[1].GetDeclineReason() == lobbyv1.DeclineReason_DECLINE_REASON_NO_ANSWER
	})

	stopListening()
	servertest.Eventually(t, "the bot is no longer asked", func() bool { return !s.listed(bot).GetAsks() })
	equal(t, "the next table", s.create(ada, against(bot)).GetState(), playing)
}
