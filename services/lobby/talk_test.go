package lobby_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/otys-online/otys/internal/testkit/servertest"
	lobbyv1 "github.com/otys-online/otys/pkg/api/lobby/v1"
	"github.com/otys-online/otys/services/lobby/internal/domain/account"
)

func at(table *lobbyv1.Table) *lobbyv1.TalkPlace { return &lobbyv1.TalkPlace{TableId: table.GetId()} }

func (s site) privateTable(host player, players int32, others ...player) *lobbyv1.Table {
	table := s.create(host, &lobbyv1.CreateTableRequest{Players: players, Private: true})
	for _, other := range others {
		table = must(s.join(other, table)).GetTable()
	}
	return table
}

func (s site) write(p player, place *lobbyv1.TalkPlace, text string) (*lobbyv1.AddRemarkResponse, error) {
	return s.Talk.AddRemark(p.Ctx, &lobbyv1.AddRemarkRequest{Place: place, Text: text})
}

func (s site) greet(p player, place *lobbyv1.TalkPlace) {
	must(s.Talk.AddRemark(p.Ctx, &lobbyv1.AddRemarkRequest{Place: place, Phrase: lobbyv1.Phrase_PHRASE_HELLO}))
}

func said(remarks []*lobbyv1.Remark) string {
	var texts []string
	for _, remark := range remarks {
		texts = append(texts, remark.GetText()+strings.TrimPrefix(remark.GetPhrase().String(), "PHRASE_UNSPECIFIED"))
	}
	return strings.Join(texts, "|")
}

// heard returns all that a player gets of a talk, a few remarks at a time.
func (s site) heard(p player, place *lobbyv1.TalkPlace) string {
	var all []*lobbyv1.Remark
	for request := (&lobbyv1.ListRemarksRequest{Place: place, PageSize: 7}); ; {
		page := must(s.Talk.ListRemarks(p.Ctx, request))
		if all, request.PageToken = append(all, page.GetRemarks()...), page.GetNextPageToken(); request.GetPageToken() == "" {
			return said(all)
		}
	}
}

func (s site) unread(p player) (count int32) {
	for _, talk := range must(s.Talk.ListUnreadTalks(p.Ctx, &lobbyv1.ListUnreadTalksRequest{})).GetTalks() {
		count += talk.GetRemarks()
	}
	return count
}

func (s site) tableFor(p player, table *lobbyv1.Table) *lobbyv1.Table {
	return must(s.Tables.GetTable(p.Ctx, &lobbyv1.GetTableRequest{TableId: table.GetId()})).GetTable()
}

func (s site) exportOf(p player) string {
	return must(s.Accounts.ExportAccount(p.Ctx, &lobbyv1.ExportAccountRequest{})).GetData()
}

func (s site) setBanned(p player, banned bool) {
	must(s.Admin.SetBanned(s.as(s.OperatorToken()), &lobbyv1.SetBannedRequest{Account: p.ID, Banned: banned}))
}

func TestStrangersKeepTheirPhrasesAndAStreamHasTheLastTwenty(t *testing.T) {
	s := start(t)
	ada, bo := s.Guest("ada"), s.Guest("bo")
	table := s.game(ada, bo)
	say := func(p player, phrase lobbyv1.Phrase) (*lobbyv1.SayResponse, error) {
		return s.Tables.Say(p.Ctx, &lobbyv1.SayRequest{MatchId: table.GetMatchId(), Phrase: phrase})
	}
	s.refused("UNKNOWN_VALUE")(say(ada, 0))
	s.refused("UNKNOWN_VALUE")(say(ada, 99))
	s.refused("PHRASES_ONLY")(s.write(ada, at(table), "psst"))
	for range 21 {
		must(say(ada, lobbyv1.Phrase_PHRASE_HELLO))
	}
	s.resign(bo, table.GetMatchId())
	must(say(bo, lobbyv1.Phrase_PHRASE_GOOD_GAME))
	s.Restart()
	shown := s.tableFor(ada, table)
	equal(t, "the table's remarks", said(shown.GetRemarks()), strings.Repeat("PHRASE_HELLO|", 19)+"PHRASE_GOOD_GAME")
	equal(t, "the earlier ones, and free text", fmt.Sprint(shown.GetTalk().GetLastEarlierNumber(), shown.GetTalk().GetFreeText()), "2 false")
	equal(t, "the whole talk", s.heard(ada, at(table)), strings.Repeat("PHRASE_HELLO|", 21)+"PHRASE_GOOD_GAME")
}

