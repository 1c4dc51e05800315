package lobby_test

import (
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/otys-online/otys/internal/testkit/servertest"
	lobbyv1 "github.com/otys-online/otys/pkg/api/lobby/v1"
	"github.com/otys-online/otys/pkg/client"
	"github.com/otys-online/otys/services/internal/identity"
	"github.com/otys-online/otys/services/internal/sqldb"
	"github.com/otys-online/otys/services/lobby"
	"github.com/otys-online/otys/services/lobby/internal/domain/names"
	"github.com/otys-online/otys/services/lobby/internal/domain/passwords"
	"github.com/otys-online/otys/services/lobby/internal/domain/secrets"
)

func TestWhichNamesLookAlike(t *testing.T) {
	t.Parallel()
	for _, c := range []struct {
		a, b  string
		alike bool
	}{
		{"coral", "c\u0585ral", true},       // Armenian o
		{"Hugo", "\u13bbug\u0585", true},    // Cherokee H
		{"ADA", "\ua4ee\ua4d3\ua4ee", true}, // Lisu
		{"sam", "\ua731\u0251m", true},      // small capital s, Latin alpha
		{"tom", "\u0442om", true},           // Cyrillic t
		{"Nick", "\u039dick", true},         // Greek capital nu
		{"vera", "\u03bdera", true},         // Greek small nu
		{"cat", "\u03f2at", true},           // lunate sigma, which NFKC makes a plain sigma
		{"Zoë", "Z\u043e\u0451", true},      // Cyrillic o and io
		{"Bill", "BiII", true},              // capital i
		{"Mila", "rni1a", true},             // r and n, the digit 1
		{"BOB", "b0b", true},                // the digit 0
		{"O'Neil", "O\u2019Neil", true},     // a curly apostrophe
		{"ada ❤\ufe0f", "ada ❤", true},      // with and without a selector
		{"Ilse", "Lise", false},
		{"Zoe", "Zoë", false},
		{"ada 🐙", "ada 🦑", false},
		{"diver 7", "diver 8", false},
	} {
		shared := slices.ContainsFunc(names.Skeletons(c.a), func(s string) bool { return slices.Contains(names.Skeletons(c.b), s) })
		equal(t, fmt.Sprintf("whether %q looks like %q", c.a, c.b), shared, c.alike)
	}
}

func TestWhichNamesAreAllowed(t *testing.T) {
	t.Parallel()
	for reason, list := range map[string][]string{
		"": {
			"I ❤\ufe0f fish", "☠\ufe0f", "‼\ufe0f", "👍🏽", "👩🏽\u200d🚀", "👨\u200d👩\u200d👧", "🏳\ufe0f\u200d🌈", "🇳🇱", "1\ufe0f\u20e3",
			"🏴\U000e0067\U000e0062\U000e0073\U000e0063\U000e0074\U000e007f", "\U0001fae9", "🐙 ماهی\u200cگیر ❤\ufe0f", "easy rider",
		},
		"NAME_RESERVED":  {"\u0585perator", "0PERAT0R", "Easy bot", "makkelijke  BOT", "hard-bot", "rnedium", "MEDlUM", "H\u0430rd bot", "house-r\u0251ndom"},
		"NAME_CHARACTER": {"a\ufe0f", "❤\ufe0f\ufe0f", "🐙\u200d", "🐙\u200da", "a\U000e0067", "\u2800\ufe0f", "\ufe0f"},
	} {
		for _, name := range list {
			parsed, err := names.Parse(name)
			equal(t, fmt.Sprintf("the reason for %q", name), client.Reason(err), reason)
			if err == nil {
				equal(t, "the name", parsed, name)
			}
		}
	}
}

