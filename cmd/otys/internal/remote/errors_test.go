package remote

import (
	"crypto/x509"
	"strings"
	"testing"

	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/status"
)

func TestACertificateForAnotherNameSaysHowToNameTheServer(t *testing.T) {
	certificate := &x509.Certificate{DNSNames: []string{"otys.test"}}
	for _, host := range []string{"localhost", "127.0.0.1"} {
		err := status.Errorf(codes.Unavailable, "authentication handshake failed: %v", certificate.VerifyHostname(host))
		if got := Sentence(err); !strings.Contains(got, "--server https://NAME") {
			t.Errorf("for %s it says %q", host, got)
		}
	}
}
