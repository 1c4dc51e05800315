// Code generated from proto/otys/refusals by "make generate". DO NOT EDIT.

package refusal

import "google.golang.org/grpc/codes"

// BadAuthorization is BAD_AUTHORIZATION: send one token, as "Authorization: Bearer TOKEN"
func BadAuthorization() error {
	return build(codes.Unauthenticated, "BAD_AUTHORIZATION", "send one token, as \"Authorization: Bearer TOKEN\"")
}

// BadField is BAD_FIELD: {field}: {detail}
func BadField(field string, detail string) error {
	return build(codes.InvalidArgument, "BAD_FIELD", "{field}: {detail}", "field", field, "detail", detail)
}

// BadPageSize is BAD_PAGE_SIZE: page_size cannot be negative
func BadPageSize() error {
	return build(codes.InvalidArgument, "BAD_PAGE_SIZE", "page_size cannot be negative")
}

// BadPageToken is BAD_PAGE_TOKEN: page_token is not one that this list gave out
func BadPageToken() error {
	return build(codes.InvalidArgument, "BAD_PAGE_TOKEN", "page_token is not one that this list gave out")
}

// BadText is BAD_TEXT: {field} must be one line of at most {most} characters
func BadText(field string, most int) error {
	return build(codes.InvalidArgument, "BAD_TEXT", "{field} must be one line of at most {most} characters", "field", field, "most", most)
}

// CrossSite is CROSS_SITE: a page of another site may only read from this server, and without a token
func CrossSite() error {
	return build(codes.PermissionDenied, "CROSS_SITE", "a page of another site may only read from this server, and without a token")
}

// ForwardingNotAllowed is FORWARDING_NOT_ALLOWED: only the gateway may call for somebody else
func ForwardingNotAllowed() error {
	return build(codes.PermissionDenied, "FORWARDING_NOT_ALLOWED", "only the gateway may call for somebody else")
}

// Internal is INTERNAL: something went wrong in the server; its log says more
func Internal() error {
	return build(codes.Internal, "INTERNAL", "something went wrong in the server; its log says more")
}

// MalformedRequest is MALFORMED_REQUEST: the request cannot be read: {detail}
func MalformedRequest(detail string) error {
	return build(codes.InvalidArgument, "MALFORMED_REQUEST", "the request cannot be read: {detail}", "detail", detail)
}

// OperatorOnly is OPERATOR_ONLY: only the server's operator may do this
func OperatorOnly() error {
	return build(codes.PermissionDenied, "OPERATOR_ONLY", "only the server's operator may do this")
}

// OutOfBounds is OUT_OF_RANGE: {field} must be from {least} to {most}
func OutOfBounds(field string, value int, least int, most int) error {
	return build(codes.InvalidArgument, "OUT_OF_RANGE", "{field} must be from {least} to {most}", "field", field, "value", value, "least", least, "most", most)
}

// OutOfRange is OUT_OF_RANGE: {field} must be {least} to {most}, not {value}
func OutOfRange(field string, value int, least int, most int) error {
	return build(codes.InvalidArgument, "OUT_OF_RANGE", "{field} must be {least} to {most}, not {value}", "field", field, "value", value, "least", least, "most", most)
}

// Overloaded is OVERLOADED: the server is too busy; try again in a moment
func Overloaded() error {
	return build(codes.ResourceExhausted, "OVERLOADED", "the server is too busy; try again in a moment")
}

// GatewayOverloaded is OVERLOADED: the server is too busy; wait a moment and try again
func GatewayOverloaded() error {
	return build(codes.ResourceExhausted, "OVERLOADED", "the server is too busy; wait a moment and try again")
}

// RateLimited is RATE_LIMITED: too many calls; wait a moment and try again
func RateLimited() error {
	return build(codes.ResourceExhausted, "RATE_LIMITED", "too many calls; wait a moment and try again")
}

// RequestTooLarge is REQUEST_TOO_LARGE: a request may have at most {limit} bytes
func RequestTooLarge(limit int) error {
	return build(codes.ResourceExhausted, "REQUEST_TOO_LARGE", "a request may have at most {limit} bytes", "limit", limit)
}

