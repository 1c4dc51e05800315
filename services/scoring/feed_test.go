package scoring_test

import (
	"bufio"
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"strings"
	"testing"
	"time"

	"google.golang.org/grpc/codes"

	"github.com/otys-online/otys/internal/gamefile"
	"github.com/otys-online/otys/internal/testkit/servertest"
	lobbyv1 "github.com/otys-online/otys/pkg/api/lobby/v1"
	practicev1 "github.com/otys-online/otys/pkg/api/practice/v1"
	rulesv1 "github.com/otys-online/otys/pkg/api/rules/v1"
	scoringv1 "github.com/otys-online/otys/pkg/api/scoring/v1"
	"github.com/otys-online/otys/services/internal/sqldb"
)

// summary writes each entry as its cursor, what it tells, and its number.
func summary(entries []*scoringv1.FeedEntry) string {
	var parts []string
	for _, entry := range entries {
		kind := strings.ToLower(strings.TrimPrefix(entry.GetKind().String(), "FEED_KIND_"))
		parts = append(parts, fmt.Sprint(entry.GetCursor(), " ", kind, " ", entry.GetNumber()))
	}
	return strings.Join(parts, ", ")
}

// wantFeed reads to the end, in pages of two.
func (l ladder) wantFeed(after, want string) (entries []*scoringv1.FeedEntry) {
	l.t.Helper()
	for request, more := (&scoringv1.ListFeedRequest{After: after, PageSize: 2, Records: true}), true; more; {
		page, err := l.Feed.ListFeed(l.t.Context(), request)
		l.must(page, err)
		entries, request.After, more = append(entries, page.GetEntries()...), page.GetCursor(), page.GetMore()
	}
	if got := summary(entries); got != want {
		l.t.Fatalf("after %q the feed has %q, want %q", after, got, want)
	}
	return entries
}

// follow returns the function that waits for a stream's next entries.
func (l ladder) follow(request *scoringv1.WatchFeedRequest) func(count int) []*scoringv1.FeedEntry {
	stream, err := l.Feed.WatchFeed(l.t.Context(), request)
	l.must(stream, err)
	first, err := stream.Recv()
	l.must(first, err)
	entries := first.GetEntries()
	return func(count int) (next []*scoringv1.FeedEntry) {
		for len(entries) < count {
			message, err := stream.Recv()
			l.must(message, err)
			entries = append(entries, message.GetEntries()...)
		}
		next, entries = entries, nil
		return next
	}
}

func TestTheFeedTellsEachPublicResultOnceAndWhatComesLate(t *testing.T) {
	l := start(t, club)
	ada, bo := l.Guest("ada"), l.Guest("bo")
	followed := l.follow(&scoringv1.WatchFeedRequest{Records: true})
	first := l.game(ada, bo)
	try, err := l.Practice.StartDaily(ada.Ctx, &practicev1.StartDailyRequest{})
	l.must(try, err)
	l.must(l.Matches.Resign(ada.Ctx, &rulesv1.ResignRequest{MatchId: try.GetMatchId()}))
	l.must(l.Practice.StartDaily(bo.Ctx, &practicev1.StartDailyRequest{})) // This one is stopped unfinished.
	second := l.game(bo, ada)
	private := l.play(&lobbyv1.CreateTableRequest{Rated: true, Private: true}, ada, bo)

	entry := l.wantFeed("", "1 result 1, 3 result 3")[0]
	game, err := gamefile.ReadGame([]byte(entry.GetRecord()))
	if l.must(game, err); entry.GetMatchId() != first.GetMatchId() || !entry.GetRated() || fmt.Sprint(entry.GetSeats()) != fmt.Sprint(first.GetSeats()) {
		t.Errorf("the entry is %v, and the match's rating %v", entry, first)
	}
	fromNow := l.follow(&scoringv1.WatchFeedRequest{After: "latest"})

	for _, match := range []*scoringv1.MatchRating{private, first, first} {
		l.must(l.Admin.VoidResult(l.Operator(), &lobbyv1.VoidResultRequest{MatchId: match.GetMatchId()}))
	}
	l.Clock.Advance(13*time.Hour - time.Second)
	l.wantFeed("3", "4~1 void 1")
	l.Clock.Advance(time.Second)
	l.Clock.Tick()
	third := l.game(ada, bo)

	const late = "4~1 void 1, "
	all := followed(5)
	// The unfinished try is result 5, and may be fed before or after the other opens.
	rest := all[3].GetCursor() + " result 2, 6 result 6"
	if got := summary(all); got != "1 result 1, 3 result 3, "+late+rest {
		t.Errorf("a follower got %q", got)
	}
	if got := summary(fromNow(3)); got != late+rest {
		t.Errorf("a follower of the latest got %q", got)
	}
	if void := all[2]; !void.GetVoided() || void.GetRated() || void.GetRecord() != "" || void.GetMatchId() != first.GetMatchId() {
		t.Errorf("the void is %v", void)
	}
	if daily := all[3]; daily.GetMatchId() != try.GetMatchId() || daily.GetDay() != "2027-02-10" || daily.GetRecord() == "" || daily.GetRated() {
		t.Errorf("the daily try is %v", daily)
	}
	l.wantFeed("4", late+rest)
	l.wantFeed("4~1", rest)
	l.wantFeed("6", "")
	for _, beyond := range []string{"7", "6~1"} {
		_, err = l.Feed.ListFeed(t.Context(), &scoringv1.ListFeedRequest{After: beyond})
		servertest.WantRefusal(t, err, codes.FailedPrecondition, "BEYOND_THE_FEED")
	}

	l.must(l.Accounts.Rename(ada.Ctx, &lobbyv1.RenameRequest{Name: "Adelaide"}))
	l.must(l.Accounts.DeleteAccount(bo.Ctx, &lobbyv1.DeleteAccountRequest{}))
	// A store from before the feed fills it from the first result, and has nothing left to tell late.
	l.Stop()
	l.withStore("scoring", func(db *sqldb.DB) {
		l.must(db.Exec(t.Context(), "DELETE FROM feed; DELETE FROM daily_tries; UPDATE progress SET last_fed = 0, feed_after_result = 0, feed_late = 0"))
	})
	l.Resume()
	all = l.wantFeed("0", "1 result 1, 2 result 2, 3 result 3, 6 result 6")
	now := &scoringv1.MatchRating{Seats: all[2].GetSeats()}
	renamed, deleted := seatOf(now, ada.ID), seatOf(now, bo.ID).GetPlayer()
	if !all[0].GetVoided() || renamed.GetPlayer().GetName() != "Adelaide" || !deleted.GetDeleted() || deleted.GetName() != "" || all[3].GetMatchId() != third.GetMatchId() {
		t.Errorf("the feed is now %v", all)
	}
	if before := renamed.GetRatingBefore(); before != 1200 || before == seatOf(second, ada.ID).GetRatingBefore() {
		t.Errorf("without the voided game, the rating before the next is %d", before)
	}
}

