package rpc

import (
	"context"
	"errors"

	"google.golang.org/grpc/status"

	"github.com/otys-online/otys/services/internal/refusal"
	"github.com/otys-online/otys/services/internal/sqldb"
)

// translate returns what a caller is told when a handler fails with err: a refusal without the steps that it was
// wrapped in, and of any other error only its kind. If unexpected, err belongs in the log.
func translate(err error) (told error, unexpected bool) { //nolint:revive // The error is the value here, not a failure.
	var remote interface{ GRPCStatus() *status.Status }
	switch {
	case err == nil:
		return nil, false
	case errors.As(err, &remote):
		return remote.GRPCStatus().Err(), false
	case errors.Is(err, context.Canceled):
		return status.FromContextError(context.Canceled).Err(), false
	case errors.Is(err, context.DeadlineExceeded):
		return status.FromContextError(context.DeadlineExceeded).Err(), false
	case errors.Is(err, sqldb.ErrBadValue):
		return refusal.UnstorableValue(), false
	case errors.Is(err, sqldb.ErrFull):
		return refusal.StoreFull(), true
	case errors.Is(err, sqldb.ErrReadOnly), errors.Is(err, sqldb.ErrDamaged):
		return refusal.StoreDamaged(), true
	case errors.Is(err, sqldb.ErrUnavailable):
		return refusal.StoreUnavailable(), true
	default:
		return refusal.Internal(), true
	}
}
