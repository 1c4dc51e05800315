package picture

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/otys-online/otys/pkg/otys"
)

const (
	surfacePositions = otys.Divers - otys.Levels
	diverWidth       = len("engineer+ ")
	longestName      = 14
	labelWidth       = len("Public ")
	gap              = "  "

	// BotMark follows a bot's name, and stays when the name is cut.
	BotMark = " [bot]"
)

var wall = Faint(" │ ")

// Table is a game as one person sees it.
type Table struct {
	View *otys.View
	// Names and Notes are by seat. A note is a clock, or says that the player has left.
	Names, Notes []string
}

// Draw shows the colony with the viewer's board beside it, and the other boards too as far as the width allows.
// A spectator sees the board of the seat whose turn it is.
func (t Table) Draw(width int) []string {
	first := cmp.Or(t.View.Viewer, t.View.Turn.Seat, 1)
	lines := beside(t.colony(), t.board(first), wall)
	drawn := map[otys.Seat]bool{first: true}
	for seat := range otys.Seat(t.View.Players) {
		seat = (first+seat)%otys.Seat(t.View.Players) + 1
		if wider := beside(lines, t.board(seat), wall); !drawn[seat] && Widest(wider...) <= width {
			lines, drawn[seat] = wider, true
		}
	}
	if len(drawn) > 1 {
		lines = append([]string{t.owners(first, len(drawn))}, lines...)
	}
	lines = append(lines, t.store(width)...)
	lines = append(lines, t.contracts(first, width)...)
	players := t.players(drawn, true)
	if Widest(players...) > width {
		players = t.players(drawn, false)
	}
	return append(lines, players...)
}

// players has a line for each seat, which ends with its levels' resources if its board is not drawn.
func (t Table) players(drawn map[otys.Seat]bool, technicians bool) (lines []string) {
	for i := range otys.Seat(t.View.Players) {
		line := t.player(i+1, technicians)
		if !drawn[i+1] {
			line += gap + t.stocks(i+1)
		}
		lines = append(lines, line)
	}
	return lines
}

// Boards shows every player's board in full.
func (t Table) Boards(width int) (lines []string) {
	var row []string
	for seat := range otys.Seat(t.View.Players) {
		board := append([]string{t.name(seat + 1)}, t.board(seat+1)...)
		if row != nil && Widest(beside(row, board, gap)...) > width {
			lines, row = append(append(lines, row...), ""), nil
		}
		if row == nil {
			row = append([]string{""}, t.gauge()...)
		}
		row = beside(row, board, gap)
	}
	lines = append(append(lines, row...), "")
	for seat := range otys.Seat(t.View.Players) {
		lines = append(lines, t.player(seat+1, true))
	}
	return lines
}

func (t Table) name(seat otys.Seat) string { return SeatName(int(seat), t.Names[seat-1]) }

// owners names the boards that stand side by side.
func (t Table) owners(first otys.Seat, count int) string {
	line := Fit("", Widest(t.colony()...))
	for i := range otys.Seat(count) {
		seat := (first+i-1)%otys.Seat(t.View.Players) + 1
		line += Fit("", Widest(wall)) + Fit(t.name(seat), Widest(t.board(seat)...))
	}
	return line
}

// beside joins two blocks with the same number of lines.
func beside(left, right []string, between string) []string {
	width, joined := Widest(left...), make([]string, len(left))
	for i := range left {
		joined[i] = Fit(left[i], width) + between + right[i]
	}
	return joined
}

// gauge is the depth: the surface, and then the levels' numbers with the active one marked.
func (t Table) gauge() []string {
	lines := []string{depth(0, "~~~")}
	for level := 1; level <= otys.Levels; level++ {
		mark := " "
		if level == int(t.View.Turn.Level) {
			mark = "▸"
		}
		lines = append(lines, depth(level, fmt.Sprint(mark, level, " ")))
	}
	return lines
}

func (t Table) colony() []string {
	e, colony := t.View.Edition, &t.View.Colony
	sponsors, first, second := []string{Faint("Sponsor")}, []string{Faint("Rewards")}, []string{""}
	for i := range otys.Levels {
		sponsors = append(sponsors, effects(e.SponsorEffects(colony.Sponsors[i])))
		first, second = append(first, token(e, colony.Rewards[i][0])), append(second, token(e, colony.Rewards[i][1]))
	}
	lines := beside(sponsors, beside(first, second, gap), gap)
	for i, mark := range t.gauge() {
		lines[i] = mark + " " + lines[i]
	}
	return lines
}

