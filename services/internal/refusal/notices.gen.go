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

// BadWebhookName is BAD_WEBHOOK_NAME: a webhook's name has 1 to 32 characters from a-z, 0-9, - and _
func BadWebhookName() error {
	return build(codes.InvalidArgument, "BAD_WEBHOOK_NAME", "a webhook's name has 1 to 32 characters from a-z, 0-9, - and _")
}

// TooManyWebhooks is TOO_MANY_WEBHOOKS: a server can have {most} webhooks; remove one first
func TooManyWebhooks(most int) error {
	return build(codes.FailedPrecondition, "TOO_MANY_WEBHOOKS", "a server can have {most} webhooks; remove one first", "most", most)
}

// WebhookAddressRefused is WEBHOOK_ADDRESS_REFUSED: this server does not post to that address: {detail}
func WebhookAddressRefused(detail string) error {
	return build(codes.InvalidArgument, "WEBHOOK_ADDRESS_REFUSED", "this server does not post to that address: {detail}", "detail", detail)
}

// WebhookNameTaken is WEBHOOK_NAME_TAKEN: there is a webhook called {name} already
func WebhookNameTaken(name string) error {
	return build(codes.FailedPrecondition, "WEBHOOK_NAME_TAKEN", "there is a webhook called {name} already", "name", name)
}

// WebhookNotFound is WEBHOOK_NOT_FOUND: there is no webhook called {name}
func WebhookNotFound(name string) error {
	return build(codes.NotFound, "WEBHOOK_NOT_FOUND", "there is no webhook called {name}", "name", name)
}

// WebhooksNeedScoring is WEBHOOKS_NEED_SCORING: the notify service cannot read the results: start it with --scoring-at
func WebhooksNeedScoring() error {
	return build(codes.FailedPrecondition, "WEBHOOKS_NEED_SCORING", "the notify service cannot read the results: start it with --scoring-at")
}
