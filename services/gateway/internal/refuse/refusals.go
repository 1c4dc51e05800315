// Package refuse holds the reasons for which the gateway itself turns a caller away.
package refuse

import (
	"google.golang.org/grpc/codes"

	"github.com/otys-online/otys/services/internal/refusal"
)

// The refusals without arguments.
var (
	ErrRateLimited = refusal.New(codes.ResourceExhausted, "RATE_LIMITED", "too many calls; wait a moment and try again")
	ErrOverloaded  = refusal.New(codes.ResourceExhausted, "OVERLOADED", "the server is too busy; wait a moment and try again")
	ErrRevoked     = refusal.New(codes.Unauthenticated, "TOKEN_REVOKED", "this token no longer stands; sign in again")
	ErrCrossSite   = refusal.New(codes.PermissionDenied, "CROSS_SITE", "a page of another site may not call this server")

	ErrBadAuthorization = refusal.New(codes.Unauthenticated, "BAD_AUTHORIZATION", `send one token, as "Authorization: Bearer TOKEN"`)
	ErrTokenUnchecked   = refusal.New(codes.Unavailable, "SERVICE_UNAVAILABLE",
		"the {service} service does not answer, so the token cannot be checked; try again", "service", "lobby")
)

// TooManyStreams refuses a stream beyond a caller's share.
func TooManyStreams(limit int) error {
	return refusal.New(codes.ResourceExhausted, "TOO_MANY_STREAMS", "at most {limit} streams may be open at once", "limit", limit)
}

// Malformed refuses a request that cannot be read.
func Malformed(detail string) error {
	return refusal.New(codes.InvalidArgument, "MALFORMED_REQUEST", "the request cannot be read: {detail}", "detail", detail)
}

// TooLarge refuses a request by its size.
func TooLarge(limit int) error {
	return refusal.New(codes.ResourceExhausted, "REQUEST_TOO_LARGE", "a request may have at most {limit} bytes", "limit", limit)
}

// UnknownMethod refuses what is not a public method. An internal one gets the same answer as one that does not exist.
func UnknownMethod(path string) error {
	return refusal.New(codes.Unimplemented, "UNKNOWN_METHOD", "this server does not offer {method}", "method", path)
}
