//go:build cluster

package cluster

import (
	"context"
	"crypto/tls"
	"crypto/x509"
	"fmt"
	"io"
	"net"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/coder/websocket"
	"google.golang.org/grpc"
	"google.golang.org/grpc/credentials"

	"github.com/otys-online/otys/internal/testkit/binarytest"
	"github.com/otys-online/otys/internal/testkit/freeport"
	"github.com/otys-online/otys/internal/testkit/servertest"
	"github.com/otys-online/otys/internal/testkit/testcerts"
	rulesv1 "github.com/otys-online/otys/pkg/api/rules/v1"
)

// testDomain is known only to Pebble's own name server. Every client here dials the loopback address.
const testDomain = "otys.test"

const pebbleConfig = `{"pebble": {"listenAddress": %q, "managementListenAddress": %q, "certificate": %q, "privateKey": %q,
	"httpPort": %[5]s, "tlsPort": %[5]s, "certificateValidityPeriod": %[6]d}}`

// pebble is a real ACME authority on the loopback interface.
type pebble struct {
	*binarytest.Process
	directory, caFile string
	// visitor trusts what it issues for testDomain.
	visitor *tls.Config
}

// startPebble starts an authority that looks for testDomain's port 443 at an address.
func startPebble(t *testing.T, port443 string, validity time.Duration) pebble {
	dir, names, api, management := t.TempDir(), freeport.Address(), freeport.Address(), freeport.Address()
	certs, err := testcerts.Write(dir)
	check(t, err)
	_, port, _ := net.SplitHostPort(port443)
	file := filepath.Join(dir, "pebble.json")
	check(t, os.WriteFile(file, fmt.Appendf(nil, pebbleConfig, api, management, certs.Cert, certs.Key, port, int(validity.Seconds())), 0o600))
	binarytest.Launch(t, exec.Command("pebble-challtestsrv", "-dns01", names, "-management", freeport.Address(),
		"-defaultIPv4", "127.0.0.1", "-defaultIPv6", "", "-http01", "", "-https01", "", "-tlsalpn01", "")).AwaitOutput("Starting challenge servers")
	cmd := exec.Command("pebble", "-config", file, "-dnsserver", names)
	cmd.Env = append(os.Environ(), "PEBBLE_VA_NOSLEEP=1", "PEBBLE_WFE_NONCEREJECT=0", "PEBBLE_AUTHZREUSE=0")
	p := pebble{
		Process: binarytest.Launch(t, cmd), directory: "https://" + api + "/dir", caFile: certs.Cert,
		visitor: &tls.Config{ServerName: testDomain, RootCAs: x509.NewCertPool()},
	}
	operator := &http.Client{Transport: &http.Transport{TLSClientConfig: certs.Client}}
	servertest.Eventually(t, "Pebble serves", func() bool {
		return p.visitor.RootCAs.AppendCertsFromPEM([]byte(fetch(operator, "https://"+management+"/roots/0"))) && fetch(operator, p.directory) != ""
	})
	return p
}

// fetch returns a page, or "" if there is none.
func fetch(client *http.Client, url string) string {
	response, err := client.Get(url)
	if err != nil {
		return ""
	}
	defer response.Body.Close()
	body, _ := io.ReadAll(response.Body)
	return string(body)
}

func (p pebble) serve(t *testing.T, address, dataDir string, flags ...string) *binarytest.Process {
	running := binarytest.Launch(t, binarytest.Command(t, slices.Concat([]string{
		"serve", "--domain", testDomain, "--acme-directory", p.directory, "--acme-ca", p.caFile, "--listen", address, "--data", dataDir,
	}, flags)...))
	running.AwaitOutput(binarytest.Ready + " at https://" + testDomain + "\n")
	return running
}

// serialAt returns the number of the certificate at an address, or "" if there is no valid one.
func (p pebble) serialAt(address string) string {
	conn, err := tls.Dial("tcp", address, p.visitor)
	if err != nil {
		return ""
	}
	defer conn.Close()
	return conn.ConnectionState().PeerCertificates[0].SerialNumber.String()
}

