package browser

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/status"
	"google.golang.org/protobuf/proto"

	lobbyv1 "github.com/otys-online/otys/pkg/api/lobby/v1"
	rulesv1 "github.com/otys-online/otys/pkg/api/rules/v1"
)

// The home page shows this many of the open tables and of the matches to watch, and needs names only for those.
const (
	tablesShown  = 5
	matchesShown = 4
)

// screen is one screen of the page. It has the page's ways to get data, all of which end when it is left.
// A nil function ignores what comes.
type screen struct {
	*tab
	shown context.Context
	leave context.CancelFunc

	mu sync.Mutex
	// reloads run when the tab is back online, and refreshes each on a timer.
	reloads, refreshes []func()
}

func (t *tab) newScreen() *screen {
	s := &screen{tab: t}
	s.shown, s.leave = context.WithCancel(t.life)
	return s
}

// passing reports whether a failure may be over soon.
func passing(err error) bool {
	return slices.Contains([]codes.Code{codes.Unavailable, codes.ResourceExhausted, codes.DeadlineExceeded, codes.Internal}, status.Code(err))
}

// insist makes a call that a player waits for, and repeats it while the server is away or busy.
func (s *screen) insist(method string, request proto.Message) ([]byte, error) {
	for failures := 0; ; failures++ {
		reply, err := s.call(s.shown, method, request)
		if !passing(err) || s.shown.Err() != nil {
			return reply, err
		}
		s.meter.refusals.Add(1)
		sleep(s.shown, s.crowd.pause(s.patience().move, failures))
	}
}

// fetch makes a call in the background, and repeats it after a passing failure for as long as it is wanted.
func (s *screen) fetch(method string, request proto.Message, onReply func([]byte), wanted func() bool) {
	s.loading.Add(1)
	go func() {
		defer s.loading.Add(-1)
		reply, err := s.call(s.shown, method, request)
		for failures := 0; passing(err) && s.shown.Err() == nil; failures++ {
			s.meter.refusals.Add(1)
			if !sleep(s.shown, s.crowd.pause(s.patience().load, failures)) || wanted != nil && !wanted() {
				return
			}
			reply, err = s.call(s.shown, method, request)
		}
		// A rating is not found until the result has been applied.
		if err != nil && s.shown.Err() == nil && status.Code(err) != codes.NotFound && !serviceOff(method, err) {
			s.crowd.fail(fmt.Errorf("%s: %w", method, err))
		}
		if err == nil && onReply != nil {
			onReply(reply)
		}
	}()
}

// serviceOff reports whether a call failed only because the server runs without an optional service.
func serviceOff(method string, failure error) bool {
	optional := strings.HasPrefix(method, "/otys.notify.") || strings.HasPrefix(method, "/otys.practice.")
	code := status.Code(failure)
	return optional && (code == codes.FailedPrecondition || code == codes.Unimplemented)
}

// load fetches now and whenever the tab is back online. It returns the function that fetches again.
func (s *screen) load(method string, request proto.Message, onReply func([]byte)) (reload func()) {
	var latest atomic.Int64
	reload = func() {
		attempt := latest.Add(1)
		s.fetch(method, request, onReply, func() bool { return latest.Load() == attempt })
	}
	s.mu.Lock()
	s.reloads = append(s.reloads, reload)
	s.mu.Unlock()
	reload()
	return reload
}

func (s *screen) backOnline() {
	s.mu.Lock()
	defer s.mu.Unlock()
	for _, reload := range s.reloads {
		reload()
	}
}

// every refreshes on a timer. It starts at a random moment, as if the crowd had arrived over a long time.
func (s *screen) every(interval time.Duration, refresh func()) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.refreshes = append(s.refreshes, refresh); s.crowd.scripted {
		return
	}
	var tick func()
	tick = func() {
		if s.shown.Err() == nil {
			refresh()
			time.AfterFunc(interval, tick)
		}
	}
	time.AfterFunc(rand.N(interval), tick)
}

// watch follows a stream whose first message is part of the screen.
func (s *screen) watch(method string, request proto.Message, onMessage func([]byte)) {
	s.follow(method, func() proto.Message { return request }, true, onMessage)
}

// listen follows a stream that may stay silent.
func (s *screen) listen(method string, request proto.Message, onMessage func([]byte)) {
	s.follow(method, func() proto.Message { return request }, false, onMessage)
}

func (s *screen) follow(method string, request func() proto.Message, awaited bool, onMessage func([]byte)) {
	arrived := func() {}
	if awaited {
		s.loading.Add(1)
		arrived = sync.OnceFunc(func() { s.loading.Add(-1) })
	}
	var id atomic.Int32
	var failures int
	stream := &exchange{method: method, stream: true, request: func() []byte { return s.crowd.format.marshal(request()) }}
	open := func() {
		if s.shown.Err() == nil {
			id.Store(s.socket.begin(stream))
		}
	}
	stream.onMessage = func(message []byte) {
		if failures = 0; onMessage != nil && s.shown.Err() == nil {
			onMessage(message)
		}
		arrived()
	}
	stream.onEnd = func(failure error) {
		if passing(failure) {
			s.meter.refusals.Add(1)
			failures++
			time.AfterFunc(s.crowd.pause(s.patience().stream, failures-1), open)
			return
		}
		if arrived(); failure != nil && s.shown.Err() == nil && !serviceOff(method, failure) {
			s.crowd.fail(fmt.Errorf("%s: %w", method, failure))
		}
	}
	open()
	context.AfterFunc(s.shown, func() {
		s.socket.cancel(id.Load())
		arrived()
	})
}

// followMatch follows a match, and resumes after the last version that it has seen.
func (s *screen) followMatch(request func(afterVersion int32) proto.Message, onView func(v view, first bool)) {
	var version atomic.Int32
	first := true
	s.follow(rulesv1.MatchService_WatchMatch_FullMethodName, func() proto.Message { return request(version.Load()) }, true, func(message []byte) {
		v := s.crowd.format.view(message)
		if v.MatchID == "" {
			s.crowd.fail(errors.New("a match's update has no view"))
			return
		}
		version.Store(v.Version)
		onView(v, first)
		first = false
	})
}

func (s *screen) preview(request *rulesv1.PreviewRequest) (view, error) {
	reply, err := s.insist(rulesv1.MatchService_Preview_FullMethodName, request)
	if err != nil {
		return view{}, err
	}
	return s.crowd.format.view(reply), nil
}

// name fetches the accounts whose names the page does not know yet.
func (s *screen) name(accountIDs []string) {
	ids := slices.DeleteFunc(accountIDs, func(id string) bool { return strings.HasPrefix(id, "house-") || !s.firstUse(id) })
	if len(ids) > 0 {
		s.fetch(lobbyv1.AccountService_GetAccounts_FullMethodName, &lobbyv1.GetAccountsRequest{Ids: ids}, nil, nil)
	}
}

func (s *screen) loadEdition(hash string) {
	if s.firstUse(hash) {
		s.fetch(rulesv1.EditionService_GetEdition_FullMethodName, &rulesv1.GetEditionRequest{Hash: hash}, nil, nil)
	}
}

func (t *tab) firstUse(id string) bool {
	t.mu.Lock()
	defer t.mu.Unlock()
	first := !t.cached[id]
	t.cached[id] = true
	return first
}

func firstOf[T any](list []T, count int) []T { return list[:min(count, len(list))] }