func TestANameCannotBeAnIDOrLookLikeAnothersName(t *testing.T) {
	s := start(t)
	ada, other := s.Guest("Coral"), s.Guest("other")
	for _, name := range []string{ada.ID, strings.ToUpper(ada.ID), "id:" + ada.ID, "C\u0585ra1", "CoraI"} {
		s.refused("NAME_TAKEN")(s.Accounts.CreateGuest(t.Context(), &lobbyv1.CreateGuestRequest{Name: name}))
		s.refused("NAME_TAKEN")(s.Bots.CreateBot(other.Ctx, &lobbyv1.CreateBotRequest{Name: name}))
		s.refused("NAME_TAKEN")(s.Accounts.Rename(other.Ctx, &lobbyv1.RenameRequest{Name: name}))
		s.refused("NAME_TAKEN")(s.Admin.RenameAccount(s.Operator(), &lobbyv1.RenameAccountRequest{Account: "other", Name: name}))
	}
	s.refused("ACCOUNT_NOT_FOUND")(s.Admin.SetBanned(s.Operator(), &lobbyv1.SetBannedRequest{Account: "CoraI", Banned: true}))
	must(s.Accounts.Rename(ada.Ctx, &lobbyv1.RenameRequest{Name: "ada"}))
	s.Guest("CoraI")

	alike := []string{"lolo", "1olo", "Iolo", "l0lo", "lo1o", "lol0", "l\u0585lo", "\u04c0olo"}
	outcomes := race(len(alike), func(i int) error {
		_, err := s.Accounts.CreateGuest(t.Context(), &lobbyv1.CreateGuestRequest{Name: alike[i]})
		return err
	})
	equal(t, "the outcomes", fmt.Sprint(outcomes), "map[:1 NAME_TAKEN:7]")
}

func (s site) search(query string, limit int32) string {
	var found []string
	for _, account := range must(s.Accounts.SearchPlayers(s.t.Context(), &lobbyv1.SearchPlayersRequest{Query: query, Limit: limit})).GetAccounts() {
		found = append(found, account.GetName())
	}
	return strings.Join(found, ", ")
}

func TestSearchFindsAnyWordWithoutAccentsAndTheBestFirst(t *testing.T) {
	s := start(t)
	for _, name := range []string{
		"Piet Jansen", "Janneke", "Piet Jan", "Jan de Vries", "Ján", "Jan", "Bjørn Müller", "DeepDiver7", "Pat O'Brien", "深海潜水", "ada 🐙", "%_%", "Marjan",
	} {
		s.Guest(name)
	}
	renamed, banned, deleted := s.Guest("Jan Old"), s.Guest("Jan Banned"), s.Guest("Jan Deleted")
	must(s.Accounts.Rename(renamed.Ctx, &lobbyv1.RenameRequest{Name: "Kees New"}))
	must(s.Admin.SetBanned(s.Operator(), &lobbyv1.SetBannedRequest{Account: banned.ID, Banned: true}))
	must(s.Accounts.DeleteAccount(deleted.Ctx, &lobbyv1.DeleteAccountRequest{}))
	for query, want := range map[string]string{
		"jan":                     "Jan, Ján, Jan de Vries, Piet Jan, Janneke, Piet Jansen",
		" JÁN ":                   "Ján, Jan, Jan de Vries, Piet Jan, Janneke, Piet Jansen",
		"vries":                   "Jan de Vries",
		"de vr":                   "Jan de Vries",
		"vries, j":                "Jan de Vries",
		"vries piet":              "",
		"muller":                  "Bjørn Müller",
		"bjorn":                   "Bjørn Müller",
		"diver":                   "DeepDiver7",
		"deepdiver":               "DeepDiver7",
		"obrien":                  "Pat O'Brien",
		"潜水":                      "深海潜水",
		"🐙":                       "ada 🐙",
		"%_%":                     "%_%",
		"new":                     "Kees New",
		"old":                     "",
		"Easy bot":                "easy",
		"sterke":                  "hard",
		"%":                       "",
		"":                        "",
		"\x00":                    "",
		strings.Repeat("a", 5000): "",
	} {
		equal(t, fmt.Sprintf("the search for %.40q", query), s.search(query, 0), want)
	}
	equal(t, "the best two", s.search("jan", 2), "Jan, Ján")
}

