package api

import (
	"fmt"
	"net/http"
	"net/netip"
	"net/url"
	"strconv"
	"sync"
	"time"

	"google.golang.org/protobuf/proto"

	scoringv1 "github.com/otys-online/otys/pkg/api/scoring/v1"
	"github.com/otys-online/otys/services/gateway/internal/calls"
	"github.com/otys-online/otys/services/internal/refusal"
)

// ResultsPath has the feed of results as a line of JSON for each entry.
const ResultsPath = "/api/results"

// keepAlivePause is well below the minute after which proxies cut a silent reply.
const keepAlivePause = 15 * time.Second

// Results answers at ResultsPath, from a throttle.Network. It reads no token, since everybody gets the same.
func (h *HTTP) Results(w http.ResponseWriter, r *http.Request, from netip.Addr) {
	w.Header().Set("Cache-Control", "no-store")
	request, err := feedRequest(r)
	if err != nil {
		h.Refuse(w, r, err)
		return
	}
	sink := &feedSink{w: w}
	err = h.router.Stream(r.Context(), calls.Call{
		Method: h.router.Methods[scoringv1.FeedService_WatchFeed_FullMethodName],
		From:   from,
		Read:   func(decode func([]byte) error) error { return decode(request) },
	}, sink)
	if begun := sink.close(); err != nil && begun {
		panic(http.ErrAbortHandler)
	} else if err != nil {
		h.Refuse(w, r, err)
	}
}

func feedRequest(r *http.Request) ([]byte, error) {
	query, err := url.ParseQuery(r.URL.RawQuery)
	if err != nil || r.Method != http.MethodGet {
		return nil, refusal.MalformedRequest("send a GET such as " + ResultsPath + "?after=0&records=true&follow=true")
	}
	var request scoringv1.WatchFeedRequest
	var follow bool
	for name, values := range query {
		switch name {
		case "after":
			request.After = values[0]
		case "records":
			request.Records, err = strconv.ParseBool(values[0])
		case "follow":
			follow, err = strconv.ParseBool(values[0])
		default:
			return nil, refusal.MalformedRequest(fmt.Sprintf("the parameters are after, records and follow, not %q", name))
		}
		if err != nil {
			return nil, refusal.MalformedRequest(fmt.Sprintf("%s is true or false, not %q", name, values[0]))
		}
	}
	request.StopAtEnd = !follow
	data, err := proto.Marshal(&request)
	if err != nil {
		return nil, refusal.BadFeedCursor(request.GetAfter())
	}
	return data, nil
}

type feedSink struct {
	mu        sync.Mutex
	w         http.ResponseWriter
	keepAlive *time.Timer
}

func (s *feedSink) Open() error { return nil }

func (s *feedSink) Send(message *calls.Encoded) error {
	lines, err := message.FeedLines()
	if err != nil {
		return err
	}
	return s.write(lines)
}

func (s *feedSink) write(lines []byte) error {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.w == nil {
		return nil
	}
	if s.keepAlive == nil {
		s.w.Header().Set("Content-Type", "application/x-ndjson")
		s.w.Header().Set("X-Accel-Buffering", "no")
		s.keepAlive = time.AfterFunc(keepAlivePause, func() { _ = s.write([]byte("\n")) })
	}
	s.keepAlive.Reset(keepAlivePause)
	if _, err := s.w.Write(lines); err != nil {
		return err
	}
	return http.NewResponseController(s.w).Flush()
}

func (s *feedSink) close() (begun bool) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.w = nil; s.keepAlive != nil {
		s.keepAlive.Stop()
	}
	return s.keepAlive != nil
}
