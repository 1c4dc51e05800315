package webhook

import (
	"encoding/json"
	"strconv"
	"time"

	"github.com/otys-online/otys/internal/feed"
	scoringv1 "github.com/otys-online/otys/pkg/api/scoring/v1"
	"github.com/otys-online/otys/services/internal/ids"
	"github.com/otys-online/otys/services/notify/internal/domain/wording"
)

const testType = "webhook.test"

var types = map[scoringv1.FeedKind]string{
	scoringv1.FeedKind_FEED_KIND_RESULT: "match.finished",
	scoringv1.FeedKind_FEED_KIND_VOID:   "match.voided",
}

// Message is what is posted.
type Message struct {
	ID   string
	Body []byte
}

// Setting is where a match was played. Any of it may be empty.
type Setting struct{ SiteURL, Site, Tournament string }

// event is the JSON form, as Standard Webhooks advises it.
type event struct {
	Type      string          `json:"type"`
	Timestamp time.Time       `json:"timestamp"`
	URL       string          `json:"url,omitempty"`
	Data      json.RawMessage `json:"data"`
}

// Message tells of an entry. Its id comes from the match and its end: a server that is restored from a backup gives
// a number again to another match, and a match that was under way ends again, perhaps otherwise.
func (h *Hook) Message(entry *scoringv1.FeedEntry, in Setting) (m Message, err error) {
	e := event{Type: types[entry.GetKind()], Timestamp: entry.GetFinishTime().AsTime()}
	m.ID = "msg_" + ids.Derive(h.ID, e.Type, entry.GetMatchId(), strconv.FormatInt(e.Timestamp.UnixMilli(), 10))
	if in.SiteURL != "" {
		e.URL = in.SiteURL + "/match/" + entry.GetMatchId()
	}
	if e.Data, err = feed.AppendLine(nil, entry); err == nil {
		m.Body, err = h.encode(e, h.poster(in).Result(entry))
	}
	return m, err
}

// TestMessage tells of nothing.
func (h *Hook) TestMessage(id string, in Setting, now time.Time) (Message, error) {
	body, err := h.encode(event{Type: testType, Timestamp: now.UTC(), Data: json.RawMessage("{}")}, h.poster(in).Test())
	return Message{ID: "msg_" + id, Body: body}, err
}

func (h *Hook) poster(in Setting) wording.Poster {
	return wording.Poster{Language: h.Settings().GetLanguage(), Site: in.Site, Tournament: in.Tournament, Quote: defuse}
}

func (h *Hook) encode(e event, post wording.Post) ([]byte, error) {
	switch h.Settings().GetForm() {
	case Discord:
		return json.Marshal(forDiscord(post, e.URL))
	case Slack:
		return json.Marshal(forSlack(post, e.URL))
	default:
		return json.Marshal(e)
	}
}
