package wire

import (
	"math/bits"

	rulesv1 "github.com/otys-online/otys/pkg/api/rules/v1"
	"github.com/otys-online/otys/pkg/otys"
)

// tableMessages and boardMessages hold the messages of a position together, to allocate them at once.
type tableMessages struct {
	position  rulesv1.Position
	colony    rulesv1.Colony
	turn      rulesv1.Turn
	store     rulesv1.Resources
	levels    [otys.Levels]rulesv1.ColonyLevel
	levelList [otys.Levels]*rulesv1.ColonyLevel
	boardList [otys.MaxPlayers]*rulesv1.Board
}

type boardMessages struct {
	board     rulesv1.Board
	levels    [otys.Levels]rulesv1.BoardLevel
	resources [otys.Levels]rulesv1.Resources
	levelList [otys.Levels]*rulesv1.BoardLevel
}

// names hands out the lists of a position from one array.
type names struct {
	edition *otys.Edition
	open    []string
}

func (n *names) add(name string) { n.open = append(n.open, name) }

// list closes the list that add has built.
func (n *names) list() []string {
	end := len(n.open)
	list := n.open[:end:end]
	n.open = n.open[end:]
	return list
}

func (n *names) cards(cards []otys.Card) []string {
	for _, card := range cards {
		n.add(n.edition.Contracts[card].ID)
	}
	return n.list()
}

func (n *names) addToken(token otys.Token) {
	if token == otys.NoToken {
		n.add("")
	} else {
		n.add(n.edition.Reward(token).ID)
	}
}

func (n *names) addKeys(keys otys.KeySet) {
	for ; keys != 0; keys &= keys - 1 {
		n.add(otys.Key(bits.TrailingZeros8(uint8(keys))).String())
	}
}

// Position describes all that a view shows.
func Position(v *otys.View) *rulesv1.Position {
	const colonyNames, boardNames = 20, 22 // Enough for most positions; append finds room for the others.
	n := names{edition: v.Edition, open: make([]string, 0, colonyNames+int(v.Colony.DiscardCount)+boardNames*int(v.Players))}
	table, boards := new(tableMessages), make([]boardMessages, v.Players)
	for i := range boards {
		table.boardList[i] = boards[i].fill(v, otys.Seat(i+1), &n)
	}
	out := &table.position
	out.Viewer, out.DesignerVariant = int32(v.Viewer), v.DesignerVariant
	out.Round, out.LastRound = int32(v.Round), v.IsLastRound()
	out.Boards = table.boardList[:v.Players:v.Players]
	out.Colony = table.fillColony(v, &n)
	out.Turn = table.fillTurn(v, &n)
	return out
}

func (m *tableMessages) fillColony(v *otys.View, n *names) *rulesv1.Colony {
	c, out := &v.Colony, &m.colony
	for i := range m.levels {
		level := &m.levels[i]
		for _, token := range c.Rewards[i] {
			n.addToken(token)
		}
		level.Sponsor, level.Advanced, level.Rewards = int32(c.Sponsors[i].Number()), c.Sponsors[i].Advanced(), n.list()
		m.levelList[i] = level
	}
	out.Levels = m.levelList[:]
	out.Contracts = n.cards(v.PublicContracts())
	out.Discards = n.cards(c.Discards[:c.DiscardCount])
	out.Store = setResources(&m.store, c.Store)
	out.DeckCount, out.BagCount = int32(c.DeckCount), int32(c.BagCount)
	for token := range c.Removed.All() {
		n.addToken(token)
	}
	out.RemovedRewards = n.list()
	return out
}

func (m *tableMessages) fillTurn(v *otys.View, n *names) *rulesv1.Turn {
	turn, out := &v.Turn, &m.turn
	out.Seat, out.Step, out.Level, out.Key = int32(turn.Seat), rulesv1.Step(turn.Step), int32(turn.Level), turn.Key.String()
	out.DiverRunsLeft, out.DrawnCount, out.Drawn = int32(turn.DiverRunsLeft), int32(turn.DrawnCount), n.cards(v.DrawnCards())
	for _, seat := range turn.Followers {
		if seat != 0 {
			out.Followers = append(out.Followers, int32(seat))
		}
	}
	var room [4]otys.PendingEffect
	for i, pending := range v.AppendPending(room[:0]) {
		message := &rulesv1.PendingEffect{Effect: effect(pending.Effect), Source: Source(pending.Source), Index: int32(pending.Index)}
		if i == 0 && turn.Step == otys.StepEffect {
			out.Effect = message
		} else {
			out.Waiting = append(out.Waiting, message)
		}
	}
	return out
}

func (m *boardMessages) fill(v *otys.View, seat otys.Seat, n *names) *rulesv1.Board {
	b, out := v.Board(seat), &m.board
	out.Prestige, out.Credits, out.Batteries, out.NeutralKeys = b.Prestige, int32(b.Credits), int32(b.Batteries), int32(b.NeutralKeys)
	out.MechanicSpace, out.HackerSpace, out.HandCount = int32(b.Mechanic)+1, int32(b.Hacker)+1, int32(b.HandCount)

	for position := 1; position <= otys.Divers; position++ {
		n.add(b.Column.At(position).String())
	}
	out.Column = n.list()
	for diver := range otys.Diver(otys.Divers) {
		if b.Upgraded.Has(diver) {
			n.add(diver.String())
		}
	}
	out.Upgraded = n.list()
	n.addKeys(v.PlayableKeys(seat))
	out.Keys = n.list()
	n.addKeys(b.SpentKeys)
	for range b.SpentNeutralKeys {
		n.add(otys.NeutralKey.String())
	}
	out.HackerTrack = n.list()
	for card := range v.Hands[seat-1].All() {
		n.add(v.Edition.Contracts[card].ID)
	}
	out.Hand = n.list()

	for i := range m.levels {
		for _, token := range b.Rewards[i] {
			if token != otys.NoToken {
				n.addToken(token)
			}
		}
		level := &m.levels[i]
		level.Resources, level.Rewards = setStock(&m.resources[i], b.Stocks[i]), n.list()
		m.levelList[i] = level
	}
	out.Levels = m.levelList[:]
	return out
}
