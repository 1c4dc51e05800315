//go:build unix

package localcluster

import (
	"cmp"
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"net"
	"net/url"
	"os"
	"os/exec"
	"os/user"
	"path/filepath"
	"strconv"
	"syscall"

	"github.com/jackc/pgx/v5"

	"github.com/otys-online/otys/internal/testkit/freeport"
	"github.com/otys-online/otys/internal/testkit/testcerts"
)

// Postgres is a PostgreSQL server on a temporary folder, which takes only TLS and a password.
type Postgres struct {
	Process
	dir      string
	password string
	certs    testcerts.Files
}

// StartPostgres is newPostgres, Start and AwaitReady.
func StartPostgres(ctx context.Context, settings ...string) (*Postgres, error) {
	postgres, err := newPostgres(settings...)
	if err != nil {
		return nil, err
	}
	if err = postgres.Start(); err == nil {
		err = postgres.AwaitReady(ctx)
	}
	if err != nil {
		postgres.Close()
		return nil, err
	}
	return postgres, nil
}

// newPostgres prepares an empty server, with settings such as "fsync=off". It needs Close.
func newPostgres(settings ...string) (_ *Postgres, err error) {
	programs, err := findPostgres()
	if err != nil {
		return nil, err
	}
	owner, err := postgresUser()
	if err != nil {
		return nil, err
	}
	p := &Postgres{password: rand.Text()}
	// The folder is not inside another temporary one, which its owner might not be allowed to enter.
	if p.dir, err = os.MkdirTemp("", "otys-postgres-"); err != nil {
		return nil, err
	}
	defer func() {
		if err != nil {
			p.Close()
		}
	}()
	if err := p.writeFiles(owner); err != nil {
		return nil, err
	}
	command := func(program string, args ...string) *exec.Cmd {
		cmd := exec.Command(filepath.Join(programs, program), append([]string{"-D", filepath.Join(p.dir, "data")}, args...)...)
		cmd.Dir, cmd.SysProcAttr = p.dir, &syscall.SysProcAttr{Credential: owner}
		return cmd
	}
	initdb := command("initdb", "--username=otys", "--pwfile=password", "--auth=scram-sha-256", "--encoding=UTF8", "--no-locale", "--no-sync")
	if output, err := initdb.CombinedOutput(); err != nil {
		return nil, fmt.Errorf("initdb: %w\n%s", err, output)
	}

	p.Process = Process{Name: "postgres", Address: freeport.Address(), Log: filepath.Join(p.dir, "log"), isReady: p.ping}
	host, port, _ := net.SplitHostPort(p.Address)
	var args []string
	for _, setting := range append([]string{
		"listen_addresses=" + host, "port=" + port, "unix_socket_directories=", "max_connections=400",
		"hba_file=" + filepath.Join(p.dir, "hba"), "ssl=on", "ssl_cert_file=" + p.certs.Cert, "ssl_key_file=" + p.certs.Key,
	}, settings...) {
		args = append(args, "-c", setting)
	}
	p.command = func() *exec.Cmd { return command("postgres", args...) }
	return p, nil
}

func (p *Postgres) writeFiles(owner *syscall.Credential) (err error) {
	if p.certs, err = testcerts.Write(p.dir); err != nil {
		return err
	}
	password, hba := filepath.Join(p.dir, "password"), filepath.Join(p.dir, "hba")
	err = errors.Join(
		os.WriteFile(password, []byte(p.password), 0o600),
		os.WriteFile(hba, []byte("hostssl all all 127.0.0.1/32 scram-sha-256\n"), 0o600))
	for _, path := range []string{p.dir, password, hba, p.certs.Cert, p.certs.Key} {
		if owner != nil {
			err = errors.Join(err, os.Chown(path, int(owner.Uid), int(owner.Gid)))
		}
	}
	return err
}

// URL names its database.
func (p *Postgres) URL() string { return p.urlAt(p.Address) }

func (p *Postgres) urlAt(address string) string {
	options := url.Values{"sslmode": {"verify-full"}, "sslrootcert": {p.certs.Cert}}
	return fmt.Sprintf("postgres://otys:%s@%s/postgres?%s", p.password, address, options.Encode())
}

func (p *Postgres) ping(ctx context.Context) error {
	conn, err := pgx.Connect(ctx, p.URL())
	if err != nil {
		return err
	}
	return conn.Close(ctx)
}

// Crash stops it without a checkpoint, so that its next start must recover from the log.
func (p *Postgres) Crash() { p.Stop(syscall.SIGQUIT) }

// Close stops it and removes its data.
func (p *Postgres) Close() {
	p.Crash()
	os.RemoveAll(p.dir)
}

// findPostgres returns the folder with PostgreSQL's programs, which Debian keeps off the PATH.
func findPostgres() (string, error) {
	if onPath, err := exec.LookPath("initdb"); err == nil {
		return filepath.Dir(onPath), nil
	}
	installed, _ := filepath.Glob("/usr/lib/postgresql/*/bin/initdb") // The pattern is well formed.
	if len(installed) == 0 {
		return "", errors.New("PostgreSQL is not installed: put its initdb on the PATH, or install Debian's postgresql")
	}
	return filepath.Dir(installed[len(installed)-1]), nil
}

// postgresUser returns nil, or a user to run as if this is root, whom PostgreSQL refuses.
func postgresUser() (*syscall.Credential, error) {
	if os.Geteuid() != 0 {
		return nil, nil
	}
	nobody, err := user.Lookup("nobody")
	if err != nil {
		return nil, err
	}
	uid, uidErr := strconv.Atoi(nobody.Uid)
	gid, gidErr := strconv.Atoi(nobody.Gid)
	return &syscall.Credential{Uid: uint32(uid), Gid: uint32(gid)}, cmp.Or(uidErr, gidErr)
}
