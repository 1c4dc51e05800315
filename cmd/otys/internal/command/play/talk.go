package play

import (
	"context"
	"slices"
	"strings"

	"github.com/otys-online/otys/cmd/otys/internal/remote"
	"github.com/otys-online/otys/cmd/otys/internal/term/printable"
	lobbyv1 "github.com/otys-online/otys/pkg/api/lobby/v1"
	rulesv1 "github.com/otys-online/otys/pkg/api/rules/v1"
	"github.com/otys-online/otys/pkg/client"
)

// followTalk follows the match's table, or else the talk of a tournament's match, which has no table.
func (m *match) followTalk(ctx context.Context) {
	if m.stored.GetInfo().GetTournamentId() == "" {
		go forward(ctx, quietly(client.Follow(ctx, m.Client, m.Tables.WatchTable, &lobbyv1.WatchTableRequest{MatchId: m.id})), m.updates)
	} else {
		go forward(ctx, quietly(client.Follow(ctx, m.Client, m.Talk.WatchTalk, &lobbyv1.WatchTalkRequest{Place: m.place()})), m.updates)
	}
}

func (m *match) place() *lobbyv1.TalkPlace { return &lobbyv1.TalkPlace{MatchId: m.id} }

// say sends a phrase as one, so that each reader gets it in their own language, and anything else as free text.
func (m *match) say(ctx context.Context, text string) error {
	var phrases []string
	for number := range int32(len(lobbyv1.Phrase_name) - 1) {
		phrase := lobbyv1.Phrase(number + 1)
		if phrases = append(phrases, remote.EnumWords(phrase, "PHRASE_")); strings.EqualFold(strings.Trim(text, ".!?"), phrases[number]) {
			_, err := m.Tables.Say(ctx, &lobbyv1.SayRequest{MatchId: m.id, Phrase: phrase})
			return err
		}
	}
	if text != "" {
		_, err := m.Talk.AddRemark(ctx, &lobbyv1.AddRemarkRequest{Place: m.place(), Text: text})
		if !slices.Contains([]string{"PHRASES_ONLY", "FREE_TEXT_OFF", "UNKNOWN_METHOD"}, client.Reason(err)) {
			return err
		}
	}
	return slipf("you can say: %s", strings.Join(phrases, ", "))
}

// showTableNews shows what is new at the match's table: remarks, and the offer of a rematch.
func (m *match) showTableNews(ctx context.Context, table *lobbyv1.Table) {
	talk := table.GetTalk()
	if talk == nil { // An older server has only phrases.
		talk = &lobbyv1.Talk{Remarks: table.GetRemarks()}
	}
	m.showTalk(ctx, talk)
	m.rematchAsked = table.GetRematchTableId() != ""
}

// showTalk shows the remarks that the player has not read on any device, and marks them as read.
func (m *match) showTalk(ctx context.Context, talk *lobbyv1.Talk) {
	if m.lastRemark < 0 {
		m.lastRemark = talk.GetReadNumber()
	}
	before := m.lastRemark
	for _, remark := range talk.GetRemarks() {
		if remark.GetNumber() <= m.lastRemark {
			continue
		}
		seat := 1 + slices.IndexFunc(m.stored.GetInfo().GetPlayers(), func(player *rulesv1.Player) bool {
			return player.GetAccountId() == remark.GetAccountId()
		})
		said := printable.Line(remark.GetText())
		if said == "" {
			said = remote.EnumWords(remark.GetPhrase(), "PHRASE_")
		}
		m.screen.Tell(m.seatName(seat) + " says: " + said)
		m.lastRemark = remark.GetNumber()
	}
	if read := (&lobbyv1.MarkTalkReadRequest{Place: m.place(), Number: m.lastRemark}); m.lastRemark > before {
		go func() { _, _ = m.Talk.MarkTalkRead(ctx, read) }() // At worst they are shown once more.
	}
}