// ServiceCredentialRequired is SERVICE_CREDENTIAL_REQUIRED: this port is for the server's own services, and needs their credential
func ServiceCredentialRequired() error {
	return build(codes.Unauthenticated, "SERVICE_CREDENTIAL_REQUIRED", "this port is for the server's own services, and needs their credential")
}

// ServiceNotAllowed is SERVICE_NOT_ALLOWED: this caller's credential does not allow this call
func ServiceNotAllowed() error {
	return build(codes.PermissionDenied, "SERVICE_NOT_ALLOWED", "this caller's credential does not allow this call")
}

// ServiceUnavailable is SERVICE_UNAVAILABLE: the {service} service does not answer; try again
func ServiceUnavailable(service string) error {
	return build(codes.Unavailable, "SERVICE_UNAVAILABLE", "the {service} service does not answer; try again", "service", service)
}

// TokenUnchecked is SERVICE_UNAVAILABLE: the {service} service does not answer, so the token cannot be checked; try again
func TokenUnchecked(service string) error {
	return build(codes.Unavailable, "SERVICE_UNAVAILABLE", "the {service} service does not answer, so the token cannot be checked; try again", "service", service)
}

// StillReadingResults is SERVICE_UNAVAILABLE: the {service} service is still reading the stored results; try again
func StillReadingResults(service string) error {
	return build(codes.Unavailable, "SERVICE_UNAVAILABLE", "the {service} service is still reading the stored results; try again", "service", service)
}

// ShuttingDown is SHUTTING_DOWN: the server is stopping; connect again and resume
func ShuttingDown() error {
	return build(codes.Unavailable, "SHUTTING_DOWN", "the server is stopping; connect again and resume")
}

// SignInRequired is SIGN_IN_REQUIRED: sign in first, and send the token as "Authorization: Bearer TOKEN"
func SignInRequired() error {
	return build(codes.Unauthenticated, "SIGN_IN_REQUIRED", "sign in first, and send the token as \"Authorization: Bearer TOKEN\"")
}

// StoreFull is STORE_FULL: the server's disk is full, so this was not stored
func StoreFull() error {
	return build(codes.Unavailable, "STORE_FULL", "the server's disk is full, so this was not stored")
}

// StoreDamaged is STORE_UNAVAILABLE: the server's store is damaged or cannot be written; its log says more
func StoreDamaged() error {
	return build(codes.Unavailable, "STORE_UNAVAILABLE", "the server's store is damaged or cannot be written; its log says more")
}

// StoreUnavailable is STORE_UNAVAILABLE: the server cannot reach its store; try again
func StoreUnavailable() error {
	return build(codes.Unavailable, "STORE_UNAVAILABLE", "the server cannot reach its store; try again")
}

// TokenRevoked is TOKEN_REVOKED: this token no longer stands; sign in again
func TokenRevoked() error {
	return build(codes.Unauthenticated, "TOKEN_REVOKED", "this token no longer stands; sign in again")
}

// TooManyStreams is TOO_MANY_STREAMS: at most {limit} streams may be open at once
func TooManyStreams(limit int) error {
	return build(codes.ResourceExhausted, "TOO_MANY_STREAMS", "at most {limit} streams may be open at once", "limit", limit)
}

// TooManyValues is TOO_MANY_VALUES: {field} can have at most {most} values
func TooManyValues(field string, most int) error {
	return build(codes.InvalidArgument, "TOO_MANY_VALUES", "{field} can have at most {most} values", "field", field, "most", most)
}

// UnknownMethod is UNKNOWN_METHOD: this server does not offer {method}
func UnknownMethod(method string) error {
	return build(codes.Unimplemented, "UNKNOWN_METHOD", "this server does not offer {method}", "method", method)
}

// UnknownValue is UNKNOWN_VALUE: {field} is not one of the values that it can have
func UnknownValue(field string) error {
	return build(codes.InvalidArgument, "UNKNOWN_VALUE", "{field} is not one of the values that it can have", "field", field)
}

// UnstorableValue is UNSTORABLE_VALUE: the request holds a value that cannot be stored
func UnstorableValue() error {
	return build(codes.InvalidArgument, "UNSTORABLE_VALUE", "the request holds a value that cannot be stored")
}
