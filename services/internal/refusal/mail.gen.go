// Code generated from proto/otys/refusals by "make generate". DO NOT EDIT.

package refusal

import "google.golang.org/grpc/codes"

// BadMailAddress is BAD_MAIL_ADDRESS: that is not an e-mail address, such as ada@example.org
func BadMailAddress() error {
	return build(codes.InvalidArgument, "BAD_MAIL_ADDRESS", "that is not an e-mail address, such as ada@example.org")
}

// BadMailLink is BAD_MAIL_LINK: this link has expired or has been used, or the password or the address has changed since
func BadMailLink() error {
	return build(codes.FailedPrecondition, "BAD_MAIL_LINK", "this link has expired or has been used, or the password or the address has changed since")
}

// MailAddressFull is MAIL_ADDRESS_FULL: an address can belong to at most {most} accounts; remove it from one first
func MailAddressFull(most int) error {
	return build(codes.FailedPrecondition, "MAIL_ADDRESS_FULL", "an address can belong to at most {most} accounts; remove it from one first", "most", most)
}

// MailOff is MAIL_OFF: this server sends no e-mail
func MailOff() error {
	return build(codes.FailedPrecondition, "MAIL_OFF", "this server sends no e-mail")
}

// NoMailAddress is NO_MAIL_ADDRESS: confirm an e-mail address first
func NoMailAddress() error {
	return build(codes.FailedPrecondition, "NO_MAIL_ADDRESS", "confirm an e-mail address first")
}

// TooManyMails is TOO_MANY_MAILS: too many e-mails have been asked for; try again in {seconds} seconds
func TooManyMails(seconds int) error {
	return build(codes.ResourceExhausted, "TOO_MANY_MAILS", "too many e-mails have been asked for; try again in {seconds} seconds", "seconds", seconds)
}
