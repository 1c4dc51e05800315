package acme

import (
	"bytes"
	"context"
	"crypto/tls"
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"strings"
	"sync/atomic"
	"time"
)

const (
	replyTimeout  = 30 * time.Second
	maxReplyBytes = 1 << 20
)

// authority carries the requests to the authority, and notes its last complaint. autocert drops the reason why a
// challenge failed, which is what the operator needs to know.
type authority struct {
	// ctx ends the requests of autocert's timers, which cannot be stopped.
	ctx       context.Context
	transport *http.Transport
	complaint atomic.Pointer[string]
}

func newAuthority(ctx context.Context, trust *tls.Config) *authority {
	return &authority{ctx: ctx, transport: &http.Transport{Proxy: http.ProxyFromEnvironment, TLSClientConfig: trust, IdleConnTimeout: replyTimeout}}
}

// RoundTrip implements http.RoundTripper.
func (a *authority) RoundTrip(request *http.Request) (*http.Response, error) {
	ctx, cancel := context.WithTimeout(a.ctx, replyTimeout)
	defer cancel()
	defer context.AfterFunc(request.Context(), cancel)()
	response, err := a.transport.RoundTrip(request.WithContext(ctx))
	if err != nil {
		a.note(err.Error())
		return nil, err
	}
	defer response.Body.Close()
	body, err := io.ReadAll(io.LimitReader(response.Body, maxReplyBytes))
	if err != nil {
		return nil, fmt.Errorf("read the authority's reply: %w", err)
	}
	a.note(complaintIn(body))
	read := *response
	read.Body = io.NopCloser(bytes.NewReader(body))
	return &read, nil
}

func (a *authority) note(complaint string) {
	if complaint != "" {
		a.complaint.Store(&complaint)
	}
}

// explain adds the last complaint to an error that lacks it.
func (a *authority) explain(err error) error {
	if complaint := a.complaint.Swap(nil); complaint != nil && !strings.Contains(err.Error(), *complaint) {
		return fmt.Errorf("%s (%w)", *complaint, err)
	}
	return err
}

// complaintIn finds the problem in a refusal, or in a failed authorization (RFC 8555, sections 6.7 and 8).
func complaintIn(body []byte) string {
	type problem struct{ Type, Detail string }
	var reply struct {
		problem
		Challenges []struct{ Error problem }
	}
	// A bad nonce is routine, and the client tries again.
	if json.Unmarshal(body, &reply) != nil || strings.HasSuffix(reply.Type, ":badNonce") {
		return ""
	}
	for _, challenge := range reply.Challenges {
		if challenge.Error.Detail != "" {
			return challenge.Error.Detail
		}
	}
	return reply.Detail
}
