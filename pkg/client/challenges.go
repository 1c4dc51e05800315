package client

import (
	"context"
	"errors"

	lobbyv1 "github.com/otys-online/otys/pkg/api/lobby/v1"
)

func (w *worker) answerChallenges(ctx context.Context, listening func()) error {
	c := w.client
	var answered map[string]bool
	for list, err := range Follow(ctx, c, c.Challenges.WatchChallenges, &lobbyv1.WatchChallengesRequest{}) {
		if err != nil {
			return err
		}
		listening()
		listed := map[string]bool{}
		for _, table := range list.GetTables() {
			listed[table.GetId()] = true
			if !answered[table.GetId()] {
				w.answer(ctx, table)
			}
		}
		answered = listed
	}
	return errors.New("the server ended the stream of challenges")
}

// answer takes or declines a seat. A refusal means that the challenge was withdrawn, or that another worker answered.
func (w *worker) answer(ctx context.Context, table *lobbyv1.Table) {
	c := w.client
	accept, why := w.bot.Consider(table)
	if accept && w.full(ctx) {
		accept, why = false, lobbyv1.DeclineReason_DECLINE_REASON_BUSY
	}
	if accept {
		_, _ = insist(ctx, c, c.Tables.JoinTable, &lobbyv1.JoinTableRequest{TableId: table.GetId()})
	} else {
		request := &lobbyv1.DeclineChallengeRequest{TableId: table.GetId(), Reason: why}
		_, _ = insist(ctx, c, c.Challenges.DeclineChallenge, request)
	}
}

// full reports whether the bot is in as many matches as all its workers together take. Only the server knows both numbers.
func (w *worker) full(ctx context.Context) bool {
	session, err := w.client.Accounts.GetSession(ctx, &lobbyv1.GetSessionRequest{})
	for request := new(lobbyv1.ListBotsRequest); err == nil; {
		var listed *lobbyv1.ListBotsResponse
		listed, err = w.client.Bots.ListBots(ctx, request)
		for _, bot := range listed.GetBots() {
			if bot.GetAccount().GetId() == session.GetAccount().GetId() {
				return bot.GetPlaying() >= bot.GetCapacity()
			}
		}
		if request.PageToken = listed.GetNextPageToken(); request.PageToken == "" {
			break
		}
	}
	return false
}