func TestTalkIsForThoseWhoSitThereWhileItIsSaid(t *testing.T) {
	s := start(t)
	ada, bo, cy, asked := s.Guest("ada"), s.Guest("bo"), s.Guest("cy"), s.Guest("asked")
	table := s.create(ada, &lobbyv1.CreateTableRequest{Players: 4, Private: true, Opponents: []string{asked.ID}})
	place := at(table)
	must(s.join(bo, table))
	watching := must(s.Tables.WatchTable(cy.Ctx, &lobbyv1.WatchTableRequest{TableId: table.GetId()}))
	before := must(watching.Recv()).GetTable()
	seated := must(s.Tables.WatchTable(bo.Ctx, &lobbyv1.WatchTableRequest{TableId: table.GetId()}))
	talk := must(s.Talk.WatchTalk(bo.Ctx, &lobbyv1.WatchTalkRequest{Place: place}))
	must(talk.Recv())

	must(s.write(ada, place, "early"))
	s.greet(bo, place)
	shown := until(t, seated, func(r *lobbyv1.WatchTableResponse) bool { return len(r.GetTable().GetTalk().GetRemarks()) == 2 }).GetTable()
	equal(t, "what an older client gets", said(shown.GetRemarks()), "PHRASE_HELLO")
	for _, outsider := range []player{cy, asked} {
		equal(t, outsider.Name+"'s table", s.tableFor(outsider, table).String(), before.String())
		equal(t, outsider.Name+"'s unread remarks", s.unread(outsider), 0)
		equal(t, "whether the export has it", strings.Contains(s.exportOf(outsider), "early"), false)
		s.refused("NOT_AT_TABLE")(s.write(outsider, place, "boo"))
		s.refused("NOT_AT_TABLE")(s.Talk.ListRemarks(outsider.Ctx, &lobbyv1.ListRemarksRequest{Place: place}))
	}

	must(s.leave(bo, table))
	next := must(watching.Recv()).GetTable()
	equal(t, "the link's holder hears only of the seat", fmt.Sprint(next.GetVersion()-before.GetVersion(), next.GetTalk() == nil, len(next.GetRemarks())), "1 true 0")
	s.refused("NOT_AT_TABLE")(drain(talk))
	must(s.join(cy, table))
	must(s.write(ada, place, "later"))
	must(s.join(asked, table))
	equal(t, "a newcomer hears", s.heard(cy, place)+" "+said(s.tableFor(cy, table).GetTalk().GetRemarks()), "later later")
	equal(t, "one whose seat was kept hears", s.heard(asked, place), "early|PHRASE_HELLO|later")
	must(s.join(bo, table))
	must(s.write(ada, place, "back"))
	equal(t, "one who left and came back hears", s.heard(bo, place), "back")
}

