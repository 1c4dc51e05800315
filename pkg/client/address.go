package client

import (
	"fmt"
	"net"
	"net/url"
	"strconv"
	"strings"
)

// barePort is the port of a host that is given with neither a scheme nor a port.
const barePort = "8080"

var schemePorts = map[string]string{"http": "80", "https": "443"}

type address struct {
	host, port string
	secure     bool
}

// parseAddress reads a server's address as people give it. A path is dropped, so any link to the server will do.
func parseAddress(text string) (address, error) {
	full := strings.TrimSpace(text)
	bare := !strings.Contains(full, "://")
	if bare {
		full = "http://" + full
	}
	parsed, err := url.Parse(full)
	if err != nil || parsed.Host == "" || parsed.User != nil || schemePorts[parsed.Scheme] == "" {
		return address{}, fmt.Errorf("%q is not a server's address, such as 192.168.1.5:8080 or https://otys.example", text)
	}
	found := address{host: strings.ToLower(parsed.Hostname()), port: parsed.Port(), secure: parsed.Scheme == "https"}
	if found.host == "" {
		found.host = "127.0.0.1"
	}
	switch {
	case found.port != "":
		found.secure = found.secure || bare && found.port == schemePorts["https"]
	case bare:
		found.port = barePort
	default:
		found.port = schemePorts[parsed.Scheme]
	}
	if port, err := strconv.ParseUint(found.port, 10, 16); err != nil || port == 0 {
		return address{}, fmt.Errorf("the port in %q is not from 1 to 65535", text)
	}
	return found, nil
}

func (a address) hostPort() string { return net.JoinHostPort(a.host, a.port) }

func (a address) url() string {
	scheme := "http"
	if a.secure {
		scheme = "https"
	}
	return scheme + "://" + strings.TrimSuffix(a.hostPort(), ":"+schemePorts[scheme])
}
