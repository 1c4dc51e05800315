package webhook

import (
	"encoding/json"
	"strings"
	"testing"

	"google.golang.org/protobuf/types/known/timestamppb"

	lobbyv1 "github.com/otys-online/otys/pkg/api/lobby/v1"
	rulesv1 "github.com/otys-online/otys/pkg/api/rules/v1"
	scoringv1 "github.com/otys-online/otys/pkg/api/scoring/v1"
)

func hookWith(settings *lobbyv1.WebhookSettings) *Hook {
	return &Hook{Status: &lobbyv1.Webhook{Settings: settings}}
}

func result(names ...string) *scoringv1.FeedEntry {
	entry := &scoringv1.FeedEntry{Kind: scoringv1.FeedKind_FEED_KIND_RESULT, MatchId: "m1"}
	for i, name := range names {
		entry.Seats = append(entry.Seats, &scoringv1.SeatRating{Player: &scoringv1.Player{AccountId: name, Name: name}, Place: int32(i + 1), Prestige: int32(18 - i)})
	}
	return entry
}

type chatMessage struct {
	Content, Text   string
	Mrkdwn          *bool
	AllowedMentions struct{ Parse []string } `json:"allowed_mentions"`
	Blocks          []struct {
		Text     struct{ Type, Text string }
		Elements []struct{ Text string }
	}
}

func chat(t *testing.T, form lobbyv1.WebhookForm, language string, entry *scoringv1.FeedEntry, in Setting) (got chatMessage) {
	t.Helper()
	message, err := hookWith(&lobbyv1.WebhookSettings{Form: form, Language: language}).Message(entry, in)
	if err == nil {
		err = json.Unmarshal(message.Body, &got)
	}
	if err != nil {
		t.Fatal(err)
	}
	return got
}

func TestAResultReadsWellInAChat(t *testing.T) {
	rated, tied, aborted, voided := result("ann", "bob"), result("ann", "", ""), result("ann", "bob"), result("ann", "bob")
	rated.Rated, rated.Seats[0].RatingBefore, rated.Seats[0].RatingAfter, rated.Seats[1].RatingBefore, rated.Seats[1].RatingAfter = true, 1500, 1512, 1365, 1365
	tied.Seats[2].Place, tied.Seats[2].Player.Deleted, tied.Seats[1].Place, tied.Seats[1].Player.Banned, tied.Seats[1].Left = 1, true, 3, true, true
	aborted.Seats[0].Place, aborted.Seats[1].Place, aborted.Day = 0, 0, "2027-02-10"
	voided.Kind, voided.Voided = scoringv1.FeedKind_FEED_KIND_VOID, true
	for _, c := range []struct {
		entry          *scoringv1.FeedEntry
		in             Setting
		language, want string
	}{
		{rated, Setting{"https://otys.test", "The Reef", "Cup"}, "en",
			"**ann won**\n1\\. ann · 18 prestige · 1512 (+12)\n2\\. bob · 17 prestige · 1365\nRated · Cup · The Reef\n[See the game](https://otys.test/match/m1)"},
		{tied, Setting{}, "en", "**ann and Former player share first place**\n1\\. ann · 18 prestige\n1\\. Former player · 16 prestige\n" +
			"3\\. Somebody (banned) · 17 prestige · left the game\nUnrated"},
		{aborted, Setting{}, "en", "**The game of ann and bob ended without a result**\nUnrated · Daily deal of 2027-02-10"},
		{voided, Setting{}, "nl", "**De uitslag van het spel van ann en bob is ongeldig verklaard**\nOngeldig verklaard"},
	} {
		if got := chat(t, Discord, c.language, c.entry, c.in).Content; got != c.want {
			t.Errorf("got\n%s\nwant\n%s", got, c.want)
		}
	}
	slack := chat(t, Slack, "nl", rated, Setting{SiteURL: "https://otys.test"})
	if slack.Text != "ann heeft gewonnen" || slack.Blocks[2].Elements[0].Text != "<https://otys.test/match/m1|Bekijk het spel>" {
		t.Errorf("Slack gets %+v", slack)
	}
}