func TestAHouseBotGoesByTheNameThatThePageShows(t *testing.T) {
	s := start(t)
	for _, name := range []string{"easy", "Easy bot", " makkelijke  BOT"} {
		equal(t, "the account", must(s.Accounts.FindAccount(t.Context(), &lobbyv1.FindAccountRequest{Name: name})).GetAccount().GetId(), "house-easy")
		table := s.create(s.Guest(""), &lobbyv1.CreateTableRequest{Players: 3, Bots: []string{name}})
		equal(t, "whether it is seated", slices.ContainsFunc(table.GetSeats(), func(seat *lobbyv1.TableSeat) bool { return seat.GetAccount().GetId() == "house-easy" }), true)
	}
}

// withReleasedMembers stores members as the first release did, each given as id, name and name key. A member's token is its id.
func withReleasedMembers(t *testing.T, members ...[3]string) servertest.Option {
	return func(config *servertest.Config) {
		ctx, released := t.Context(), lobby.Migrations()
		released.Through = 2
		var db *sqldb.DB
		if config.DatabaseURL != "" {
			db = must(sqldb.OpenPostgres(ctx, config.DatabaseURL, identity.Lobby, released))
		} else {
			db = must(sqldb.OpenSQLite(ctx, filepath.Join(config.DataDir, "lobby.db"), released))
		}
		defer db.Close()
		hash := must(passwords.NewHasher().Hash(ctx, password))
		var accounts, tokens [][]any
		for _, member := range members {
			accounts = append(accounts, []any{member[0], member[1], member[2], 2, "", hash, 1, 1})
			tokens = append(tokens, []any{member[0], secrets.Hash(member[0]), member[0], "", 1, 1})
		}
		must(0, db.Tx(ctx, func(tx *sqldb.Tx) error {
			must(0, tx.Insert(ctx, "tokens (id, hash, account_id, label, created_at, used_at)", tokens, ""))
			return tx.Insert(ctx, "accounts (id, name, name_key, kind, author_id, password_hash, created_at, used_at)", accounts, "")
		}))
	}
}

func TestStoredNamesThatNowCollideKeepWorking(t *testing.T) {
	members := [][3]string{
		{"id-1", "coral", "coral"}, {"id-2", "c\u0585ral", "c\u0585ral"}, {"id-3", "Ian", "ian"}, {"id-4", "lan", "lan"},
		{"id-5", "Easy bot", "easy bot"}, {"id-6", "\u0585perator", "\u0585perator"}, {"id-7", "Водолаз", "boдoлaз"},
	}
	s := start(t, withReleasedMembers(t, members...))
	for _, member := range members {
		id, name := member[0], member[1]
		equal(t, "the account signed in as "+name, must(s.signIn(name, password)).GetAccount().GetId(), id)
		equal(t, "the account found as "+name, must(s.Accounts.FindAccount(t.Context(), &lobbyv1.FindAccountRequest{Name: strings.ToUpper(name)})).GetAccount().GetId(), id)
		equal(t, "whether a search finds "+name, slices.Contains(strings.Split(s.search(name, 0), ", "), name), true)
	}
	s.refused("NAME_TAKEN")(s.Accounts.CreateGuest(t.Context(), &lobbyv1.CreateGuestRequest{Name: "c0ral"}))
	s.refused("SIGN_IN_FAILED")(s.signIn("c0ral", password))
	equal(t, "the only look-alike", must(s.signIn("operator", password)).GetAccount().GetId(), "id-6")
	seated := must(s.Tables.CreateTable(s.as("id-1"), &lobbyv1.CreateTableRequest{Players: 2, Bots: []string{"Easy bot"}}))
	equal(t, "a table with the bot whose name a person has", seating(seated.GetTable()), "coral easy")
	must(s.Accounts.Rename(s.as("id-1"), &lobbyv1.RenameRequest{Name: "Coral"}))
	s.refused("NAME_TAKEN")(s.Accounts.Rename(s.as("id-2"), &lobbyv1.RenameRequest{Name: "c0ral"}))
	for _, member := range members {
		equal(t, "the account banned as "+member[1], must(s.Admin.SetBanned(s.Operator(), &lobbyv1.SetBannedRequest{Account: member[1], Banned: true})).GetAccount().GetId(), member[0])
	}
}

