package calls

import "google.golang.org/protobuf/reflect/protoreflect"

// sharedReplies has the calls that tell a stranger only what is listed for all. A call that takes a secret, such as
// the id of a match, a table or a link, does not belong here.
var sharedReplies = map[protoreflect.Name]bool{
	"GetLeaderboard": true, "ListSeasons": true, "GetProfile": true, "GetRatingHistory": true, "ListGames": true,
	"GetHeadToHead": true, "GetClimb": true, "ListTrophies": true,
	"GetAccounts": true, "FindAccount": true, "SearchPlayers": true, "ListBots": true,
	"ListMatches": true, "ListTables": true, "ListPaces": true, "ListEditions": true,
	"ListTournaments": true, "GetTournament": true,
	"ListLeagues": true, "GetLeague": true, "ListLeagueSeasons": true, "ListDivisionPlans": true,
	"GetDailyTable": true, "ListFeed": true,
}
