// Package webhook says what a webhook is, which entries of the feed it wants, and what its messages look like.
package webhook

import (
	"cmp"
	"net/http"
	"net/url"
	"regexp"
	"strings"
	"time"

	"google.golang.org/protobuf/proto"
	"google.golang.org/protobuf/types/known/timestamppb"

	"github.com/otys-online/otys/internal/feed"
	lobbyv1 "github.com/otys-online/otys/pkg/api/lobby/v1"
	scoringv1 "github.com/otys-online/otys/pkg/api/scoring/v1"
	"github.com/otys-online/otys/services/internal/refusal"
	"github.com/otys-online/otys/services/notify/internal/domain/target"
	"github.com/otys-online/otys/services/notify/internal/domain/wording"
)

// The forms, and the states that are stored.
const (
	JSON    = lobbyv1.WebhookForm_WEBHOOK_FORM_JSON
	Discord = lobbyv1.WebhookForm_WEBHOOK_FORM_DISCORD
	Slack   = lobbyv1.WebhookForm_WEBHOOK_FORM_SLACK

	Running = lobbyv1.WebhookState_WEBHOOK_STATE_RUNNING
	Paused  = lobbyv1.WebhookState_WEBHOOK_STATE_PAUSED
	Stopped = lobbyv1.WebhookState_WEBHOOK_STATE_STOPPED
)

const (
	maxPeople = 4
	// oldSecretLife lets a receiver take a new secret without refusing a message.
	oldSecretLife = 24 * time.Hour
	// maxOldSecrets is above 1 so that a renewal whose reply was lost can be repeated.
	maxOldSecrets = 4
	// chatPause keeps a backlog within what Discord and Slack take for one channel.
	chatPause = 2 * time.Second
)

var (
	// origin admits nothing that could end a link in a chat's markup.
	origin      = regexp.MustCompile(`^https?://([a-zA-Z0-9._-]{1,253}|\[[0-9a-fA-F:.]{2,45}\])(:\d{1,5})?$`)
	loopback    = regexp.MustCompile(`^(https?://)?(localhost|127(\.\d+){3}|\[::1\])(:\d+)?$`)
	discordHost = regexp.MustCompile(`(^|\.)discord(app)?\.com$`)
)

// Hook is a webhook as it is stored.
type Hook struct {
	ID string
	// Status is what operators may read, but for what Describe adds.
	Status *lobbyv1.Webhook
	// URL is a secret: whoever has Discord's or Slack's can write in that channel.
	URL, SiteURL string
	Secret       string
	// OldSecrets sign too until OldSecretEnd. The latest is first.
	OldSecrets   []string
	OldSecretEnd time.Time
	// Ticket names the one delivery that may send to it. Without one, the next is queued afresh.
	Ticket string
	// Due and Attempts are that delivery's. Due is zero if the queue has none.
	Due      time.Time
	Attempts int
}

// Name is what operators call it.
func (h *Hook) Name() string { return h.Status.GetName() }

// Settings say what it is sent.
func (h *Hook) Settings() *lobbyv1.WebhookSettings { return h.Status.GetSettings() }

// SetURL forgives the space that comes with a pasted address.
func (h *Hook) SetURL(text string, allowPrivate bool) error {
	text = strings.TrimSpace(text)
	if err := target.CheckURL(text, allowPrivate); err != nil {
		return refusal.WebhookAddressRefused(err.Error())
	}
	parsed, _ := url.Parse(text) // It has been checked.
	h.URL, h.Status.Host = text, strings.ToLower(parsed.Host)
	return nil
}

// SetSiteURL takes an origin, or nothing.
func (h *Hook) SetSiteURL(text string) error {
	if h.SiteURL = strings.TrimSuffix(text, "/"); text != "" && !origin.MatchString(h.SiteURL) {
		return refusal.BadField("site_url", "it must be like https://otys.example")
	}
	return nil
}

// LinkOrigin returns SiteURL, unless that is loopback and the receiver is on another machine.
func (h *Hook) LinkOrigin() string {
	if loopback.MatchString(h.SiteURL) && !loopback.MatchString(h.Status.GetHost()) {
		return ""
	}
	return h.SiteURL
}

// Change keeps what is not given. A move to Discord or Slack brings their form, unless another is chosen with it.
func (h *Hook) Change(newURL string, settings *lobbyv1.WebhookSettings, allowPrivate bool) error {
	settings = proto.CloneOf(cmp.Or(settings, h.Settings()))
	before := formOf(h.Status.GetHost())
	if newURL != "" {
		if err := h.SetURL(newURL, allowPrivate); err != nil {
			return err
		}
	}
	if after := formOf(h.Status.GetHost()); after != before && after != JSON && settings.GetForm() == h.Settings().GetForm() {
		settings.Form = after
	}
	return h.Configure(settings)
}