func TestNoNameMentionsLinksOrFormats(t *testing.T) {
	// A ° stands for the invisible space.
	for _, c := range []struct{ name, discord, slack string }{
		{"@everyone", "@°everyone", "@°everyone"},
		{"<@&1> <!here>", `\<°@°&1\> \<°!here\>`, "&lt;°@°&amp;1&gt; &lt;°!here&gt;"},
		{"[a](http://b.test)", `\[a\](http\:°//b\.°test)`, "[a](http:°//b.°test)"},
		{"*_~`|\\", "\\*\\_\\~\\`\\|\\\\", "*_~`|\\"},
		{"a\n# b :x:", `a #° b \:°x\:°`, "a #° b :°x:°"},
		{"אב", "\u2068אב\u2069", "\u2068אב\u2069"},
	} {
		entry, in := result(c.name), Setting{Site: c.name, Tournament: c.name}
		entry.Options = &rulesv1.MatchOptions{Edition: c.name}
		expand := func(text, name string) string {
			return strings.ReplaceAll(strings.ReplaceAll(text, "%", name), "°", "\u200b")
		}
		const rest = " % · 18 prestige\nUnrated · Edition % · % · %"
		discord := chat(t, Discord, "en", entry, in)
		if want := expand("**% won**\n1\\."+rest, c.discord); discord.Content != want || discord.AllowedMentions.Parse == nil || len(discord.AllowedMentions.Parse) > 0 {
			t.Errorf("Discord gets %q and %v, want %q", discord.Content, discord.AllowedMentions, want)
		}
		slack := chat(t, Slack, "en", entry, in)
		if slack.Text != expand("% won", c.slack) || slack.Mrkdwn == nil || *slack.Mrkdwn {
			t.Errorf("Slack gets %+v", slack)
		}
		for i, text := range []string{"% won", "1." + rest} {
			if got, want := slack.Blocks[i].Text, expand(text, c.slack); got.Type != "plain_text" || got.Text != want {
				t.Errorf("Slack gets %q, want %q", got, want)
			}
		}
	}
}

func TestFiltersLeaveOutWhatTheyName(t *testing.T) {
	bots, oneScreen, rated, void, cup, unknown := result("a", "b"), result("a", "a"), result("a", "b"), result("a", "b"), result("a", "b"), result("a", "b")
	bots.Seats[0].Player.Kind, bots.Seats[1].Player.Kind = scoringv1.PlayerKind_PLAYER_KIND_HOUSE_BOT, scoringv1.PlayerKind_PLAYER_KIND_REMOTE_BOT
	rated.Rated, void.Kind, cup.TournamentId, unknown.Kind = true, scoringv1.FeedKind_FEED_KIND_VOID, "t1", 99
	for want, settings := range map[string]*lobbyv1.WebhookSettings{
		"yyyyy-": {}, "-yyyy-": {MinPeople: 1}, "--yyy-": {MinPeople: 2}, "--yy--": {RatedOnly: true}, "----y-": {TournamentsOnly: true},
	} {
		for i, entry := range []*scoringv1.FeedEntry{bots, oneScreen, rated, void, cup, unknown} {
			if got := hookWith(settings).Wants(entry); got != (want[i] == 'y') {
				t.Errorf("with %v, entry %d gives %v", settings, i, got)
			}
		}
	}
}

func TestTheHostTellsTheForm(t *testing.T) {
	for host, want := range map[string]lobbyv1.WebhookForm{
		"discord.com": Discord, "PTB.discordapp.com": Discord, "hooks.slack.com": Slack, "notdiscord.com": JSON, "discord.com.example.org": JSON,
	} {
		h := hookWith(nil)
		if err := h.SetURL(" https://"+host+"/x\r\n", false); err != nil || h.Configure(nil) != nil || h.Settings().GetForm() != want {
			t.Errorf("%s gives %v: %v", host, h.Settings(), err)
		}
		if err := h.Change("https://hooks.slack.com/y", nil, false); err != nil || h.Settings().GetForm() != Slack {
			t.Errorf("a move from %s to Slack gives %v: %v", host, h.Settings(), err)
		}
	}
}

func TestALinkToLoopbackStaysOnTheMachine(t *testing.T) {
	for _, c := range []struct{ site, host, want string }{
		{"http://127.0.0.1:8080", "discord.com", ""},
		{"http://localhost:8080", "127.0.0.1:9000", "http://localhost:8080"},
		{"https://localhost.test", "discord.com", "https://localhost.test"},
	} {
		if got := (&Hook{SiteURL: c.site, Status: &lobbyv1.Webhook{Host: c.host}}).LinkOrigin(); got != c.want {
			t.Errorf("%v gives %q", c, got)
		}
	}
}

func TestAMatchThatEndsAgainAfterARestoreIsANewMessage(t *testing.T) {
	entry := result("ann", "bob")
	first, _ := hookWith(nil).Message(entry, Setting{})
	entry.FinishTime = &timestamppb.Timestamp{Seconds: 1}
	if second, err := hookWith(nil).Message(entry, Setting{}); err != nil || second.ID == first.ID {
		t.Errorf("both have the id %s: %v", first.ID, err)
	}
}
