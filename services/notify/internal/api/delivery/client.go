package delivery

import (
	"errors"
	"net"
	"net/http"
	"net/netip"
	"strconv"
	"syscall"
	"time"

	"github.com/otys-online/otys/services/notify/internal/domain/target"
)

const (
	timeout        = 10 * time.Second
	maxHeaderBytes = 16 << 10
	maxRetryAfter  = 24 * time.Hour
)

// NewClient returns a client for addresses that users give.
// It follows no redirect, and uses no proxy, which would hide the address from the check.
func NewClient(allowPrivate bool) *http.Client {
	dialer := &net.Dialer{Timeout: timeout}
	if !allowPrivate {
		dialer.Control = refusePrivate
	}
	return &http.Client{
		Timeout:       timeout,
		CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse },
		Transport: &http.Transport{
			DialContext: dialer.DialContext, TLSHandshakeTimeout: timeout, ForceAttemptHTTP2: true,
			MaxIdleConns: 128, MaxIdleConnsPerHost: 16, IdleConnTimeout: time.Minute,
			MaxResponseHeaderBytes: maxHeaderBytes, DisableCompression: true,
			HTTP2: &http.HTTP2Config{SendPingTimeout: 2 * timeout, PingTimeout: timeout},
		},
	}
}

// refusePrivate sees the very address that is about to be connected to, so no answer of DNS gets around it.
func refusePrivate(_, address string, _ syscall.RawConn) error {
	if parsed, err := netip.ParseAddrPort(address); err != nil || !target.IsPublic(parsed.Addr()) {
		return target.ErrNotPublic
	}
	return nil
}

// RetryAfter reads that header, which has seconds or a date. It is not above 0 if there is none.
func RetryAfter(header string, now time.Time) time.Duration {
	if seconds, err := strconv.ParseUint(header, 10, 31); err == nil || errors.Is(err, strconv.ErrRange) {
		return min(time.Duration(seconds)*time.Second, maxRetryAfter)
	}
	if date, err := http.ParseTime(header); err == nil {
		return min(date.Sub(now), maxRetryAfter)
	}
	return 0
}
