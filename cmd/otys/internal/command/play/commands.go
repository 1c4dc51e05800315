package play

import (
	"context"
	"fmt"
	"maps"
	"math"
	"slices"
	"strings"

	"github.com/otys-online/otys/cmd/otys/internal/remote"
	"github.com/otys-online/otys/cmd/otys/internal/term/picture"
	"github.com/otys-online/otys/cmd/otys/internal/term/printable"
	"github.com/otys-online/otys/internal/words"
	botsv1 "github.com/otys-online/otys/pkg/api/bots/v1"
	rulesv1 "github.com/otys-online/otys/pkg/api/rules/v1"
	"github.com/otys-online/otys/pkg/client"
	"github.com/otys-online/otys/pkg/otys"
)

// action is what a command does, given the rest of its line.
type action func(ctx context.Context, rest string) error

func commandNames() []string {
	return []string{
		"undo", "restart", "moves", "board", "tiles", "log", "hint", "say ", "rules", "help", "resign", "quit",
		"pause", "resume", "calloff", "decline",
	}
}

// command returns what a word does, or nil if it is no command.
func (m *match) command(word string) action {
	present := func(text func() []string) action {
		return func(context.Context, string) error {
			m.screen.Present(text())
			return nil
		}
	}
	switch word {
	case "undo", "u", "restart":
		return func(context.Context, string) error { return m.undo(word == "restart") }
	case "moves":
		return present(m.allMoves)
	case "board", "boards":
		return present(func() []string { return m.table().Boards(m.room.Width) })
	case "tiles":
		return present(m.tiles)
	case "log":
		return present(m.wholeLog)
	case "rules":
		return present(m.rules)
	case "help", "h", "?":
		return present(func() []string { return helpText })
	case "hint":
		return m.hint
	case "say":
		return m.say
	case "resign":
		return m.resign
	case "pause":
		return m.offerPause
	case "resume":
		return m.endPause
	case "calloff":
		return m.offerCallOff
	case "decline":
		return m.declineOffer
	}
	if isQuit(word) {
		return func(context.Context, string) error { return errQuit }
	}
	return nil
}

// runLine acts on a typed line.
func (m *match) runLine(ctx context.Context, line string) error {
	word, rest := splitCommand(line)
	if command := m.command(word); command != nil {
		return command(ctx, rest)
	}
	if m.stored.GetResult() != nil {
		return slipf("the game is over")
	}
	return m.makeMoves(ctx, line)
}

func (m *match) allMoves() []string {
	if !m.deciding() {
		return []string{"It is not your turn."}
	}
	return m.shown().listChoices(math.MaxInt32, math.MaxInt32)
}

func (m *match) wholeLog() []string {
	told := m.log.told(m.seatName)
	if !m.screen.Interactive() {
		return told
	}
	slices.Reverse(told)
	return append([]string{picture.Strong("The game so far, the latest turn first")}, told...)
}

// tiles explains in full words what is on the table.
func (m *match) tiles() []string {
	game, e := m.shown().game, m.edition
	lines := []string{picture.Strong("Sponsors and reward tokens")}
	for i, sponsor := range game.Colony.Sponsors {
		lines = append(lines, fmt.Sprintf("level %d: %s", i+1, words.Effects(e.SponsorEffects(sponsor))))
		for space, token := range game.Colony.Rewards[i] {
			if token != otys.NoToken {
				reward := e.Reward(token)
				lines = append(lines, fmt.Sprintf("  token %d, %s: %s", space+1, printable.Line(reward.Back), words.Effects(reward.Front)))
			}
		}
	}
	for _, back := range slices.Sorted(maps.Keys(e.RewardBacks)) {
		lines = append(lines, fmt.Sprintf("Each %s token of yours pays %s for a contract on its level.",
			printable.Line(back), words.Amounts(e.RewardBacks[back])))
	}
	lines = append(lines, "", picture.Strong("Divers; + is the upgraded side"))
	for diver := range otys.Diver(otys.Divers) {
		lines = append(lines, fmt.Sprintf("%-10s%s", diver, words.Effects(e.DiverEffects(diver, false))),
			fmt.Sprintf("%-10s%s", diver.String()+"+", words.Effects(e.DiverEffects(diver, true))))
	}
	lines = append(lines, "", picture.Strong("Contracts"))
	cards := slices.Clone(game.PublicContracts())
	if game.Viewer != otys.Spectator {
		cards = slices.AppendSeq(cards, game.Hands[game.Viewer-1].All())
	}
	for _, card := range cards {
		lines = append(lines, e.Contracts[card].ID+": "+words.Contract(e.Contracts[card]))
	}
	return append(lines, fmt.Sprintf("The deck has %s, and the bag %s.",
		words.Count(int(game.Colony.DeckCount), "contract", "contracts"), words.Count(int(game.Colony.BagCount), "token", "tokens")))
}

func (m *match) rules() []string {
	return strings.Split(fmt.Sprintf(rulesText, m.edition.TargetPrestige), "\n")
}

func (m *match) hint(ctx context.Context, _ string) error {
	if !m.deciding() {
		return slipf("a hint is for your own turn")
	}
	hint, err := m.Hints.GetHint(ctx, &botsv1.GetHintRequest{MatchId: m.id, Seq: m.stored.GetSeq(), Moves: m.stagedMoves()})
	if client.Reason(err) == "NO_HINTS" {
		return slipf("%s, such as: %s --bots easy --rated=false", remote.Sentence(err), m.commandLine())
	}
	if err == nil {
		m.screen.Tell("A strong bot would play: " + picture.Strong(printable.Line(strings.Join(hint.GetMoves(), ", "))))
		if why := words.Reasons(hint.GetReasons(), words.SeatNumbers); why != "" {
			m.screen.Tell(printable.Line("That turn " + why + "."))
		}
	}
	return err
}

func (m *match) resign(ctx context.Context, _ string) error {
	seat := m.stored.GetYourSeat()
	if seat == 0 || m.stored.GetResult() != nil {
		return slipf("you have no seat to give up")
	}
	if m.betweenSharers(m.stored.View) {
		return slipf("where people share the terminal, each resigns in their own turn")
	}
	if agreed, err := m.confirm(ctx, "Resigning puts you last, and cannot be taken back.", false); !agreed {
		return err
	}
	resigned, err := m.Matches.Resign(ctx, &rulesv1.ResignRequest{MatchId: m.id, Seat: seat})
	if err != nil {
		return err
	}
	view := resigned.GetView()
	if view.GetResult() == nil && !holdsSeat(m.Account.GetId(), view.GetInfo(), view.GetSeats()) {
		m.parting = []string{"You resigned. A bot plays your seat, so that the others can finish."}
		return errQuit
	}
	m.awaited = view.GetVersion()
	return nil
}
