package rpc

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

func TestCallersLearnNoInnerDetail(t *testing.T) {
	for _, c := range []struct {
		err        error
		code       codes.Code
		unexpected bool
	}{
		{fmt.Errorf("secret: %w", refusal.WrongSeq(1, 2)), codes.Aborted, false},
		{fmt.Errorf("secret: %w", context.Canceled), codes.Canceled, false},
		{fmt.Errorf("%w: secret", sqldb.ErrFull), codes.Unavailable, true},
		{fmt.Errorf("%w: secret", sqldb.ErrUnavailable), codes.Unavailable, true},
		{errors.New("secret"), codes.Internal, true},
	} {
		told, unexpected := translate(c.err)
		if status.Code(told) != c.code || unexpected != c.unexpected || strings.Contains(told.Error(), "secret") {
			t.Errorf("%v is told as %v, unexpected: %t", c.err, told, unexpected)
		}
	}
}
