package rpc

import (
	"google.golang.org/grpc/codes"

	"github.com/otys-online/otys/services/internal/refusal"
)

// ErrShuttingDown ends the streams of a process that is stopping.
var ErrShuttingDown = refusal.New(codes.Unavailable, "SHUTTING_DOWN", "the server is stopping; connect again and resume")

var (
	errBadCredential = refusal.New(codes.Unauthenticated, "SERVICE_CREDENTIAL_REQUIRED",
		"this port is for the server's own services, and needs their credential")
	errForwardingNotAllowed = refusal.New(codes.PermissionDenied, "FORWARDING_NOT_ALLOWED",
		"only the gateway may call for somebody else")
)

func unreachable(service string) error {
	return refusal.New(codes.Unavailable, "SERVICE_UNAVAILABLE", "the {service} service does not answer; try again", "service", service)
}

func notServed(method string) error {
	return refusal.New(codes.Unimplemented, "UNKNOWN_METHOD", "this server does not offer {method}", "method", method)
}
