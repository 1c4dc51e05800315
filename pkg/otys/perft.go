package otys

// Perft counts the legal sequences of exactly depth moves from this state, to check an engine against another.
func (s *State) Perft(depth int) uint64 {
	if depth <= 0 {
		return 1
	}
	const usualMoves = 64
	return s.perft(depth, make([]Move, 0, usualMoves*min(depth, usualMoves)))
}

// perft lists each depth's moves in the room that the one above has left.
func (s *State) perft(depth int, room []Move) (count uint64) {
	moves := s.AppendLegal(room)
	if depth == 1 {
		return uint64(len(moves))
	}
	var next State
	for _, m := range moves {
		next = *s
		next.Apply(m)
		count += next.perft(depth-1, moves[len(moves):])
	}
	return count
}