func TestTheFeedAsLinesOfJSON(t *testing.T) {
	l := start(t, club)
	ada, bo := l.Guest("ada"), l.Guest("bo")
	get := func(query string) *http.Response {
		reply, err := http.Get(l.URL + "/api/results?" + query)
		l.must(reply, err)
		t.Cleanup(func() { reply.Body.Close() })
		return reply
	}
	whole := func(query string) (int, string) {
		reply := get(query) //nolint:bodyclose // The cleanup closes it.
		text, err := io.ReadAll(reply.Body)
		l.must(text, err)
		return reply.StatusCode, string(text)
	}
	if status, text := whole(""); status != http.StatusOK || text != "" {
		t.Errorf("the empty feed is %d %q", status, text)
	}
	live := bufio.NewScanner(get("follow=true&records=true").Body) //nolint:bodyclose // The cleanup closes it.
	// More than a page of records.
	const games = 22
	for number := 1; number <= games; number++ {
		l.resign(l.seat(&lobbyv1.CreateTableRequest{}, ada, bo), bo)
	}
	var followed strings.Builder
	for number := 1; number <= games && live.Scan(); {
		if live.Text() == "" {
			continue
		}
		var line struct {
			Cursor string
			Record json.RawMessage
		}
		l.must(nil, json.Unmarshal(live.Bytes(), &line))
		if _, err := gamefile.ReadGame(line.Record); err != nil || line.Cursor != fmt.Sprint(number) {
			t.Fatalf("line %d is %s: %v", number, live.Text(), err)
		}
		followed.WriteString(live.Text() + "\n")
		number++
	}
	if _, text := whole("after=0&records=true"); text != followed.String() {
		t.Errorf("read afterwards, the feed is\n%s\nand followed\n%s", text, followed.String())
	}
	if _, text := whole("after=21"); strings.Count(text, "\n") != 1 || strings.Contains(text, `"record"`) || !strings.Contains(text, `"name":"ada"`) {
		t.Errorf("the last line is %q", text)
	}
	// Whoever resumes with the last line's number gets a void once, and nothing again.
	voided := l.wantFeed("20", "21 result 21, 22 result 22")[0]
	l.must(l.Admin.VoidResult(l.Operator(), &lobbyv1.VoidResultRequest{MatchId: voided.GetMatchId()}))
	var void struct{ Number, ResultNumber string }
	_, text := whole("after=22")
	l.must(nil, json.Unmarshal([]byte(text), &void))
	if status, again := whole("after=" + void.Number); void.ResultNumber != "21" || status != http.StatusOK || again != "" {
		t.Errorf("after %s came %d %s", text, status, again)
	}
	for query, want := range map[string]string{
		"after=-1": "BAD_FEED_CURSOR", "after=null": "BAD_FEED_CURSOR", "after=1~": "BAD_FEED_CURSOR", "after=99999999999999999999": "BAD_FEED_CURSOR",
		"after=23": "the feed ends at 22", "follow=yes": "follow", "since=1": "since", "after=%ff": "after", "after=%": "cannot be read",
	} {
		if status, text := whole(query); status != http.StatusBadRequest || !strings.Contains(text, want) {
			t.Errorf("%s gave %d %s, want %q", query, status, text, want)
		}
	}
	l.Stop()
	for live.Scan() {
		if !strings.Contains(live.Text(), "FEED_KIND_VOID") && live.Text() != "" {
			t.Errorf("the stream went on with %s", live.Text())
		}
	}
	if live.Err() == nil {
		t.Error("a stream that was cut off looks complete")
	}
}
