// Package refusal builds the errors that callers see: a gRPC code, a reason with arguments, and a sentence.
package refusal

import (
	"context"
	"errors"
	"fmt"
	"strings"

	"google.golang.org/genproto/googleapis/rpc/errdetails"
	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/status"

	"github.com/otys-online/otys/services/internal/sqldb"
)

const (
	domain = "otys"
	// maxArgumentLength keeps a refusal small when it repeats what the caller sent.
	maxArgumentLength = 200
)

// New builds a refusal. args are pairs of a name and a value, and each value fills {name} in the sentence.
func New(code codes.Code, reason, sentence string, args ...any) error {
	values := make(map[string]string, len(args)/2)
	var fills []string
	for i := 0; i+1 < len(args); i += 2 {
		name, value := fmt.Sprint(args[i]), clip(fmt.Sprint(args[i+1]))
		values[name] = value
		fills = append(fills, "{"+name+"}", value)
	}
	return Verbatim(code, reason, strings.NewReplacer(fills...).Replace(sentence), values)
}

// Verbatim builds a refusal whose sentence is already whole.
func Verbatim(code codes.Code, reason, sentence string, args map[string]string) error {
	plain := status.New(code, sentence)
	detailed, err := plain.WithDetails(&errdetails.ErrorInfo{Reason: reason, Domain: domain, Metadata: args})
	if err != nil {
		return plain.Err()
	}
	return detailed.Err()
}

// Reason returns the reason of a refusal, or "" for any other error.
func Reason(err error) string {
	for _, detail := range status.Convert(err).Details() {
		if info, ok := detail.(*errdetails.ErrorInfo); ok {
			return info.GetReason()
		}
	}
	return ""
}

// Of returns what a caller is told when a handler fails with err. If unexpected, err belongs in the log.
func Of(err error) (told error, unexpected bool) { //nolint:revive // The error is the value here, not a failure.
	var remote interface{ GRPCStatus() *status.Status }
	switch {
	case err == nil:
		return nil, false
	case errors.As(err, &remote):
		return remote.GRPCStatus().Err(), false
	case errors.Is(err, context.Canceled), errors.Is(err, context.DeadlineExceeded):
		return status.FromContextError(err).Err(), false
	case errors.Is(err, sqldb.ErrBadValue):
		return New(codes.InvalidArgument, "UNSTORABLE_VALUE", "the request holds a value that cannot be stored"), false
	case errors.Is(err, sqldb.ErrFull):
		return New(codes.Unavailable, "STORE_FULL", "the server's disk is full, so this was not stored"), true
	case errors.Is(err, sqldb.ErrReadOnly), errors.Is(err, sqldb.ErrDamaged):
		return New(codes.Unavailable, "STORE_UNAVAILABLE", "the server's store is damaged or cannot be written; its log says more"), true
	case errors.Is(err, sqldb.ErrUnavailable):
		return New(codes.Unavailable, "STORE_UNAVAILABLE", "the server cannot reach its store; try again"), true
	default:
		return New(codes.Internal, "INTERNAL", "something went wrong in the server; its log says more"), true
	}
}

func clip(value string) string {
	if len(value) > maxArgumentLength {
		value = value[:maxArgumentLength] + "…"
	}
	return strings.ToValidUTF8(value, "")
}
