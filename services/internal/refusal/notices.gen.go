// Code generated from proto/otys/refusals by "make generate". DO NOT EDIT.

package refusal

import "google.golang.org/grpc/codes"

// NoticesOff is NOTICES_OFF: notices are off on this server
func NoticesOff() error {
	return build(codes.FailedPrecondition, "NOTICES_OFF", "notices are off on this server")
}

// PushAddressRefused is PUSH_ADDRESS_REFUSED: this server does not push to that endpoint: {detail}
func PushAddressRefused(detail string) error {
	return build(codes.InvalidArgument, "PUSH_ADDRESS_REFUSED", "this server does not push to that endpoint: {detail}", "detail", detail)
}
