// Package refusal builds the errors that callers see: a gRPC code, a reason with arguments, and a sentence.
// The reasons are declared in proto/otys/refusals, from which "make generate" writes a function for each.
package refusal

import (
	"errors"
	"fmt"
	"strings"

	"google.golang.org/genproto/googleapis/rpc/errdetails"
	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/status"

	"github.com/otys-online/otys/pkg/otys"
)

const (
	domain = "otys"
	// maxArgumentLength keeps a refusal small when it repeats what the caller sent.
	maxArgumentLength = 200
)

// build takes args as pairs of a name and a value. Each value fills {name} in the sentence.
func build(code codes.Code, reason, sentence string, args ...any) error {
	values := make(map[string]string, len(args)/2)
	var fills []string
	for i := 0; i+1 < len(args); i += 2 {
		name, value := fmt.Sprint(args[i]), clip(fmt.Sprint(args[i+1]))
		values[name] = value
		if seconds, ok := args[i+1].(int); ok && name == "seconds" {
			fills = append(fills, "{seconds} seconds", wait(seconds))
		}
		fills = append(fills, "{"+name+"}", value)
	}
	return withInfo(code, reason, strings.NewReplacer(fills...).Replace(sentence), values)
}

// wait words a time for people. It rounds up, so that trying again then succeeds.
func wait(seconds int) string {
	const minute, hour = 60, 3600
	switch {
	case seconds == 1:
		return "a second"
	case seconds < 2*minute:
		return fmt.Sprint(seconds, " seconds")
	case seconds < 2*hour:
		return fmt.Sprint((seconds+minute-1)/minute, " minutes")
	}
	return fmt.Sprint((seconds+hour-1)/hour, " hours")
}

// OfMove passes on the engine's reason why a move is malformed or illegal, and any other error as it is.
func OfMove(err error) error {
	if reason, ok := errors.AsType[*otys.MoveError](err); ok {
		return withInfo(codes.InvalidArgument, reason.Reason, reason.Message, reason.Args)
	}
	return err
}

func withInfo(code codes.Code, reason, sentence string, args map[string]string) error {
	plain := status.New(code, sentence)
	detailed, err := plain.WithDetails(&errdetails.ErrorInfo{Reason: reason, Domain: domain, Metadata: args})
	if err != nil {
		return plain.Err()
	}
	return detailed.Err()
}

// Reason returns the reason of a refusal, even a wrapped one, or "" for any other error.
func Reason(err error) string {
	for _, detail := range status.Convert(err).Details() {
		if info, ok := detail.(*errdetails.ErrorInfo); ok {
			return info.GetReason()
		}
	}
	return ""
}

// IsFinal reports whether another service refused a call outright: it had no effect, and asking again would not help.
func IsFinal(err error) bool {
	code := status.Code(err)
	return code == codes.InvalidArgument || code == codes.NotFound || code == codes.FailedPrecondition
}

// IsSuspension reports whether a call was refused for a ban that ends by itself.
func IsSuspension(err error) bool { return Reason(err) == "ACCOUNT_SUSPENDED" }

func clip(value string) string {
	if len(value) > maxArgumentLength {
		value = value[:maxArgumentLength] + "…"
	}
	return strings.ToValidUTF8(value, "")
}
