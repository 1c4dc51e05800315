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
	"strings"
	"syscall"

	"github.com/jackc/pgx/v5"

	"github.com/otys-online/otys/internal/testkit/freeport"
	"github.com/otys-online/otys/internal/testkit/testcerts"
)

// Postgres is a PostgreSQL server on a temporary folder, which takes only TLS and a password.
type Postgres struct {
	Process
	*installation
}

// installation is what a primary, its standby and their poolers share.
type installation struct {
	programs, dir, password string
	owner                   *syscall.Credential
	certs                   testcerts.Files
	settings                []string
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
	shared := &installation{password: rand.Text(), settings: settings}
	if shared.programs, err = findPostgres(); err != nil {
		return nil, err
	}
	if shared.owner, err = postgresUser(); err != nil {
		return nil, err
	}
	// The folder is not inside another temporary one, which its owner might not be allowed to enter.
	if shared.dir, err = os.MkdirTemp("", "otys-postgres-"); err != nil {
		return nil, err
	}
	defer func() {
		if err != nil {
			os.RemoveAll(shared.dir)
		}
	}()
	if err := shared.writeFiles(); err != nil {
		return nil, err
	}
	p := shared.newServer("postgres-1")
	initdb := p.program("initdb", "--username=otys", "--pwfile=password", "--auth=scram-sha-256", "--encoding=UTF8", "--no-locale", "--no-sync")
	if output, err := initdb.CombinedOutput(); err != nil {
		return nil, fmt.Errorf("initdb: %w\n%s", err, output)
	}
	return p, nil
}

func (i *installation) newServer(name string) *Postgres {
	p := &Postgres{i.newProcess(name), i}
	host, port, _ := net.SplitHostPort(p.Address)
	var args []string
	for _, setting := range append([]string{
		"listen_addresses=" + host, "port=" + port, "unix_socket_directories=", "max_connections=400",
		"hba_file=" + filepath.Join(i.dir, "hba"), "ssl=on", "ssl_cert_file=" + i.certs.Cert, "ssl_key_file=" + i.certs.Key,
	}, i.settings...) {
		args = append(args, "-c", setting)
	}
	p.command = func() *exec.Cmd { return p.program("postgres", args...) }
	p.isReady = func(ctx context.Context) error { return p.Exec(ctx, "SELECT 1") }
	return p
}

func (i *installation) newProcess(name string) Process {
	return Process{Name: name, Address: freeport.Address(), Log: filepath.Join(i.dir, name+".log")}
}

func (i *installation) asOwner(program string, args ...string) *exec.Cmd {
	cmd := exec.Command(program, args...)
	cmd.Dir, cmd.SysProcAttr = i.dir, &syscall.SysProcAttr{Credential: i.owner}
	cmd.Env = append(os.Environ(), "HOME="+i.dir)
	return cmd
}

func (p *Postgres) dataDir() string { return filepath.Join(p.dir, p.Name) }

func (p *Postgres) program(name string, args ...string) *exec.Cmd {
	return p.asOwner(filepath.Join(p.programs, name), append([]string{"-D", p.dataDir()}, args...)...)
}

func (i *installation) writeFiles() (err error) {
	if i.certs, err = testcerts.Write(i.dir); err != nil {
		return err
	}
	return errors.Join(i.own(i.dir), i.own(i.certs.Cert), i.own(i.certs.Key), i.write("password", i.password),
		i.write("hba", "hostssl all all 127.0.0.1/32 scram-sha-256\nhostssl replication all 127.0.0.1/32 scram-sha-256\n"))
}

func (i *installation) write(name, text string) error {
	path := filepath.Join(i.dir, name)
	return cmp.Or(os.WriteFile(path, []byte(text), 0o600), i.own(path))
}

func (i *installation) own(path string) error {
	if i.owner == nil {
		return nil
	}
	return os.Chown(path, int(i.owner.Uid), int(i.owner.Gid))
}

// URL names its database.
func (p *Postgres) URL() string { return p.URLAt(p.Address) }

// URLAt names the database at other addresses: those of a standby, a pooler or a test's own link.
func (i *installation) URLAt(addresses ...string) string {
	options := url.Values{"sslmode": {"verify-full"}, "sslrootcert": {i.certs.Cert}}
	return fmt.Sprintf("postgres://otys:%s@%s/postgres?%s", i.password, strings.Join(addresses, ","), options.Encode())
}

// Exec runs statements one by one, as the superuser.
func (p *Postgres) Exec(ctx context.Context, statements ...string) error {
	conn, err := pgx.Connect(ctx, p.URL())
	if err != nil {
		return err
	}
	defer conn.Close(ctx)
	for _, statement := range statements {
		if _, err := conn.Exec(ctx, statement); err != nil {
			return fmt.Errorf("%s: %w", statement, err)
		}
	}
	return nil
}

// Crash stops it without a checkpoint, so that its next start must recover from the log.
func (p *Postgres) Crash() { p.Stop(syscall.SIGQUIT) }

// Close stops it, and removes its data and that of its standby.
func (p *Postgres) Close() {
	p.Crash()
	os.RemoveAll(p.dir)
}

// findPostgres returns the folder with PostgreSQL's programs, which Debian keeps off the PATH.
func findPostgres() (string, error) {
	if onPath, err := exec.LookPath("initdb"); err == nil {
		program, err := filepath.EvalSymlinks(onPath)
		return filepath.Dir(program), err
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