func TestFreeTextIsCheckedAndPostedOnce(t *testing.T) {
	s := start(t, servertest.WithRateLimits)
	ada, bo := s.Guest("ada"), s.Guest("bo")
	kelp := s.bot(bo, "kelp")
	table := s.privateTable(ada, 3, bo, kelp)
	place := &lobbyv1.TalkPlace{MatchId: table.GetMatchId()}
	for _, bad := range []string{"", "  ", "a\nb", "\x1b[2J", "a\u202eb", "a\u2066b", "a\u2028b", "\x00", strings.Repeat("é", 501)} {
		s.refused("BAD_REMARK")(s.write(ada, place, bad))
	}
	s.refused("BAD_REMARK")(s.Talk.AddRemark(ada.Ctx, &lobbyv1.AddRemarkRequest{Place: place, Text: "both", Phrase: lobbyv1.Phrase_PHRASE_OOPS}))
	s.refused("PHRASES_ONLY")(s.write(kelp, place, "beep"))

	const text = "<b>Donderdag</b> om 8? שלום 👨\u200d👩\u200d👧"
	request := &lobbyv1.AddRemarkRequest{Place: place, Text: " " + text, RequestId: "once"}
	outcomes := race(5, func(int) error {
		_, err := s.Talk.AddRemark(ada.Ctx, request)
		return err
	})
	equal(t, "the outcomes", fmt.Sprint(outcomes), "map[:5]")
	s.greet(kelp, place)
	equal(t, "a person hears", s.heard(bo, place), text+"|PHRASE_HELLO")
	equal(t, "a bot hears", fmt.Sprint(s.heard(kelp, place), s.unread(kelp)), "PHRASE_HELLO0")

	s.Clock.Advance(time.Minute)
	s.exhaust("TOO_MANY_REMARKS", 30, func() (any, error) { return s.write(ada, place, strings.Repeat("é", 500)) })
	equal(t, "a retry past the limit", must(s.Talk.AddRemark(ada.Ctx, request)).GetRemark().GetNumber(), 1)

	s.Config.Lobby.NoFreeText = true
	s.Restart()
	s.refused("FREE_TEXT_OFF")(s.write(bo, place, "hello?"))
	s.greet(bo, place)
	equal(t, "whether free text is offered", s.tableFor(bo, table).GetTalk().GetFreeText(), false)
}

func TestReadMarksAndMutingFollowTheAccount(t *testing.T) {
	s := start(t)
	ada, bo := s.Guest("ada"), s.Guest("bo")
	table := s.privateTable(ada, 2, bo)
	place := at(table)
	mark := func(number int32) {
		must(s.Talk.MarkTalkRead(bo.Ctx, &lobbyv1.MarkTalkReadRequest{Place: place, Number: number}))
	}
	mute := func(muted bool) { must(s.Talk.MuteTalk(bo.Ctx, &lobbyv1.MuteTalkRequest{Place: place, Muted: muted})) }
	otherDevice := must(s.Tables.WatchTable(bo.Ctx, &lobbyv1.WatchTableRequest{TableId: table.GetId()}))
	for _, text := range []string{"one", "two", "three"} {
		must(s.write(ada, place, text))
	}
	equal(t, "the unread remarks of both", fmt.Sprint(s.unread(ada), s.unread(bo)), "0 3")
	mark(2)
	mark(1)
	equal(t, "the unread remarks", s.unread(bo), 1)
	until(t, otherDevice, func(r *lobbyv1.WatchTableResponse) bool { return r.GetTable().GetTalk().GetReadNumber() == 2 })
	mark(99)

	mute(true)
	must(s.write(ada, place, "four"))
	must(s.write(bo, place, "mine"))
	equal(t, "while muted", fmt.Sprint(s.heard(bo, place), s.unread(bo), s.tableFor(ada, table).GetTalk().GetMuted()), "mine0 false")
	mute(false)
	equal(t, "afterwards", fmt.Sprint(s.heard(bo, place), s.unread(bo)), "one|two|three|four|mine1")
}

func TestExportBansAndDeletionCoverTalk(t *testing.T) {
	s := start(t)
	ada, bo := s.Guest("ada"), s.Guest("bo")
	table := s.privateTable(ada, 2, bo)
	place := at(table)
	must(s.write(ada, place, "from ada"))
	must(s.write(bo, place, "from bo"))
	export := s.exportOf(bo)
	equal(t, "whether the export has both", strings.Contains(export, "from ada") && strings.Contains(export, "from bo"), true)

	stream := must(s.Talk.WatchTalk(ada.Ctx, &lobbyv1.WatchTalkRequest{Place: place}))
	must(stream.Recv())
	s.setBanned(bo, true)
	equal(t, "the stream after a ban", said(must(stream.Recv()).GetTalk().GetRemarks()), "from ada")
	equal(t, "the unread remarks", s.unread(ada), 0)
	s.setBanned(bo, false)
	equal(t, "after it is lifted", s.heard(ada, place), "from ada|from bo")
	must(s.Accounts.DeleteAccount(bo.Ctx, &lobbyv1.DeleteAccountRequest{}))
	equal(t, "after a deletion", fmt.Sprint(s.heard(ada, place), strings.Contains(s.exportOf(ada), "from bo")), "from adafalse")
}