// board has the divers at the surface, and then each level's diver, resources and reward tokens.
func (t Table) board(seat otys.Seat) []string {
	e, b := t.View.Edition, t.View.Board(seat)
	var surface []string
	for position := 1; position <= surfacePositions; position++ {
		surface = append(surface, diver(b, b.Column.At(position)))
	}
	lines := []string{strings.Join(surface, " ")}
	for i, stock := range b.Stocks {
		line := Fit(diver(b, b.Column.OnLevel(otys.Level(i+1))), diverWidth) +
			resources(stock.Resources()) + Faint(strings.Repeat(empty, e.LevelCapacity[i]-stock.Total())) + " "
		for _, held := range b.Rewards[i] {
			if held != otys.NoToken {
				line += back(e.Reward(held).Back)
			}
		}
		lines = append(lines, line)
	}
	return lines
}

func (t Table) store(width int) []string {
	prices := t.View.Edition.Store
	var rows []string
	for kind, count := range t.View.Colony.Store {
		sale := prices.Sell[min(int(count), len(prices.Sell)-1)]
		row := resource(otys.Kind(kind), 1)
		if count > 0 {
			row += fmt.Sprint(Faint(" buy "), prices.Buy[count-1])
		}
		row += fmt.Sprint(Faint(" sell "), sale.Credits)
		sale.Credits = 0
		rows = append(rows, strings.TrimSpace(row+" "+Change(sale)))
	}
	return flow(Fit(Faint("Store"), labelWidth), rows, width)
}

func (t Table) contracts(seat otys.Seat, width int) []string {
	e, b := t.View.Edition, t.View.Board(seat)
	var public, hand []string
	for _, card := range t.View.PublicContracts() {
		public = append(public, contract(e, card, b))
	}
	for card := range t.View.Hands[seat-1].All() {
		hand = append(hand, contract(e, card, b))
	}
	lines := flow(Fit(Faint("Public"), labelWidth), public, width)
	if hand != nil {
		lines = append(lines, flow(Fit(Faint("Hand"), labelWidth), hand, width)...)
	}
	return lines
}

func (t Table) player(seat otys.Seat, technicians bool) string {
	e, b := t.View.Edition, t.View.Board(seat)
	mark := " "
	if seat == t.View.SeatToMove() {
		mark = Lit("▸")
	}
	name, width := t.Names[seat-1], min(Widest(t.Names...), longestName)
	if bot, marked := strings.CutSuffix(name, BotMark); marked && Widest(name) > width {
		name = Fit(bot, width-len(BotMark)) + BotMark
	}
	line := mark + SeatName(int(seat), Fit(name, width))
	if note := t.Notes[seat-1]; Widest(t.Notes...) > 0 {
		line += Fit("", 1+Widest(t.Notes...)-Widest(note)) + note
	}
	line += fmt.Sprintf(" %s %2dcr %dbat %s", Strong(fmt.Sprintf("%2d%s", b.Prestige, star)), b.Credits, b.Batteries, t.keys(seat))
	if technicians {
		line += fmt.Sprintf(" %s %d/%d %s %d", Faint("hack"), b.KeysOnTrack(), e.Hacker[b.Hacker], Faint("mech"), e.Mechanic[b.Mechanic])
	}
	return fmt.Sprintf("%s %s %d", line, Faint("hand"), b.HandCount)
}

func (t Table) stocks(seat otys.Seat) string {
	var stocks []string
	for _, stock := range t.View.Board(seat).Stocks {
		stocks = append(stocks, cmp.Or(resources(stock.Resources()), Faint(empty)))
	}
	return strings.Join(stocks, Faint("|"))
}

// keys is the keys that can be played: "12·45x+1" lacks key 3, and has one neutral key.
func (t Table) keys(seat otys.Seat) string {
	var keys string
	for key := otys.Key(1); key <= otys.XKey; key++ {
		if t.View.PlayableKeys(seat).Has(key) {
			keys += key.String()
		} else {
			keys += Faint(empty)
		}
	}
	if neutral := t.View.Board(seat).NeutralKeys; neutral > 0 {
		return fmt.Sprint(" ", keys, "+", neutral)
	}
	return " " + keys + "  "
}
