package games

import (
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"strings"

	"github.com/otys-online/otys/internal/housebot"
	practicev1 "github.com/otys-online/otys/pkg/api/practice/v1"
	rulesv1 "github.com/otys-online/otys/pkg/api/rules/v1"
	"github.com/otys-online/otys/services/internal/ids"
	"github.com/otys-online/otys/services/internal/records"
	"github.com/otys-online/otys/services/internal/refusal"
	"github.com/otys-online/otys/services/practice/internal/domain/position"
)

const (
	usualBot                   = "medium"
	minRequestID, maxRequestID = 16, 64
)

// PlayFrom implements PracticeService.
func (s *Service) PlayFrom(ctx context.Context, request *practicev1.PlayFromRequest) (*practicev1.PlayFromResponse, error) {
	player, err := s.admit(ctx)
	if err != nil {
		return nil, err
	}
	bot, err := botNamed(cmp.Or(strings.TrimSpace(request.GetBot()), usualBot))
	if err != nil {
		return nil, err
	}
	matchID, err := matchIDFor(player.GetAccountId(), request.GetRequestId())
	if err != nil {
		return nil, err
	}
	start, err := s.positionOf(ctx, request)
	if err != nil {
		return nil, err
	}
	record, err := json.Marshal(start.Record)
	if err != nil {
		return nil, err
	}
	_, err = s.solo.CreateFromRecord(ctx, &rulesv1.CreateFromRecordRequest{
		MatchId: matchID, Player: player, BotId: bot.ID(), Seat: int32(start.Seat), Record: string(record), DealtAgain: request.GetDealAgain(),
	})
	if err != nil {
		return nil, fmt.Errorf("ask rules for the match: %w", err)
	}
	return &practicev1.PlayFromResponse{MatchId: matchID}, nil
}

func botNamed(name string) (housebot.Bot, error) {
	if bot, ok := housebot.ByName(name); ok {
		return bot, nil
	}
	if bot, ok := housebot.ByID(name); ok {
		return bot, nil
	}
	var names []string
	for _, bot := range housebot.All() {
		names = append(names, bot.Name)
	}
	return housebot.Bot{}, refusal.BadField("bot", "the house bots are "+strings.Join(names, ", "))
}

func matchIDFor(accountID, requestID string) (string, error) {
	switch {
	case requestID == "":
		return ids.New(), nil
	case len(requestID) < minRequestID || len(requestID) > maxRequestID:
		return "", refusal.BadField("request_id", fmt.Sprintf("it must be %d to %d random characters", minRequestID, maxRequestID))
	}
	return ids.Derive("play from", accountID, requestID), nil
}

// positionOf reads a match only as anybody could, through its record. What rules keeps secret never gets here.
func (s *Service) positionOf(ctx context.Context, request *practicev1.PlayFromRequest) (start position.Position, err error) {
	text := request.GetRecord()
	if text != "" && request.GetMatchId() != "" {
		return start, refusal.BadField("record", "give a match_id or a record, not both")
	}
	if text == "" {
		reply, err := s.Matches.GetRecord(ctx, &rulesv1.GetRecordRequest{MatchId: ids.Tidy(request.GetMatchId())})
		if err != nil {
			return start, fmt.Errorf("ask rules for the record: %w", err)
		}
		text = reply.GetRecord()
	}
	game, err := records.Read([]byte(text))
	if err != nil {
		return start, err
	}
	if start, err = position.At(game.Record, int(request.GetSeq()), int(request.GetSeat())); err != nil || !request.GetDealAgain() {
		return start, err
	}
	return start.DealtAgain(rand.New(rand.NewPCG(rand.Uint64(), rand.Uint64())))
}

// TakeBack implements PracticeService.
func (s *Service) TakeBack(ctx context.Context, request *practicev1.TakeBackRequest) (*practicev1.TakeBackResponse, error) {
	player, err := s.admit(ctx)
	if err != nil {
		return nil, err
	}
	reply, err := s.solo.Rewind(ctx, &rulesv1.RewindRequest{MatchId: request.GetMatchId(), AccountId: player.GetAccountId(), ToStart: request.GetToStart()})
	if err != nil {
		return nil, fmt.Errorf("ask rules to go back: %w", err)
	}
	return &practicev1.TakeBackResponse{MatchId: reply.GetMatchId()}, nil
}