func TestATournamentsPlayersTalkAndItsOrganiserDoesNot(t *testing.T) {
	s := start(t)
	ada, bo, organiser := s.Guest("ada"), s.Guest("bo"), s.Guest("organiser")
	must(s.Admin.SetOrganiser(s.as(s.OperatorToken()), &lobbyv1.SetOrganiserRequest{Account: organiser.ID, Organiser: true}))
	settings := &lobbyv1.TournamentSettings{Name: "Cup", TableSize: 2}
	id := must(s.Tournaments.CreateTournament(organiser.Ctx, &lobbyv1.CreateTournamentRequest{Settings: settings})).GetDetails().GetTournament().GetId()
	for _, p := range []player{ada, bo} {
		must(s.Tournaments.JoinTournament(p.Ctx, &lobbyv1.JoinTournamentRequest{TournamentId: id}))
	}
	must(s.Tournaments.StartTournament(organiser.Ctx, &lobbyv1.StartTournamentRequest{TournamentId: id}))
	s.Clock.Tick()
	place := &lobbyv1.TalkPlace{MatchId: must(s.Tournaments.GetTournament(ada.Ctx, &lobbyv1.GetTournamentRequest{TournamentId: id})).GetDetails().GetYourMatchId()}

	stream := must(s.Talk.WatchTalk(bo.Ctx, &lobbyv1.WatchTalkRequest{Place: place}))
	equal(t, "whether free text is offered", must(stream.Recv()).GetTalk().GetFreeText(), true)
	must(s.Tables.Say(ada.Ctx, &lobbyv1.SayRequest{MatchId: place.GetMatchId(), Phrase: lobbyv1.Phrase_PHRASE_GOOD_LUCK}))
	must(s.write(ada, place, "Thursday?"))
	until(t, stream, func(r *lobbyv1.WatchTalkResponse) bool {
		return said(r.GetTalk().GetRemarks()) == "PHRASE_GOOD_LUCK|Thursday?"
	})
	unread := must(s.Talk.ListUnreadTalks(bo.Ctx, &lobbyv1.ListUnreadTalksRequest{})).GetTalks()
	equal(t, "the unread talk", unread[0].GetPlace().GetMatchId(), place.GetMatchId())
	s.refused("NOT_AT_TABLE")(s.Talk.ListRemarks(organiser.Ctx, &lobbyv1.ListRemarksRequest{Place: place}))
	s.refused("NOT_AT_TABLE")(s.write(organiser, place, "hurry"))
}

