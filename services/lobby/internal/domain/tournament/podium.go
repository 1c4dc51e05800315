package tournament

import "slices"

const podiumRanks = 3

// Podium lists those of the first three ranks who played, and finished ahead of somebody. Only a finished tournament has any.
func (t *Tournament) Podium() []Standing {
	standings := t.Standings()
	if t.State != Finished || len(standings) == 0 {
		return nil
	}
	lastRank := standings[len(standings)-1].Rank
	return slices.DeleteFunc(standings, func(s Standing) bool { return s.Rank > podiumRanks || s.Rank == lastRank || s.Games == s.NoShows })
}
