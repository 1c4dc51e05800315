// Package remote connects commands to a server: the flags that name it, the accounts saved for it,
// and its errors in plain words.
package remote

import (
	"cmp"
	"context"
	"crypto/tls"
	"crypto/x509"
	"fmt"
	"os"
	"time"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/otys-online/otys/cmd/otys/internal/cli/usage"
	"github.com/otys-online/otys/cmd/otys/internal/localserver"
	"github.com/otys-online/otys/pkg/client"
)

const pingTimeout = 10 * time.Second

// Server is the server that a command line names.
type Server struct {
	// Address is empty when none is named, which means the one on this machine.
	Address string
	caFile  string
	flags   *pflag.FlagSet
}

// Flags gives a command and its subcommands the flags that name a server.
func Flags(cmd *cobra.Command) *Server {
	flags := cmd.PersistentFlags()
	server := &Server{flags: flags}
	flags.StringVar(&server.Address, "server", os.Getenv("OTYS_SERVER"),
		"the server's `ADDRESS`: host:port, or https://host for TLS; this machine's if empty (OTYS_SERVER)")
	flags.StringVar(&server.caFile, "server-ca", os.Getenv("OTYS_SERVER_CA"),
		"a PEM `FILE` with the certificate to trust, for a server that signs its own (OTYS_SERVER_CA)")
	return server
}

// Client returns a client without checking that the server is there. The caller closes it.
func (s *Server) Client(config client.Config) (*client.Client, error) {
	if s.caFile != "" {
		pem, err := os.ReadFile(s.caFile)
		if err != nil {
			return nil, fmt.Errorf("read the certificate to trust: %w", err)
		}
		config.TLS = &tls.Config{RootCAs: x509.NewCertPool()}
		if !config.TLS.RootCAs.AppendCertsFromPEM(pem) {
			return nil, fmt.Errorf("%s holds no certificate in PEM form", s.caFile)
		}
	}
	c, err := client.New(cmp.Or(s.Address, localserver.Address()), config)
	if err != nil {
		return nil, usage.Errorf("%w", err)
	}
	return c, nil
}

// Connect returns a client of a server that answers. The caller closes it.
func (s *Server) Connect(ctx context.Context, config client.Config) (*client.Client, error) {
	c, err := s.Client(config)
	if err != nil {
		return nil, err
	}
	limited, cancel := context.WithTimeout(ctx, pingTimeout)
	defer cancel()
	if err := c.Ping(limited); err != nil {
		c.Close()
		return nil, cmp.Or(ctx.Err(), unreachable(c.URL(), err))
	}
	return c, nil
}
