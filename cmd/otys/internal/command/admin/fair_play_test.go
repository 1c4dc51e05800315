package admin_test

import "testing"

func TestFairPlayWaitsForTheGamesAndSaysWhenTheyAreTooFew(t *testing.T) {
	s := start(t)
	ada := s.Guest("ada")
	s.admin(0, "Nobody is on this leaderboard", "fair-play")
	s.admin(0, "often enough to tell: 0", "feeding-pairs", "ada")
	match := s.StartBotMatch(ada)
	s.PlayOut(ada, match)
	s.Clock.Tick()
	s.admin(0, "Games judged: 0 of 1", "fair-play", "ada", "--no-wait")
	s.admin(0, match, "fair-play", "ada")
	s.admin(0, "too few games to tell", "fair-play", "ada", "--players", "3")
	s.admin(1, "is a house bot", "fair-play", "hard")
}
