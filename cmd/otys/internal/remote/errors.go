package remote

import (
	"errors"
	"fmt"
	"strings"

	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/status"

	"github.com/otys-online/otys/cmd/otys/internal/term/printable"
	"github.com/otys-online/otys/pkg/client"
)

// Sentence returns an error's text with the server's own sentence in place of gRPC's wrapping.
func Sentence(err error) string {
	var refusal interface {
		error
		GRPCStatus() *status.Status
	}
	if !errors.As(err, &refusal) {
		return err.Error()
	}
	sentence := refusal.GRPCStatus().Message()
	if status.Code(refusal) == codes.Unavailable && client.Reason(refusal) == "" {
		sentence = "the server cannot be reached: " + connectionTrouble(refusal)
	}
	return strings.Replace(err.Error(), refusal.Error(), printable.Line(sentence), 1)
}

func unreachable(url string, err error) error {
	return fmt.Errorf("no Otys server answers at %s: %s", url, printable.Line(connectionTrouble(err)))
}

// connectionTrouble names the cause of a failed connection. gRPC gives it only as text.
func connectionTrouble(err error) string {
	const otherName = "its certificate is for another name (name the site as visitors do, with --server https://NAME)"
	message := status.Convert(err).Message()
	for _, known := range []struct{ sign, cause string }{
		{"refused", "nothing listens there (start a server with 'otys serve', or name one with --server)"},
		{"no such host", "that host name is not known"},
		{"unknown authority", "its certificate is not trusted (name the certificate with --server-ca)"},
		{"certificate is valid for", otherName},
		{"cannot validate certificate for", otherName},
		{"does not look like a TLS handshake", "it does not use TLS (write http:// for https://)"},
		{"server preface", "it does not answer gRPC (if it uses TLS, write https:// before the address)"},
		{"deadline exceeded", "it did not answer in time"},
	} {
		if strings.Contains(message, known.sign) {
			return known.cause
		}
	}
	return message
}
