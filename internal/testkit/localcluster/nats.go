//go:build unix

package localcluster

import (
	"context"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"

	"github.com/nats-io/nats.go"

	"github.com/otys-online/otys/internal/testkit/freeport"
	"github.com/otys-online/otys/internal/testkit/gobuild"
)

const natsServers = 3

// natsConfig has TLS and a password for clients and between the servers. They keep each other's addresses from
// their clients, so that a client stays on the links that it was given. The pings drop a frozen bot worker, which
// would otherwise be handed its share of the turns for minutes.
const natsConfig = `server_name: %[1]q
listen: %[2]q
ping_interval: "2s"
jetstream { store_dir: %[3]q }
authorization { user: otys, password: %[4]q }
tls { cert_file: %[5]q, key_file: %[6]q }
cluster {
  name: otys
  listen: %[7]q
  routes: [%[8]s]
  no_advertise: true
  tls { cert_file: %[5]q, key_file: %[6]q, ca_file: %[5]q }
}
`

func (c *Cluster) prepareNATS() error {
	program, err := gobuild.Program("nats-server", "github.com/nats-io/nats-server/v2")
	if err != nil {
		return err
	}
	var routeAddresses, routes []string
	for i := range natsServers {
		routeAddresses = append(routeAddresses, freeport.Address())
		routes = append(routes, `"nats://`+routeAddresses[i]+`"`)
	}
	for i := range natsServers {
		server := c.newProcess("nats", i, freeport.Address())
		file := filepath.Join(c.Dir, server.Name+".conf")
		config := fmt.Sprintf(natsConfig, server.Name, server.Address, filepath.Join(c.natsDir(), server.Name),
			c.Secret, c.Certs.Cert, c.Certs.Key, routeAddresses[i], strings.Join(routes, ", "))
		if err := os.WriteFile(file, []byte(config), 0o600); err != nil {
			return err
		}
		server.command = func() *exec.Cmd { return exec.Command(program, "--config", file) }
		server.isReady = func(context.Context) error {
			conn, err := nats.Connect(c.natsURL(server.Address), nats.Secure(c.Certs.Client))
			if err == nil {
				conn.Close()
			}
			return err
		}
		c.NATS = append(c.NATS, server)
	}
	return nil
}

func (c *Cluster) natsDir() string { return filepath.Join(c.Dir, "nats") }

func (c *Cluster) natsURL(address string) string { return "tls://otys:" + c.Secret + "@" + address }

// ConnectNATS connects as an operator's own subscriber would.
func (c *Cluster) ConnectNATS() (*nats.Conn, error) {
	var urls []string
	for _, server := range c.NATS {
		urls = append(urls, c.natsURL(server.Address))
	}
	return nats.Connect(strings.Join(urls, ","), nats.Secure(c.Certs.Client), nats.MaxReconnects(-1))
}

// EraseNATS removes the data of all NATS servers, which must have been stopped.
func (c *Cluster) EraseNATS() error { return os.RemoveAll(c.natsDir()) }
