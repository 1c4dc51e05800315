package access

import (
	"context"
	"crypto/ecdh"
	"crypto/rand"
	"encoding/base64"
	"fmt"
	"os"
	"strconv"
	"strings"
	"testing"
	"time"

	"google.golang.org/protobuf/reflect/protoreflect"

	"github.com/otys-online/otys/internal/testkit/servertest"
)

// scene is one caller and the things that its request names, all made afresh so that no call spoils another.
type scene struct {
	t      *testing.T
	server *servertest.Server
	caller who
	ctx    context.Context
	made   map[string]string
}

func newScene(t *testing.T, server *servertest.Server, caller who) *scene {
	s := &scene{t: t, server: server, caller: caller, ctx: t.Context(), made: map[string]string{
		"password":      "deep blue water",
		"operatorToken": server.OperatorToken(),
		"settings": `{"name": "cup", "format": "TOURNAMENT_FORMAT_SWISS", "tableSize": 2, "rounds": 1,
			"field": "TOURNAMENT_FIELD_MIXED", "startTime": "2027-03-01T00:00:00Z"}`,
	}}
	if word := map[who]string{
		guest: "guest", other: "other", bot: "bot", organiser: "organiser", otherOrganiser: "otherOrganiser", moderator: "moderator", operator: "operator",
	}[caller]; word != "" {
		s.ctx = s.as(word)
	}
	return s
}

// fill puts what each $word stands for into a request.
func (s *scene) fill(request string) string { return os.Expand(request, s.get) }

func (s *scene) get(word string) string {
	if _, ok := s.made[word]; !ok {
		s.made[word] = s.make(word)
	}
	return s.made[word]
}

func (s *scene) as(account string) context.Context {
	if account != "operator" {
		s.get(account)
	}
	return servertest.WithToken(s.t.Context(), s.made[account+"Token"])
}

