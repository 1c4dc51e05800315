package refusal_test

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"testing"

	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/status"

	"github.com/otys-online/otys/services/internal/refusal"
	"github.com/otys-online/otys/services/internal/sqldb"
)

func TestArgumentsStayText(t *testing.T) {
	err := refusal.New(codes.NotFound, "NO_NAME", "no {name} on level {level}", "name", "{level} %s \xff", "level", 2)
	if got, want := status.Convert(err).Message(), "no {level} %s  on level 2"; got != want || refusal.Reason(err) != "NO_NAME" {
		t.Errorf("got %q (%s), want %q", got, refusal.Reason(err), want)
	}
	long := refusal.New(codes.NotFound, "NO_NAME", "{name}", "name", strings.Repeat("é", 100_000))
	if got := status.Convert(long).Message(); got != strings.Repeat("é", 100)+"…" {
		t.Errorf("a long argument came back as %d bytes", len(got))
	}
}

func TestCallersLearnNoInnerDetail(t *testing.T) {
	for _, c := range []struct {
		err        error
		code       codes.Code
		unexpected bool
	}{
		{fmt.Errorf("secret: %w", refusal.New(codes.Aborted, "LATE", "too late")), codes.Aborted, false},
		{context.Canceled, codes.Canceled, false},
		{fmt.Errorf("%w: secret", sqldb.ErrFull), codes.Unavailable, true},
		{fmt.Errorf("%w: secret", sqldb.ErrUnavailable), codes.Unavailable, true},
		{errors.New("secret"), codes.Internal, true},
	} {
		told, unexpected := refusal.Of(c.err)
		if status.Code(told) != c.code || unexpected != c.unexpected || strings.Contains(told.Error(), "secret") {
			t.Errorf("%v is told as %v, unexpected: %t", c.err, told, unexpected)
		}
	}
}