func TestAnAccountKeepsANameThatAHouseBotGotLater(t *testing.T) {
	s := start(t, withReleasedMembers(t, [3]string{"id-1", "Sharp", "sharp"}, [3]string{"id-2", "house-tough", "house-tough"}, [3]string{"id-3", "Master", "master"}))
	ada := s.Guest("ada")
	second := func(request *lobbyv1.CreateTableRequest) string {
		request.Players = 2
		return s.create(ada, request).GetSeats()[1].GetAccount().GetId()
	}
	equal(t, "the account signed in", must(s.signIn("sharp", password)).GetAccount().GetId(), "id-1")
	equal(t, "the account signed in", must(s.signIn("house-tough", password)).GetAccount().GetId(), "id-2")
	equal(t, "the opponent", second(&lobbyv1.CreateTableRequest{Opponents: []string{"sharp"}}), "id-1")
	equal(t, "the bot", second(&lobbyv1.CreateTableRequest{Bots: []string{"sharp"}}), "house-sharp")
	equal(t, "the account signed in", must(s.signIn("master", password)).GetAccount().GetId(), "id-3")
	equal(t, "the bot", second(&lobbyv1.CreateTableRequest{Bots: []string{"master"}}), "house-master")
	equal(t, "the bot by its id", second(&lobbyv1.CreateTableRequest{Bots: []string{"house-tough"}}), "house-tough")
	equal(t, "the account banned", must(s.Admin.SetBanned(s.Operator(), &lobbyv1.SetBannedRequest{Account: "sharp", Banned: true})).GetAccount().GetId(), "id-1")
	s.refused("NAME_RESERVED")(s.Accounts.CreateGuest(t.Context(), &lobbyv1.CreateGuestRequest{Name: "Novice"}))
}

func TestAStoredNameThatIsAnothersIDHitsNobodyByMistake(t *testing.T) {
	const bystander, impostor = "spadqnm2b4ddywcq", "k7q2m4x6a3b5c7d2"
	s := start(t, withReleasedMembers(t, [3]string{bystander, "ada", "ada"}, [3]string{impostor, strings.ToUpper(bystander), bystander}))
	ban := func(text string) (*lobbyv1.SetBannedResponse, error) {
		return s.Admin.SetBanned(s.Operator(), &lobbyv1.SetBannedRequest{Account: text, Banned: true})
	}
	s.refused("AMBIGUOUS_ACCOUNT")(ban(bystander))
	s.refused("AMBIGUOUS_ACCOUNT")(s.Admin.ResetPassword(s.Operator(), &lobbyv1.ResetPasswordRequest{Account: bystander}))
	s.refused("AMBIGUOUS_ACCOUNT")(s.Tables.CreateTable(s.Guest("").Ctx, &lobbyv1.CreateTableRequest{Players: 2, Opponents: []string{bystander}}))
	equal(t, "the account signed in", must(s.signIn(bystander, password)).GetAccount().GetId(), impostor)
	equal(t, "the account banned", must(ban(impostor)).GetAccount().GetId(), impostor)
	equal(t, "whether the bystander is banned", s.account(bystander).GetBanned(), false)
	equal(t, "the account banned by id", must(ban("id:"+bystander)).GetAccount().GetId(), bystander)
}

func TestSearchFindsOneAmongThousandsOfSimilarNames(t *testing.T) {
	members := [][3]string{{"z-1", "Otter", "otter"}, {"z-2", "Zoë Otter", "zoë otter"}}
	for i := range 1200 {
		members = append(members, [3]string{fmt.Sprint("id-", i), fmt.Sprint("Swift Otter ", i), fmt.Sprint("swift otter ", i)})
	}
	s := start(t, withReleasedMembers(t, members...))
	for query, want := range map[string]string{"ötter": "Otter", "otter zoe": "Zoë Otter", "otter 999": "Swift Otter 999", "1199 swift": "Swift Otter 1199"} {
		equal(t, "the best match for "+query, s.search(query, 1), want)
	}
}