func TestADomainGetsACertificateThatServesEverythingAndOutlastsARestart(t *testing.T) {
	t.Parallel()
	address, plain, dataDir := freeport.Address(), freeport.Address(), t.TempDir()
	authority := startPebble(t, address, 90*24*time.Hour)
	running := authority.serve(t, address, dataDir, "--redirect-listen", plain, "--acme-email", "operator@otys.test")
	running.AwaitOutput("got a certificate")
	issued := authority.serialAt(address)

	browser := &http.Client{Transport: &http.Transport{
		TLSClientConfig: authority.visitor.Clone(), ForceAttemptHTTP2: true,
		DialContext: func(ctx context.Context, network, asked string) (net.Conn, error) {
			return new(net.Dialer).DialContext(ctx, network, map[string]string{testDomain + ":80": plain, testDomain + ":443": address}[asked])
		},
	}}
	if page := fetch(browser, "https://"+testDomain+"/"); !strings.Contains(page, "<html") {
		t.Errorf("the page is %q", page)
	}
	if site := fetch(browser, "http://"+testDomain+"/site.json"); !strings.Contains(site, `"https://`+testDomain+`"`) {
		t.Errorf("plain HTTP led to %q", site)
	}
	native := servertest.Connect(t, address, grpc.WithTransportCredentials(credentials.NewTLS(authority.visitor)))
	match := native.StartMatch(native.Guest(""), native.Guest(""))
	socket, _, err := websocket.Dial(t.Context(), "wss://"+testDomain+"/streams", &websocket.DialOptions{ //nolint:bodyclose // Dial sees to it.
		HTTPClient: browser, HTTPHeader: http.Header{"Origin": {"https://" + testDomain}},
	})
	check(t, err)
	check(t, socket.Write(t.Context(), websocket.MessageText,
		fmt.Appendf(nil, `{"id":1,"method":%q,"request":{"matchId":%q}}`, rulesv1.MatchService_WatchMatch_FullMethodName, match.ID)))
	for frame := []byte{}; !strings.Contains(string(frame), `"view"`); {
		_, frame, err = socket.Read(t.Context())
		check(t, err)
	}
	check(t, socket.CloseNow())

	running.Signal(syscall.SIGTERM)
	running.Wait()
	running = authority.serve(t, address, dataDir)
	if reused := authority.serialAt(address); reused == "" || reused != issued {
		t.Errorf("the certificate was %q, and is %q after a restart", issued, reused)
	}

	running.Kill()
	another := startPebble(t, address, 90*24*time.Hour)
	another.serve(t, address, dataDir)
	servertest.Eventually(t, "another authority's certificate replaces it", func() bool { return another.serialAt(address) != "" })
}

func TestADomainsCertificateIsRenewedWhileTheServerRuns(t *testing.T) {
	t.Parallel()
	address := freeport.Address()
	authority := startPebble(t, address, 6*time.Second)
	authority.serve(t, address, t.TempDir())
	seen := map[string]bool{"": true}
	servertest.Eventually(t, "a second certificate is presented", func() bool {
		seen[authority.serialAt(address)] = true
		return len(seen) > 2
	})
}

func TestADomainThatLeadsElsewhereGetsTheAuthoritysReason(t *testing.T) {
	t.Parallel()
	elsewhere := httptest.NewServer(http.NotFoundHandler())
	defer elsewhere.Close()
	authority, address := startPebble(t, elsewhere.Listener.Addr().String(), time.Hour), freeport.Address()
	running := authority.serve(t, address, t.TempDir())
	running.AwaitOutput("cannot get a certificate")
	if log := running.Output(); !strings.Contains(log, elsewhere.Listener.Addr().String()) {
		t.Errorf("the log does not say where the authority looked:\n%s", log)
	}
	if authority.serialAt(address) != "" {
		t.Error("a visitor got a certificate")
	}
}
