package serve

import (
	"errors"
	"fmt"
	"net"
	"net/netip"
	"slices"
	"strings"

	"github.com/otys-online/otys/services/server"
)

// virtualInterfaces begin the names of container bridges and tunnels, which a phone on the Wi-Fi cannot reach.
var virtualInterfaces = []string{"docker", "br-", "veth", "virbr", "vmnet", "vboxnet", "vethernet", "tun", "utun", "wg"}

// openToHomeNetwork listens on every interface, unless --listen names one, and picks the address for invitations.
func openToHomeNetwork(config server.Config) (server.Config, error) {
	host, port, err := net.SplitHostPort(config.Listen)
	if err != nil {
		return config, fmt.Errorf("--listen: %w", err)
	}
	if address, _ := netip.ParseAddr(host); host == "" || host == "localhost" || address.IsLoopback() || address.IsUnspecified() {
		config.Listen, host = ":"+port, ""
	}
	if config.Gateway.PublicURL != "" {
		return config, nil
	}
	if port == "0" {
		return config, errors.New("--lan needs a fixed port in --listen, since invitations name it")
	}
	if host == "" {
		home, found := homeAddress(interfaceAddresses())
		if !found {
			return config, errors.New("--lan finds no home network on this computer; connect to one, or give --public-url")
		}
		host = home.String()
	}
	config.Gateway.PublicURL = scheme(config) + net.JoinHostPort(host, port)
	return config, nil
}

type interfaceAddress struct {
	name    string
	address netip.Addr
}

func interfaceAddresses() []interfaceAddress {
	var all []interfaceAddress
	interfaces, _ := net.Interfaces() // Without them there is no home network to find.
	for _, device := range interfaces {
		addresses, _ := device.Addrs()
		for _, address := range addresses {
			if network, err := netip.ParsePrefix(address.String()); err == nil && device.Flags&net.FlagRunning != 0 {
				all = append(all, interfaceAddress{device.Name, network.Addr()})
			}
		}
	}
	return all
}

// homeAddress picks the address that a phone in the same house most likely reaches.
func homeAddress(all []interfaceAddress) (netip.Addr, bool) {
	all = slices.DeleteFunc(all, func(a interfaceAddress) bool { return !a.address.Is4() || !a.address.IsGlobalUnicast() })
	if len(all) == 0 {
		return netip.Addr{}, false
	}
	return slices.MaxFunc(all, func(a, b interfaceAddress) int { return a.likelihood() - b.likelihood() }).address, true
}

func (a interfaceAddress) likelihood() int {
	switch {
	case slices.ContainsFunc(virtualInterfaces, func(prefix string) bool { return strings.HasPrefix(strings.ToLower(a.name), prefix) }):
		return 0
	case !a.address.IsPrivate():
		return 1
	case !netip.MustParsePrefix("192.168.0.0/16").Contains(a.address):
		return 2
	default:
		return 3
	}
}
