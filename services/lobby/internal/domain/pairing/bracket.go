package pairing

import "slices"

// Bracket is the shape of a knockout. Its players are numbered by seed, the best first.
type Bracket struct{ Players, TableSize int }

// Advancing is how many go on from each table but the final.
func (b Bracket) Advancing() int { return b.TableSize / 2 }

// Feeders is how many neighbouring tables fill one table of the next round.
func (b Bracket) Feeders() int { return b.TableSize / b.Advancing() }

// Rounds counts the final too. Fewer than two players have none.
func (b Bracket) Rounds() int {
	if b.Players < 2 {
		return 0
	}
	rounds := 1
	for seats := b.TableSize; seats < b.Players; seats *= b.Feeders() {
		rounds++
	}
	return rounds
}

// Tables counts those of a round, which is 0 for the first.
func (b Bracket) Tables(round int) int {
	tables := 1
	for range b.Rounds() - 1 - round {
		tables *= b.Feeders()
	}
	return tables
}

// FirstRound returns its tables from the top of the bracket down, each in order of seed. They differ in size by at
// most one. A table from which all go on is a bye, and the best seeds have those.
func (b Bracket) FirstRound() Round {
	byRank, next := make(Round, b.Tables(0)), Player(0)
	size := func(rank int) int { return (b.Players + rank) / len(byRank) }
	var byes, contests []int
	for rank := range byRank {
		if size(rank) <= b.Advancing() {
			byes = append(byes, rank)
		} else {
			contests = append(contests, rank)
		}
	}
	// Dealing to and fro makes the tables about equally strong.
	for _, ranks := range [][]int{byes, contests} {
		for range b.TableSize {
			for _, rank := range ranks {
				if len(byRank[rank]) < size(rank) {
					byRank[rank] = append(byRank[rank], next)
					next++
				}
			}
			slices.Reverse(ranks)
		}
	}
	return b.keepApart(byRank)
}

// keepApart orders tables, given the best first, so that the best meet as late as they can.
func (b Bracket) keepApart(tables Round) (ordered Round) {
	if len(tables) == 1 {
		return tables
	}
	branches := make([]Round, b.Feeders())
	for i, table := range tables {
		branch := i % len(branches)
		if i/len(branches)%2 == 1 {
			branch = len(branches) - 1 - branch
		}
		branches[branch] = append(branches[branch], table)
	}
	for _, branch := range branches {
		ordered = append(ordered, b.keepApart(branch)...)
	}
	return ordered
}