// make makes what a word stands for. An account's word gives its id, and notes its token under the word and "Token".
func (s *scene) make(word string) string {
	switch word {
	case "guest", "other", "author", "sharer":
		reply := s.do(s.t.Context(), "lobby.v1.AccountService/CreateGuest", `{}`)
		s.made[word+"Token"] = reply("token")
		return reply("account.id")
	case "organiser", "otherOrganiser":
		reply := s.do(s.t.Context(), "lobby.v1.AccountService/CreateGuest", `{}`)
		s.made[word+"Token"] = reply("token")
		return s.do(s.as("operator"), "lobby.v1.OperatorService/SetOrganiser", `{"organiser": true, "account": "`+reply("account.id")+`"}`)("account.id")
	case "moderator", "otherModerator":
		reply := s.do(s.t.Context(), "lobby.v1.AccountService/CreateGuest", `{}`)
		s.made[word+"Token"] = reply("token")
		return s.do(s.as("operator"), "lobby.v1.OperatorService/SetRole", `{"role": "ROLE_MODERATOR", "account": "`+reply("account.id")+`"}`)("account.id")
	case "operatorLink":
		return s.do(s.as("operator"), "lobby.v1.OperatorService/CreateOperatorLink", `{}`)("code")
	case "report":
		return s.do(s.as("author"), "lobby.v1.ReportService/CreateReport", `{"accountId": "$guest", "kind": "REPORT_KIND_NAME"}`)("reportId")
	case "bot":
		reply := s.do(s.as("author"), "lobby.v1.BotAccountService/CreateBot", `{"name": "`+rand.Text()+`"}`)
		s.made["botToken"] = reply("botToken")
		return reply("account.id")
	case "guestsBot":
		reply := s.do(s.as("guest"), "lobby.v1.BotAccountService/CreateBot", `{"name": "`+rand.Text()+`"}`)
		s.made["botTokenID"] = reply("tokenId")
		return reply("account.id")
	case "houseBot": // A server takes only a few.
		id := s.do(s.as("operator"), "lobby.v1.OperatorService/AddHouseBot", `{"name": "`+rand.Text()+`", "rating": 1500}`)("account.id")
		if s.caller != operator {
			s.do(s.as("operator"), "lobby.v1.OperatorService/RemoveHouseBot", `{"account": "`+id+`"}`)
		}
		return id
	case "member":
		reply := s.do(s.as("author"), "lobby.v1.AccountService/SetPassword", `{"password": "$password"}`)
		s.made["recoveryCode"] = reply("recoveryCode")
		return reply("account.name")
	case "confirmCode", "unsubscribeCode", "ownAddress":
		return s.makeMail(word)
	case "pushSubscription": // Its endpoint is the test's own server.
		key, err := ecdh.P256().GenerateKey(rand.Reader)
		if err != nil {
			s.t.Fatal(err)
		}
		return fmt.Sprintf(`"endpoint": %q, "p256dh": %q, "auth": %q`, s.server.URL+"/"+rand.Text(), base64.RawURLEncoding.EncodeToString(key.PublicKey().Bytes()), rand.Text()[:22])
	case "webhookName":
		return strings.ToLower(rand.Text())
	case "newWebhook": // It posts to the test's own server.
		return fmt.Sprintf(`"name": %q, "url": %q, "settings": {"tournamentsOnly": true}`, s.get("webhookName"), s.server.URL+"/hook")
	case "webhook":
		s.t.Cleanup(func() { // A server can have only so many. The row may have removed it.
			_, _ = call(servertest.WithToken(context.Background(), s.made["operatorToken"]), s.server.Conn, "lobby.v1.OperatorService/RemoveWebhook", s.fill(`{"name": "$webhookName"}`))
		})
		return s.do(s.as("operator"), "lobby.v1.OperatorService/AddWebhook", `{$newWebhook}`)("webhook.name")
	case "ownEdition":
		return s.do(s.as("guest"), "rules.v1.OwnEditionService/CreateOwnEdition", `{"name": "box"}`)("edition.id")
	case "sharedEdition":
		s.do(s.as("sharer"), "lobby.v1.AccountService/SetPassword", `{"password": "$password"}`)
		id := s.do(s.as("sharer"), "rules.v1.OwnEditionService/CreateOwnEdition", `{"name": "box"}`)("edition.id")
		return s.do(s.as("sharer"), "rules.v1.OwnEditionService/ShareOwnEdition", `{"shared": true, "id": "`+id+`"}`)("edition.id")
	case "offeredEdition":
		return s.do(s.as("operator"), "lobby.v1.OperatorService/OfferEdition", `{"source": "house-1", "name": "club"}`)("edition.name")
	case "freeName":
		return rand.Text()
	case "deviceLink":
		return s.do(s.as("author"), "lobby.v1.AccountService/CreateDeviceLink", `{}`)("code")
	case "friendLink":
		return s.do(s.as("author"), "lobby.v1.FriendService/GetFriendLink", `{}`)("code")
	case "asker": // Somebody who has asked the caller to be friends.
		if s.caller&people != 0 {
			callerID := s.do(s.ctx, "lobby.v1.AccountService/GetSession", `{}`)("account.id")
			s.do(s.as("author"), "lobby.v1.FriendService/RequestFriend", `{"account": "`+callerID+`"}`)
		}
		return s.get("author")
	case "invitation":
		return s.do(s.as("operator"), "lobby.v1.OperatorService/CreateInvitation", `{}`)("invitation.id")
	default:
		return s.makeGame(word)
	}
}

