package api

import (
	"fmt"
	"net/http"
	"net/netip"
	"net/url"
	"strconv"

	"google.golang.org/protobuf/proto"

	"github.com/otys-online/otys/internal/feed"
	scoringv1 "github.com/otys-online/otys/pkg/api/scoring/v1"
	"github.com/otys-online/otys/services/gateway/internal/calls"
	"github.com/otys-online/otys/services/internal/refusal"
)

// ResultsPath has the feed of results as a line of JSON for each entry.
const ResultsPath = "/api/results"

// feedLines writes a message of WatchFeed as a line for each entry.
var feedLines = &calls.Format{Encode: func(encoded *calls.Encoded) (lines []byte, _ error) {
	message, err := encoded.Readable()
	if err != nil {
		return nil, err
	}
	for _, entry := range message.(*scoringv1.WatchFeedResponse).GetEntries() {
		if lines, err = feed.AppendLine(lines, entry); err != nil {
			return nil, err
		}
	}
	return lines, nil
}}

// Results answers at ResultsPath, from a throttle.Network. It reads no token, since everybody gets the same.
func (h *HTTP) Results(w http.ResponseWriter, r *http.Request, from netip.Addr) {
	w.Header().Set("Cache-Control", "no-store")
	if applyCORS(w, r) {
		return
	}
	request, err := feedRequest(r)
	if err != nil {
		h.Refuse(w, r, err)
		return
	}
	if h.writeLines(w, r, calls.Call{
		Method: h.router.Methods[scoringv1.FeedService_WatchFeed_FullMethodName],
		From:   from,
		Format: feedLines,
		Read:   func(decode func([]byte) error) error { return decode(request) },
	}) != nil {
		// Every line is an entry, so that a reader can resume from the last. Only a cut reply can say that there is more.
		panic(http.ErrAbortHandler)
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