func TestFriendsWriteToEachOtherAndAtTablesWithoutStrangers(t *testing.T) {
	s := start(t)
	ada, bo, cy := s.Guest("ada"), s.Guest("bo"), s.Guest("cy")
	with := func(p player) *lobbyv1.TalkPlace { return &lobbyv1.TalkPlace{FriendId: p.ID} }
	for _, stranger := range []player{bo, ada, {ID: "nobody"}} {
		s.refused("NO_TALK_WITH_STRANGER")(s.write(ada, with(stranger), "hello?"))
	}
	table := must(s.join(bo, s.create(ada, &lobbyv1.CreateTableRequest{Players: 4, Bots: []string{"easy"}}))).GetTable()
	seated := must(s.Tables.WatchTable(bo.Ctx, &lobbyv1.WatchTableRequest{TableId: table.GetId()}))
	equal(t, "free text among strangers", must(seated.Recv()).GetTable().GetTalk().GetFreeText(), false)

	s.makeFriends(ada, bo)
	s.makeFriends(ada, cy)
	until(t, seated, func(r *lobbyv1.WatchTableResponse) bool { return r.GetTable().GetTalk().GetFreeText() })
	must(s.write(ada, at(table), "just us"))
	must(s.join(cy, table))
	s.refused("PHRASES_ONLY")(s.write(ada, at(table), "bo and cy are strangers"))
	equal(t, "the newcomer hears", s.heard(cy, at(table)), "")

	must(s.write(ada, with(bo), "Thursday at eight?"))
	must(s.write(bo, with(ada), "Yes"))
	equal(t, "the conversations", s.heard(bo, with(ada))+"/"+s.heard(cy, with(ada)), "Thursday at eight?|Yes/")
	unread := must(s.Talk.ListUnreadTalks(ada.Ctx, &lobbyv1.ListUnreadTalksRequest{})).GetTalks()
	equal(t, "the unread conversation", unread[0].GetPlace().GetFriendId(), bo.ID)
	stream := must(s.Talk.WatchTalk(ada.Ctx, &lobbyv1.WatchTalkRequest{Place: with(bo)}))
	must(stream.Recv())
	must(s.Friends.RemoveFriend(bo.Ctx, &lobbyv1.RemoveFriendRequest{AccountId: ada.ID}))
	s.refused("NO_TALK_WITH_STRANGER")(drain(stream))
	s.refused("NO_TALK_WITH_STRANGER")(s.write(ada, with(bo), "why?"))
	left := func() string {
		export := s.exportOf(ada)
		return fmt.Sprint(s.unread(ada), strings.Contains(export, `"Yes"`), strings.Contains(export, "Thursday"))
	}
	equal(t, "a former friend's unread remarks, and the export of his and her words", left(), "0 false true")
	s.makeFriends(bo, ada)
	equal(t, "the same as friends again", left(), "1 true true")
	must(s.Accounts.DeleteAccount(bo.Ctx, &lobbyv1.DeleteAccountRequest{}))
	equal(t, "the same after his deletion", left(), "0 false false")
}

// sentTalks is the server's end of a WatchTalk stream.
type sentTalks struct {
	sentTables
	talks chan *lobbyv1.Talk
}

func (s sentTalks) Send(reply *lobbyv1.WatchTalkResponse) error {
	s.talks <- reply.GetTalk()
	return nil
}

func TestTalkReachesAnotherReplicaAndIsErasedWithItsSpeakerOrItsTable(t *testing.T) {
	c := newLobbyCluster(t)
	here, there := c.replica(), c.replica()
	there.addAccounts(account.Guest, "ada", "bo")
	table := there.create("ada", &lobbyv1.CreateTableRequest{Players: 3, Private: true})
	must(there.JoinTable(there.as("bo"), &lobbyv1.JoinTableRequest{TableId: table.GetId()}))
	stream := sentTalks{sentTables{ctx: here.as("bo")}, make(chan *lobbyv1.Talk, 10)}
	go here.talk.WatchTalk(&lobbyv1.WatchTalkRequest{Place: at(table)}, stream) //nolint:errcheck // It ends with the test.
	<-stream.talks
	for _, id := range []string{"ada", "bo"} {
		must(there.talk.AddRemark(there.as(id), &lobbyv1.AddRemarkRequest{Place: at(table), Text: id}))
	}
	c.clock.Advance(time.Second)
	for heard := ""; heard != "ada|bo"; {
		heard = said((<-stream.talks).GetRemarks())
	}

	stored := func() (rows int) {
		equal(t, "counting", there.db.QueryRow(t.Context(), "SELECT COUNT(*) FROM remarks").Scan(&rows), nil)
		return rows
	}
	must(there.db.Exec(t.Context(), "UPDATE accounts SET deleted = TRUE WHERE id = 'bo'"))
	equal(t, "withdrawing", there.talk.Withdraw(t.Context(), "bo"), nil)
	equal(t, "the stored remarks after a deletion", stored(), 1)
	for range 2 {
		c.clock.Advance(8 * 24 * time.Hour)
	}
	equal(t, "the same after the table has closed and gone", stored(), 0)
}
