// Code generated from proto/otys/refusals by "make generate". DO NOT EDIT.

package refusal

import "google.golang.org/grpc/codes"

// BadRemark is BAD_REMARK: say either a phrase, or one line of 1 to {most} characters without control or direction marks
func BadRemark(most int) error {
	return build(codes.InvalidArgument, "BAD_REMARK", "say either a phrase, or one line of 1 to {most} characters without control or direction marks", "most", most)
}

// FreeTextOff is FREE_TEXT_OFF: this server allows only the fixed phrases
func FreeTextOff() error {
	return build(codes.FailedPrecondition, "FREE_TEXT_OFF", "this server allows only the fixed phrases")
}

// NoTalkWithStranger is NO_TALK_WITH_STRANGER: only friends can write to each other
func NoTalkWithStranger() error {
	return build(codes.PermissionDenied, "NO_TALK_WITH_STRANGER", "only friends can write to each other")
}

// PhrasesOnly is PHRASES_ONLY: only the fixed phrases can be said here; free text is for people at private tables, among friends and in tournaments
func PhrasesOnly() error {
	return build(codes.FailedPrecondition, "PHRASES_ONLY", "only the fixed phrases can be said here; free text is for people at private tables, among friends and in tournaments")
}
