package accounts

import (
	"context"
	"slices"
	"time"

	"google.golang.org/grpc"

	lobbyv1 "github.com/otys-online/otys/pkg/api/lobby/v1"
	"github.com/otys-online/otys/services/internal/bus"
	"github.com/otys-online/otys/services/internal/watch"
	"github.com/otys-online/otys/services/lobby/internal/domain/account"
	"github.com/otys-online/otys/services/lobby/internal/store"
)

const (
	changesTopic = "account changes"
	// maxChanges is how far a stream can fall behind before its client must fetch its accounts again.
	maxChanges = 200
	// changesGap joins changes that come quickly, since each message goes to every open page.
	changesGap = time.Second
	// changesPause is how often a replica looks for changes whose events NATS lost.
	changesPause = 10 * time.Second
	// firstChanges covers the names that a page fetched just before it opened its stream.
	firstChanges = time.Minute
)

// recentChanges is the latest changed accounts, newest first. All streams share it, and the accounts' messages.
type recentChanges struct {
	accounts []account.Account
	// cursor is the time of the newest change, in milliseconds. It is never 0, which starts a new stream.
	cursor int64
	// replies[n] tells a stream of the newest n changes.
	replies []*lobbyv1.WatchAccountChangesResponse
	missed  *lobbyv1.WatchAccountChangesResponse
	// site rides along, since every open page has this stream.
	site *lobbyv1.Site
}

func (s *Service) startWatching() {
	s.changes = watch.NewGroup(s.Hub, changesGap, func(a, b *recentChanges) bool {
		return a.cursor == b.cursor && a.site.GetVersion() == b.site.GetVersion()
	})
	s.Hub.NotifyOn(bus.AccountChanged("*"), func(bus.Event) []string { return []string{changesTopic} })
	s.Env.Every("look for changed accounts", changesPause, s.changes.Refresh)
}

// WatchAccountChanges implements AccountService.
func (s *Service) WatchAccountChanges(request *lobbyv1.WatchAccountChangesRequest, stream grpc.ServerStreamingServer[lobbyv1.WatchAccountChangesResponse]) error {
	cursor, opened := request.GetCursor(), s.Env.Now()
	var siteVersion int64
	return s.changes.Serve(stream.Context(), changesTopic, s.readChanges, func(recent *recentChanges) error {
		if cursor == 0 {
			cursor = min(opened.Add(-firstChanges).UnixMilli(), recent.cursor)
		}
		reply := recent.after(cursor)
		if recent.site.GetVersion() != siteVersion {
			reply = &lobbyv1.WatchAccountChangesResponse{Accounts: reply.GetAccounts(), Cursor: reply.GetCursor(), Missed: reply.GetMissed(), Site: recent.site}
		}
		cursor, siteVersion = recent.cursor, recent.site.GetVersion()
		return stream.Send(reply)
	})
}

// NotifyPages has this replica's open pages told of the changed accounts and site. Other replicas find those by themselves.
func (s *Service) NotifyPages() { s.Hub.Notify(changesTopic) }

func (s *Service) readChanges(ctx context.Context, _ []string) (watch.Snapshot[*recentChanges], error) {
	changed, err := store.LatestChangedAccounts(ctx, s.DB, maxChanges)
	recent := &recentChanges{accounts: changed, cursor: 1}
	if err == nil {
		recent.site, err = store.Site(ctx, s.DB)
	}
	if len(changed) > 0 {
		recent.cursor = changed[0].Changed.UnixMilli()
	}
	messages := account.Protos(changed)
	for n := range len(changed) + 1 {
		recent.replies = append(recent.replies, &lobbyv1.WatchAccountChangesResponse{Accounts: messages[:n], Cursor: recent.cursor})
	}
	recent.missed = &lobbyv1.WatchAccountChangesResponse{Cursor: recent.cursor, Missed: true}
	return watch.Snapshot[*recentChanges]{Value: recent, Topics: []string{changesTopic}}, err
}

func (r *recentChanges) after(cursor int64) *lobbyv1.WatchAccountChangesResponse {
	newer := slices.IndexFunc(r.accounts, func(a account.Account) bool { return a.Changed.UnixMilli() <= cursor })
	if newer < 0 {
		newer = len(r.accounts)
	}
	if newer == maxChanges || cursor > r.cursor { // A cursor is ahead after a backup was restored.
		return r.missed
	}
	return r.replies[newer]
}
