package refuse

import (
	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/status"
)

// IsFinal reports whether another service refused a call outright: it had no effect, and asking again would not help.
func IsFinal(err error) bool {
	code := status.Code(err)
	return code == codes.InvalidArgument || code == codes.NotFound || code == codes.FailedPrecondition
}
