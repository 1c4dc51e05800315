// Code generated from proto/otys/refusals by "make generate". DO NOT EDIT.

package refusal

import "google.golang.org/grpc/codes"

// BadEdition is BAD_EDITION: this edition cannot be used: {detail}
func BadEdition(detail string) error {
	return build(codes.InvalidArgument, "BAD_EDITION", "this edition cannot be used: {detail}", "detail", detail)
}

// DefaultEditionIsRated is DEFAULT_EDITION_IS_RATED: quick match plays the default edition, so it stays rated; make another the default first
func DefaultEditionIsRated() error {
	return build(codes.FailedPrecondition, "DEFAULT_EDITION_IS_RATED", "quick match plays the default edition, so it stays rated; make another the default first")
}

// EditionChanged is EDITION_CHANGED: this edition was changed elsewhere; load it again
func EditionChanged() error {
	return build(codes.Aborted, "EDITION_CHANGED", "this edition was changed elsewhere; load it again")
}

// EditionHasProblems is EDITION_HAS_PROBLEMS: mend this edition's problems first
func EditionHasProblems() error {
	return build(codes.FailedPrecondition, "EDITION_HAS_PROBLEMS", "mend this edition's problems first")
}

// EditionNameReserved is EDITION_NAME_RESERVED: "{edition}" is the name of the built-in edition, of a file in editions/ or of a player's edition; choose another
func EditionNameReserved(edition string) error {
	return build(codes.FailedPrecondition, "EDITION_NAME_RESERVED", "\"{edition}\" is the name of the built-in edition, of a file in editions/ or of a player's edition; choose another", "edition", edition)
}

// EditionNameTaken is EDITION_NAME_TAKEN: another edition is offered as "{edition}"; replace it, or choose another name
func EditionNameTaken(edition string) error {
	return build(codes.FailedPrecondition, "EDITION_NAME_TAKEN", "another edition is offered as \"{edition}\"; replace it, or choose another name", "edition", edition)
}

// EditionNotShared is EDITION_NOT_SHARED: this edition does not exist, or its owner does not share it
func EditionNotShared() error {
	return build(codes.NotFound, "EDITION_NOT_SHARED", "this edition does not exist, or its owner does not share it")
}

// EditionNotStored is EDITION_NOT_STORED: "{edition}" is built in or a file in editions/: it is rated as --rated-editions says, and a file is withdrawn by removing it
func EditionNotStored(edition string) error {
	return build(codes.FailedPrecondition, "EDITION_NOT_STORED", "\"{edition}\" is built in or a file in editions/: it is rated as --rated-editions says, and a file is withdrawn by removing it", "edition", edition)
}

// NotYourEdition is NOT_YOUR_EDITION: you have no such edition
func NotYourEdition() error {
	return build(codes.PermissionDenied, "NOT_YOUR_EDITION", "you have no such edition")
}

// SharingNeedsMember is SHARING_NEEDS_MEMBER: set a password before you share an edition
func SharingNeedsMember() error {
	return build(codes.PermissionDenied, "SHARING_NEEDS_MEMBER", "set a password before you share an edition")
}

// TooManyEditions is TOO_MANY_EDITIONS: there is room for {most} editions; remove one first
func TooManyEditions(most int) error {
	return build(codes.FailedPrecondition, "TOO_MANY_EDITIONS", "there is room for {most} editions; remove one first", "most", most)
}
