package gateway_test

import (
	"crypto/tls"
	"net/http"
	"os"
	"strings"
	"testing"

	"google.golang.org/grpc"
	"google.golang.org/grpc/credentials"

	"github.com/otys-online/otys/internal/testkit/servertest"
	"github.com/otys-online/otys/internal/testkit/testcerts"
)

func TestOneTLSPortServesBrowsersAndGRPCAndFollowsRenewal(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	first := must(testcerts.Write(dir))
	s := servertest.Start(t, func(c *servertest.Config) { c.TLS.CertFile, c.TLS.KeyFile = first.Cert, first.Key })
	native := servertest.Connect(t, s.Addresses.Public, grpc.WithTransportCredentials(credentials.NewTLS(first.Client)))
	native.Guest("")

	// Like a browser, this client offers HTTP/2 as well.
	browser := &http.Client{Transport: &http.Transport{TLSClientConfig: first.Client.Clone(), ForceAttemptHTTP2: true}}
	request := must(http.NewRequest(http.MethodPost, "https://"+s.Addresses.Public+createGuest, nil))
	request.Header.Set("Otys-Page", "1")
	response, err := browser.Do(request)
	if err != nil {
		t.Fatal(err)
	}
	response.Body.Close()
	if cookies := response.Cookies(); len(cookies) != 1 || !cookies[0].Secure {
		t.Errorf("got %s with the cookies %v", response.Status, cookies)
	}
	if got := get(t, s.URL, nil); got.status != 400 || !strings.Contains(got.body, "https://") {
		t.Errorf("plain HTTP gave %d %s", got.status, got.body)
	}

	handshakes := func(trusting testcerts.Files) bool {
		conn, err := tls.Dial("tcp", s.Addresses.Public, trusting.Client)
		return err == nil && conn.Close() == nil
	}
	renewed := must(testcerts.Write(t.TempDir()))
	must(0, os.Rename(renewed.Cert, first.Cert))
	if !handshakes(first) {
		t.Error("half a renewal broke the port")
	}
	must(0, os.Rename(renewed.Key, first.Key))
	servertest.Eventually(t, "the new certificate is presented", func() bool { return handshakes(renewed) })
	native.Guest("")
}