func (s *scene) makeGame(word string) string {
	const createTable, alone = "lobby.v1.TableService/CreateTable", `{"players": 2, "seatLabels": ["left", "right"]}`
	switch word {
	case "table":
		return s.do(s.as("guest"), createTable, `{"players": 3, "private": true}`)("table.id")
	case "challenge":
		return s.do(s.as("author"), createTable, `{"players": 2, "opponents": ["$guest"]}`)("table.id")
	case "match": // The guest holds both seats, and so is the one to move.
		return s.do(s.as("guest"), createTable, alone)("table.matchId")
	case "slowMatchAlone":
		return s.do(s.as("guest"), createTable, `{"players": 2, "seatLabels": ["left", "right"], "options": {"timeControl": {"turnSeconds": 86400}}}`)("table.matchId")
	case "slowMatch":
		id := s.do(s.as("guest"), createTable, `{"players": 2, "options": {"timeControl": {"turnSeconds": 86400}}}`)("table.id")
		return s.do(s.as("author"), "lobby.v1.TableService/JoinTable", `{"tableId": "`+id+`"}`)("table.matchId")
	case "rivalsSeat":
		return s.do(s.as("author"), "rules.v1.MatchService/GetMatch", `{"matchId": "$slowMatch"}`)("view.yourSeat")
	case "rivalsOffer":
		return s.do(s.as("author"), "rules.v1.CourtesyService/MakeOffer", `{"matchId": "$slowMatch", "kind": "OFFER_KIND_PAUSE"}`)("view.offer.number")
	case "matchAgainstBot":
		return s.do(s.as("guest"), createTable, `{"players": 2, "bots": ["random"]}`)("table.matchId")
	case "seq": // Of the guest's first turn against the bot.
		s.get("matchAgainstBot")
		return s.do(s.as("guest"), "rules.v1.MatchService/WatchTurns", `{}`)("view.seq")
	case "finishedMatch":
		s.do(s.as("guest"), "rules.v1.MatchService/Resign", `{"matchId": "$matchAgainstBot"}`)
		return s.do(s.t.Context(), "scoring.v1.ScoringService/GetMatchRating", `{"matchId": "$matchAgainstBot", "wait": true}`)("match.matchId")
	case "practiceGame": // The guest has made a move in it.
		id := s.do(s.as("guest"), "practice.v1.PracticeService/PlayFrom", `{"matchId": "$finishedMatch"}`)("matchId")
		return s.do(s.as("guest"), "rules.v1.MatchService/Play", `{"matchId": "`+id+`", "moves": ["key 1"]}`)("view.matchId")
	case "puzzle":
		return s.do(s.t.Context(), "practice.v1.PuzzleService/NextPuzzle", `{}`)("puzzleId")
	case "review":
		return s.do(s.t.Context(), "practice.v1.ReviewService/RequestReview", `{"matchId": "$finishedMatch"}`)("status.reviewId")
	case "record":
		return strconv.Quote(s.do(s.t.Context(), "rules.v1.MatchService/GetRecord", `{"matchId": "$finishedMatch"}`)("record"))
	case "ownTicket": // This and the next add nothing to the request.
		s.doAsAccount("lobby.v1.QueueService/JoinQueue", `{"players": [4], "pace": "PACE_SLOW"}`)
		return ""
	case "ownTurn":
		s.doAsAccount(createTable, alone)
		return ""
	default:
		return s.makeTournament(word)
	}
}

func (s *scene) makeTournament(word string) string {
	const service = "lobby.v1.TournamentService/"
	switch word {
	case "tournament":
		id := s.do(s.as("organiser"), service+"CreateTournament", `{"settings": $settings}`)("details.tournament.id")
		for _, entrant := range []string{"guest", "author"} {
			s.do(s.as(entrant), service+"JoinTournament", `{"tournamentId": "`+id+`"}`)
		}
		return id
	case "checkingInTournament":
		start := s.server.Clock.Now().Add(time.Hour).UTC().Format(time.RFC3339)
		return s.do(s.as("organiser"), service+"UpdateTournament",
			`{"tournamentId": "$tournament", "settings": {"checkInSeconds": 7200, "startTime": "`+start+`"}}`)("details.tournament.id")
	case "league":
		return s.do(s.as("organiser"), "lobby.v1.LeagueService/CreateLeague", `{"settings": {"name": "league", "tableSize": 2}}`)("details.league.id")
	case "leagueOfTwo":
		for _, member := range []string{"guest", "author"} {
			s.do(s.as(member), "lobby.v1.LeagueService/JoinLeague", `{"leagueId": "$league"}`)
		}
		return s.get("league")
	case "runningTournament":
		return s.do(s.as("organiser"), service+"StartTournament", `{"tournamentId": "$tournament"}`)("details.tournament.id")
	default:
		s.t.Fatalf("no scene has $%s", word)
		return ""
	}
}

func (s *scene) doAsAccount(method, request string) {
	if s.caller&accounts != 0 {
		s.do(s.ctx, method, request)
	}
}

// do makes a call that must succeed, and returns a reader of the reply's fields by their JSON paths.
func (s *scene) do(ctx context.Context, method, request string) func(path string) string {
	reply, err := call(ctx, s.server.Conn, method, s.fill(request))
	if err != nil {
		s.t.Fatalf("setting the scene with %s: %v", method, err)
	}
	return func(path string) string {
		value := protoreflect.ValueOfMessage(reply.ProtoReflect())
		for name := range strings.SplitSeq(path, ".") {
			value = value.Message().Get(value.Message().Descriptor().Fields().ByJSONName(name))
		}
		return value.String()
	}
}

// allowOwnAddress lets a push subscription or a webhook name the test's server.
func allowOwnAddress(config *servertest.Config) { config.Notify.AllowPrivateTargets = true }
