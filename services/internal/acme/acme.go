// Package acme gets a domain's certificate from an authority such as Let's Encrypt, and renews it.
package acme

import (
	"context"
	"crypto/tls"
	"errors"
	"fmt"
	"log/slog"
	"net/http"
	"slices"
	"sync/atomic"
	"time"

	"golang.org/x/crypto/acme"
	"golang.org/x/crypto/acme/autocert"
)

// DefaultDirectory is that of Let's Encrypt.
const DefaultDirectory = autocert.DefaultACMEDirectory

const (
	// The pause after a failure doubles up to checkPause, which keeps within Let's Encrypt's five failures an hour.
	firstPause = 2 * time.Minute
	checkPause = time.Hour
	// firstOrderWait is how long a visitor waits for a certificate that is on its way.
	firstOrderWait = 15 * time.Second
	// overdueWithin is the most life that an overdue certificate has left. Renewal starts at 30 days, or at a third.
	overdueWithin = 28 * 24 * time.Hour
)

var errNoCertificate = errors.New("there is no certificate yet")

// Config says what to ask for, and of whom.
type Config struct {
	Domain, Directory string
	// Contact is an address at which the authority may reach the operator.
	Contact string
	// Trust is for the directory's own certificate. Nil trusts the system's authorities.
	Trust *tls.Config
	// Dir keeps the keys and certificates.
	Dir string
	Log *slog.Logger
}

// Keeper holds one domain's certificate. Only Run orders it, so that visitors cannot use up the authority's limits.
type Keeper struct {
	config    Config
	manager   *autocert.Manager
	authority *authority
	// tried is closed after the first attempt.
	tried    chan struct{}
	obtained atomic.Bool
}

// New returns a keeper that works until ctx ends.
func New(ctx context.Context, config Config) (*Keeper, error) {
	cache, err := openCache(ctx, config)
	if err != nil {
		return nil, fmt.Errorf("make the folder for certificates: %w", err)
	}
	k := &Keeper{config: config, authority: newAuthority(ctx, config.Trust), tried: make(chan struct{})}
	k.manager = &autocert.Manager{
		Prompt:     autocert.AcceptTOS,
		Cache:      cache,
		HostPolicy: autocert.HostWhitelist(config.Domain),
		Email:      config.Contact,
		Client:     &acme.Client{DirectoryURL: config.Directory, UserAgent: "otys", HTTPClient: &http.Client{Transport: k.authority}},
	}
	return k, nil
}

// TLS returns the configuration for the port that the authority reaches as port 443 of the domain.
func (k *Keeper) TLS() *tls.Config {
	return &tls.Config{MinVersion: tls.VersionTLS12, GetCertificate: k.present, NextProtos: []string{acme.ALPNProto}}
}

func (k *Keeper) present(hello *tls.ClientHelloInfo) (*tls.Certificate, error) {
	if slices.Equal(hello.SupportedProtos, []string{acme.ALPNProto}) {
		return k.manager.GetCertificate(hello)
	}
	select {
	case <-k.tried:
	case <-time.After(firstOrderWait):
	}
	if !k.obtained.Load() {
		return nil, errNoCertificate
	}
	return k.certificate()
}

// certificate asks as a modern client would, whoever it is for. An old one would have a second certificate ordered,
// and a probe that names no host would get none.
func (k *Keeper) certificate() (*tls.Certificate, error) {
	return k.manager.GetCertificate(&tls.ClientHelloInfo{
		ServerName: k.config.Domain, CipherSuites: []uint16{tls.TLS_ECDHE_ECDSA_WITH_AES_128_GCM_SHA256},
	})
}

// Run gets the certificate, and then reports when its renewal fails. The port must be served meanwhile.
func (k *Keeper) Run(ctx context.Context) {
	err := k.obtain()
	close(k.tried)
	for pause := firstPause; err != nil && ctx.Err() == nil; pause = min(2*pause, checkPause) {
		k.config.Log.Error("cannot get a certificate, so nobody can connect; the domain's port 443 must lead from the internet to this server",
			"domain", k.config.Domain, "error", k.authority.explain(err), "next_try_in", pause)
		if wait(ctx, pause) {
			err = k.obtain()
		}
	}
	for wait(ctx, checkPause) {
		k.warnIfOverdue()
	}
}

func (k *Keeper) obtain() error {
	_, err := k.certificate()
	k.obtained.Store(err == nil)
	return err
}

// warnIfOverdue speaks for autocert, which renews by itself and keeps its failures quiet.
func (k *Keeper) warnIfOverdue() {
	certificate, err := k.certificate()
	if err != nil {
		return
	}
	leaf := certificate.Leaf
	if time.Until(leaf.NotAfter) < min(leaf.NotAfter.Sub(leaf.NotBefore)/4, overdueWithin) {
		k.config.Log.Error("cannot renew the certificate; will try again", "domain", k.config.Domain, "expires", leaf.NotAfter,
			"error", k.authority.explain(errors.New("no new one was issued")))
	}
}

func wait(ctx context.Context, pause time.Duration) bool {
	select {
	case <-time.After(pause):
		return true
	case <-ctx.Done():
		return false
	}
}
