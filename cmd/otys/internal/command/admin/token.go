package admin

import (
	"cmp"
	"fmt"
	"net"
	"net/url"
	"os"
	"path/filepath"
	"strings"

	"github.com/otys-online/otys/cmd/otys/internal/cli/usage"
	"github.com/otys-online/otys/services/server"
)

// tokenVariable has no flag, since other users of a machine can read a command line.
const tokenVariable = "OTYS_OPERATOR_TOKEN"

// token returns the operator's token for a server, and where it was found.
func (a *admin) token(serverURL string) (token, source string, err error) {
	if token := strings.TrimSpace(os.Getenv(tokenVariable)); token != "" {
		return token, tokenVariable, nil
	}
	// The token of this machine's server must not go to another by accident.
	if a.dataDir == "" && a.server.Address != "" && !isThisMachine(serverURL) {
		return "", "", usage.Errorf("set %s to the operator's token of %s, or name its data folder with --data", tokenVariable, serverURL)
	}
	path := filepath.Join(cmp.Or(a.dataDir, server.DefaultDataDir()), server.OperatorTokenFile)
	text, err := os.ReadFile(path)
	if err != nil {
		return "", "", fmt.Errorf("cannot read the operator's token; name the server's data folder with --data, or set %s: %w", tokenVariable, err)
	}
	return strings.TrimSpace(string(text)), path, nil
}

func isThisMachine(serverURL string) bool {
	address, err := url.Parse(serverURL)
	return err == nil && (address.Hostname() == "localhost" || net.ParseIP(address.Hostname()).IsLoopback())
}
