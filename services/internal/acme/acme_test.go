package acme

import (
	"bytes"
	"crypto/ecdsa"
	"crypto/elliptic"
	"crypto/rand"
	"crypto/tls"
	"crypto/x509"
	"encoding/pem"
	"errors"
	"io"
	"log/slog"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
	"time"
)

const domain = "otys.test"

// lastDay returns a certificate and its key as autocert stores them, with one of its 90 days left.
func lastDay(t *testing.T) []byte {
	key, err := ecdsa.GenerateKey(elliptic.P256(), rand.Reader)
	if err != nil {
		t.Fatal(err)
	}
	template := &x509.Certificate{DNSNames: []string{domain}, NotBefore: time.Now().AddDate(0, 0, -89), NotAfter: time.Now().AddDate(0, 0, 1)}
	certDER, certErr := x509.CreateCertificate(rand.Reader, template, template, key.Public(), key)
	keyDER, keyErr := x509.MarshalECPrivateKey(key)
	if err := errors.Join(certErr, keyErr); err != nil {
		t.Fatal(err)
	}
	return append(pem.EncodeToMemory(&pem.Block{Type: "EC PRIVATE KEY", Bytes: keyDER}), pem.EncodeToMemory(&pem.Block{Type: "CERTIFICATE", Bytes: certDER})...)
}

func TestAFailingRenewalIsReportedWhileTheOldCertificateServes(t *testing.T) {
	refusing := httptest.NewTLSServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
		w.WriteHeader(http.StatusForbidden)
		_, _ = io.WriteString(w, `{"type": "urn:ietf:params:acme:error:unauthorized", "detail": "closed for the day"}`)
	}))
	defer refusing.Close()
	trust := &tls.Config{RootCAs: x509.NewCertPool()}
	trust.RootCAs.AddCert(refusing.Certificate())
	var log bytes.Buffer
	keeper, err := New(t.Context(), Config{Domain: domain, Directory: refusing.URL, Trust: trust, Dir: t.TempDir(), Log: slog.New(slog.NewTextHandler(&log, nil))})
	if err != nil {
		t.Fatal(err)
	}
	if err := errors.Join(keeper.manager.Cache.Put(t.Context(), domain, lastDay(t)), keeper.obtain()); err != nil {
		t.Fatal(err)
	}
	for end := time.Now().Add(time.Minute); keeper.authority.complaint.Load() == nil && time.Now().Before(end); {
		wait(t.Context(), 10*time.Millisecond)
	}
	if keeper.warnIfOverdue(); !strings.Contains(log.String(), "cannot renew") || !strings.Contains(log.String(), "closed for the day") {
		t.Errorf("the log has %s", &log)
	}
	close(keeper.tried)
	if _, err := keeper.present(&tls.ClientHelloInfo{}); err != nil {
		t.Errorf("a probe that names no host got %v", err)
	}
}
