//go:build unix

package localcluster

import (
	"context"
	"errors"
	"fmt"
	"net"
	"os/exec"
)

// pgbouncerConfig keeps the defaults but for server_login_retry, which docs/cluster.md also asks for.
const pgbouncerConfig = `[databases]
* = host=%[1]s port=%[2]s
[pgbouncer]
listen_addr = %[1]s
listen_port = %[3]s
unix_socket_dir =
pool_mode = %[4]s
auth_type = scram-sha-256
auth_file = users
client_tls_sslmode = require
client_tls_cert_file = %[5]s
client_tls_key_file = %[6]s
server_tls_sslmode = require
server_login_retry = 1
`

// NewPooler returns a PgBouncer before the server, which does not run yet. mode is its pool_mode.
func (p *Postgres) NewPooler(mode string) (*Process, error) {
	program, err := exec.LookPath("pgbouncer")
	if err != nil {
		if program, err = exec.LookPath("/usr/sbin/pgbouncer"); err != nil {
			return nil, errors.New("PgBouncer is not installed: put it on the PATH, or install Debian's pgbouncer")
		}
	}
	pooler := p.newProcess(p.Name + "-pgbouncer-" + mode)
	host, serverPort, _ := net.SplitHostPort(p.Address)
	_, port, _ := net.SplitHostPort(pooler.Address)
	file := pooler.Name + ".ini"
	pooler.command = func() *exec.Cmd { return p.asOwner(program, file) }
	pooler.isReady = func(ctx context.Context) error {
		conn, err := new(net.Dialer).DialContext(ctx, "tcp", pooler.Address)
		if err != nil {
			return err
		}
		return conn.Close()
	}
	return &pooler, errors.Join(
		p.write("users", fmt.Sprintf("%q %q\n", "otys", p.password)),
		p.write(file, fmt.Sprintf(pgbouncerConfig, host, serverPort, port, mode, p.certs.Cert, p.certs.Key)))
}
