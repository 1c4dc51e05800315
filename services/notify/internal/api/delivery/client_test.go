package delivery

import (
	"errors"
	"net/http"
	"net/http/httptest"
	"testing"
	"time"

	"github.com/otys-online/otys/services/notify/internal/domain/target"
)

func TestTheClientChecksTheAddressAsItConnects(t *testing.T) {
	receiver := httptest.NewServer(http.NotFoundHandler())
	defer receiver.Close()
	for allowed, want := range map[bool]error{false: target.ErrNotPublic, true: nil} {
		response, err := NewClient(allowed).Get(receiver.URL)
		if err == nil {
			response.Body.Close()
		}
		if !errors.Is(err, want) {
			t.Errorf("got %v, want %v", err, want)
		}
	}
}

func TestRetryAfterIsSecondsOrADateAndBounded(t *testing.T) {
	now := time.Date(2027, time.March, 1, 12, 0, 0, 0, time.UTC)
	for header, want := range map[string]time.Duration{
		"": 0, "soon": 0, "-5": 0, "120": 2 * time.Minute, "99999999999999999999": maxRetryAfter, "Mon, 01 Mar 2027 13:00:00 GMT": time.Hour,
	} {
		if got := RetryAfter(header, now); got != want {
			t.Errorf("%q gives %v, want %v", header, got, want)
		}
	}
}
