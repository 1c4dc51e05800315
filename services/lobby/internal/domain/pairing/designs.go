package pairing

import "slices"

// design is a schedule in short: a few tables, from which the others follow by rotation. The players stand in rings,
// in the order of their numbers, and a rotation moves each one place on in their ring. Those who are left over stay put.
type design struct {
	ring  int
	first []Table
}

// designs has one by table size and number of players. A search found them, and the tests hold each to what Balanced
// promises. The seats of seven at tables of four also put everyone once before each rival, and once after.
var designs = map[int]map[int]design{
	3: {
		4:  {4, []Table{{0, 1, 2}}},
		5:  {5, []Table{{0, 1, 2}, {0, 1, 3}}},
		6:  {5, []Table{{0, 1, 3}, {0, 1, 5}}},
		7:  {7, []Table{{0, 1, 3}}},
		8:  {8, []Table{{0, 1, 4}, {0, 1, 6}}},
		9:  {8, []Table{{0, 1, 6}, {0, 4, 8}}},
		10: {9, []Table{{0, 1, 5}, {0, 1, 7}, {0, 2, 9}, {0, 3, 6}}},
		11: {11, []Table{{0, 1, 5}, {0, 2, 8}}},
		12: {11, []Table{{0, 1, 6}, {0, 1, 8}, {0, 2, 4}, {0, 3, 11}}},
		13: {13, []Table{{0, 1, 4}, {0, 2, 7}}},
		14: {14, []Table{{0, 1, 11}, {0, 2, 9}, {0, 2, 10}}},
		15: {15, []Table{{0, 1, 12}, {0, 2, 8}, {0, 5, 10}}},
		16: {16, []Table{{0, 1, 9}, {0, 2, 6}, {0, 2, 13}}},
		17: {17, []Table{{0, 1, 4}, {0, 1, 6}, {0, 2, 9}}},
		18: {9, []Table{{0, 1, 13}, {0, 2, 16}, {0, 3, 17}, {0, 4, 15}, {0, 9, 10}, {9, 11, 15}}},
		19: {19, []Table{{0, 1, 4}, {0, 2, 12}, {0, 5, 13}}},
		20: {20, []Table{{0, 1, 17}, {0, 2, 12}, {0, 4, 15}, {0, 6, 13}}},
		21: {21, []Table{{0, 1, 10}, {0, 2, 17}, {0, 3, 8}, {0, 7, 14}}},
		22: {22, []Table{{0, 1, 13}, {0, 2, 5}, {0, 2, 8}, {0, 4, 15}}},
		23: {23, []Table{{0, 1, 18}, {0, 2, 10}, {0, 3, 12}, {0, 4, 16}}},
		24: {24, []Table{{0, 1, 14}, {0, 2, 7}, {0, 3, 18}, {0, 4, 12}}},
		25: {25, []Table{{0, 1, 8}, {0, 2, 21}, {0, 3, 15}, {0, 5, 14}}},
		26: {26, []Table{{0, 1, 13}, {0, 2, 5}, {0, 4, 12}, {0, 5, 11}, {0, 7, 17}}},
		27: {27, []Table{{0, 1, 12}, {0, 2, 23}, {0, 3, 20}, {0, 5, 13}, {0, 9, 18}}},
		28: {28, []Table{{0, 1, 17}, {0, 2, 25}, {0, 3, 9}, {0, 4, 18}, {0, 7, 20}}},
		29: {29, []Table{{0, 1, 17}, {0, 2, 7}, {0, 3, 23}, {0, 4, 19}, {0, 8, 19}}},
		30: {30, []Table{{0, 1, 28}, {0, 4, 12}, {0, 5, 20}, {0, 6, 19}, {0, 7, 21}}},
		31: {31, []Table{{0, 1, 27}, {0, 2, 24}, {0, 3, 15}, {0, 6, 17}, {0, 8, 18}}},
		32: {32, []Table{{0, 1, 2}, {0, 3, 9}, {0, 3, 19}, {0, 4, 12}, {0, 5, 15}, {0, 7, 21}}},
	},
	4: {
		5:  {5, []Table{{0, 1, 2, 3}}},
		6:  {6, []Table{{0, 1, 2, 3}, {0, 1, 2, 4}, {0, 1, 3, 4}}},
		7:  {7, []Table{{6, 0, 3, 5}}},
		8:  {7, []Table{{0, 1, 2, 4}, {0, 1, 3, 7}}},
		9:  {9, []Table{{0, 1, 2, 5}, {0, 1, 3, 7}}},
		10: {5, []Table{{0, 1, 2, 7}, {0, 2, 5, 9}, {0, 6, 8, 9}}},
		11: {11, []Table{{0, 1, 3, 5}}},
		12: {12, []Table{{0, 1, 2, 9}, {0, 1, 3, 8}, {0, 2, 6, 8}, {0, 3, 6, 9}}},
		13: {13, []Table{{0, 1, 5, 11}}},
		14: {14, []Table{{0, 1, 6, 12}, {0, 3, 7, 10}}},
		15: {15, []Table{{0, 1, 3, 11}, {0, 2, 8, 11}}},
		16: {15, []Table{{0, 1, 9, 13}, {0, 5, 10, 15}}},
		17: {17, []Table{{0, 1, 2, 14}, {0, 2, 6, 9}}},
		18: {4, []Table{{0, 1, 2, 3}, {0, 4, 11, 12}, {0, 5, 9, 10}, {0, 6, 8, 15}, {0, 7, 13, 17}, {0, 7, 14, 16}, {4, 5, 6, 7}, {8, 10, 12, 14}, {8, 10, 16, 17}, {12, 13, 14, 15}}},
		19: {19, []Table{{0, 1, 5, 11}, {0, 1, 13, 17}, {0, 2, 7, 10}}},
		20: {10, []Table{{0, 1, 4, 12}, {0, 2, 16, 19}, {0, 5, 10, 18}, {10, 11, 15, 16}}},
		21: {21, []Table{{0, 1, 5, 12}, {0, 2, 8, 11}}},
		22: {22, []Table{{0, 1, 11, 19}, {0, 2, 7, 16}}},
		23: {23, []Table{{0, 1, 6, 8}, {0, 3, 10, 14}}},
		24: {4, []Table{{0, 1, 6, 13}, {0, 2, 8, 22}, {0, 4, 9, 17}, {0, 7, 11, 15}, {0, 14, 19, 23}, {0, 16, 18, 21}, {4, 5, 10, 19}, {4, 6, 21, 23}, {4, 11, 13, 20}, {4, 14, 16, 22}, {8, 9, 10, 11}, {8, 13, 20, 23}, {8, 15, 18, 19}, {12, 13, 14, 15}}},
		25: {12, []Table{{0, 1, 16, 23}, {0, 2, 9, 14}, {0, 4, 8, 24}, {0, 6, 13, 19}, {0, 18, 20, 21}, {12, 16, 20, 24}}},
		26: {26, []Table{{0, 1, 19, 21}, {0, 3, 10, 14}, {0, 4, 13, 17}}},
		27: {27, []Table{{0, 1, 17, 24}, {0, 2, 13, 17}, {0, 3, 8, 21}}},
		28: {9, []Table{{0, 1, 13, 16}, {0, 2, 6, 21}, {0, 9, 14, 26}, {0, 10, 11, 25}, {0, 17, 18, 27}, {0, 20, 22, 23}, {9, 11, 18, 22}}},
		29: {29, []Table{{0, 1, 2, 11}, {0, 2, 13, 25}, {0, 3, 17, 24}}},
		30: {30, []Table{{0, 1, 21, 27}, {0, 2, 13, 18}, {0, 7, 15, 22}}},
		31: {31, []Table{{0, 1, 5, 25}, {0, 1, 9, 18}, {0, 2, 5, 21}}},
		32: {16, []Table{{0, 1, 8, 24}, {0, 2, 6, 27}, {0, 3, 20, 31}, {0, 5, 18, 19}, {0, 22, 26, 29}, {16, 18, 24, 26}}},
	},
}

// tables rotates each of the first tables until its players are the same again.
func (d design) tables(players int) (all []Table) {
	for _, first := range d.first {
		table := slices.Clone(first)
		for {
			all = append(all, table)
			if table = d.rotate(table, players); sharedPlayers(table, first) == len(first) {
				break
			}
		}
	}
	return all
}

func (d design) rotate(table Table, players int) Table {
	rotated, ring := slices.Clone(table), Player(d.ring)
	for seat, player := range table {
		if int(player) < players-players%d.ring {
			rotated[seat] = player - player%ring + (player+1)%ring
		}
	}
	return rotated
}

func sharedPlayers(table, other Table) (count int) {
	for _, player := range table {
		if slices.Contains(other, player) {
			count++
		}
	}
	return count
}