// Configure checks settings, and fills in what they leave open. The URL must have been set.
func (h *Hook) Configure(asked *lobbyv1.WebhookSettings) error {
	s := &lobbyv1.WebhookSettings{}
	proto.Merge(s, asked)
	s.Form, s.Language = cmp.Or(s.GetForm(), formOf(h.Status.GetHost())), cmp.Or(s.GetLanguage(), "en")
	switch {
	case lobbyv1.WebhookForm_name[int32(s.GetForm())] == "":
		return refusal.BadField("form", "there is no such form")
	case !wording.Speaks(s.GetLanguage()):
		return refusal.BadField("language", "it must be en or nl")
	case s.GetRecords() && s.GetForm() != JSON:
		return refusal.BadField("records", "only the JSON form has them")
	case s.GetMinPeople() < 0 || s.GetMinPeople() > maxPeople:
		return refusal.OutOfBounds("min_people", int(s.GetMinPeople()), 0, maxPeople)
	}
	h.Status.Settings = s
	return nil
}

func formOf(host string) lobbyv1.WebhookForm {
	switch {
	case discordHost.MatchString(host):
		return Discord
	case host == "hooks.slack.com":
		return Slack
	}
	return JSON
}

// GoneAfter reports whether a status says that the receiver is no more. A chat answers 404 for a deleted webhook,
// and Discord shuts out a sender that goes on trying.
func (h *Hook) GoneAfter(status int32) bool {
	return status == http.StatusGone || status == http.StatusNotFound && h.Settings().GetForm() != JSON
}

// SetSecret keeps the previous ones for a time.
func (h *Hook) SetSecret(secret string, now time.Time) {
	old := h.Secrets(now)
	h.Secret, h.OldSecrets, h.OldSecretEnd = secret, old[:min(len(old), maxOldSecrets)], now.Add(oldSecretLife)
}

// Secrets returns those that sign a message.
func (h *Hook) Secrets(now time.Time) []string {
	if now.Before(h.OldSecretEnd) {
		return append([]string{h.Secret}, h.OldSecrets...)
	}
	return []string{h.Secret}
}

// Idle reports whether it runs, and has no delivery in the queue.
func (h *Hook) Idle() bool { return h.Status.GetState() == Running && h.Due.IsZero() }

// Behind reports whether the feed goes on after its place.
func (h *Hook) Behind(end string) bool {
	own, _ := feed.ParseCursor(h.Status.GetCursor())
	last, _ := feed.ParseCursor(end)
	return own.Compare(last) < 0
}

// NextDue returns when its next message may be sent.
func (h *Hook) NextDue(now time.Time) time.Time {
	if rested := h.Status.GetDeliverTime().AsTime().Add(chatPause); h.Settings().GetForm() != JSON && rested.After(now) {
		return rested
	}
	return now
}

// Filters reports whether it leaves out any entries.
func (h *Hook) Filters() bool {
	s := h.Settings()
	return s.GetRatedOnly() || s.GetTournamentsOnly() || s.GetMinPeople() > 0
}

// Wants reports whether an entry is to be sent.
func (h *Hook) Wants(entry *scoringv1.FeedEntry) bool {
	people := map[string]bool{}
	for _, seat := range entry.GetSeats() {
		if kind := seat.GetPlayer().GetKind(); kind != scoringv1.PlayerKind_PLAYER_KIND_REMOTE_BOT && kind != scoringv1.PlayerKind_PLAYER_KIND_HOUSE_BOT {
			people[seat.GetPlayer().GetAccountId()] = true
		}
	}
	s := h.Settings()
	// A void does not say whether its result was rated, so that is left to the caller.
	counts := entry.GetRated() || entry.GetKind() == scoringv1.FeedKind_FEED_KIND_VOID
	return types[entry.GetKind()] != "" && (counts || !s.GetRatedOnly()) &&
		(entry.GetTournamentId() != "" || !s.GetTournamentsOnly()) && len(people) >= int(s.GetMinPeople())
}

// Describe returns what operators may read.
func (h *Hook) Describe() *lobbyv1.Webhook {
	status := proto.CloneOf(h.Status)
	if h.Ticket != "" && !h.Due.IsZero() {
		status.NextTryTime, status.Attempts = timestamppb.New(h.Due), int32(h.Attempts)
	}
	if status.GetAttempts() > 0 {
		status.State = lobbyv1.WebhookState_WEBHOOK_STATE_RETRYING
	}
	return status
}
