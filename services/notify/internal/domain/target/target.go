// Package target decides which of the addresses that users give the server may connect to: only public ones.
package target

import (
	"errors"
	"net/netip"
	"net/url"
	"slices"
	"strconv"
	"strings"
)

// maxURLBytes is several times what any push service needs.
const maxURLBytes = 2048

// ErrNotPublic refuses an address of this machine, of a private network, or of no single host.
var ErrNotPublic = errors.New("its host is not on the public internet")

var (
	// reserved has IANA's special-purpose blocks, beyond those that package netip knows.
	reserved = []netip.Prefix{
		netip.MustParsePrefix("0.0.0.0/8"), netip.MustParsePrefix("100.64.0.0/10"), netip.MustParsePrefix("192.0.0.0/24"),
		netip.MustParsePrefix("192.0.2.0/24"), netip.MustParsePrefix("192.88.99.0/24"), netip.MustParsePrefix("198.18.0.0/15"),
		netip.MustParsePrefix("198.51.100.0/24"), netip.MustParsePrefix("203.0.113.0/24"), netip.MustParsePrefix("240.0.0.0/4"),
		netip.MustParsePrefix("2001::/23"), netip.MustParsePrefix("2001:db8::/32"), netip.MustParsePrefix("2002::/16"),
		netip.MustParsePrefix("3fff::/20"),
	}
	globalIPv6 = netip.MustParsePrefix("2000::/3")
	// nat64 is how a machine with IPv6 alone reaches IPv4. Its last four bytes are the real address.
	nat64 = netip.MustParsePrefix("64:ff9b::/96")

	localDomains = []string{"localhost", "localdomain", "local", "internal", "lan", "home", "arpa"}
)

// IsPublic reports whether an address is one host on the public internet.
func IsPublic(address netip.Addr) bool {
	if address = address.Unmap(); nat64.Contains(address) {
		bytes := address.As16()
		address = netip.AddrFrom4([4]byte(bytes[12:]))
	}
	// An address with a zone is in no prefix.
	return address.IsGlobalUnicast() && !address.IsPrivate() && (address.Is4() || globalIPv6.Contains(address)) &&
		!slices.ContainsFunc(reserved, func(block netip.Prefix) bool { return block.Contains(address) })
}

// CheckURL refuses what is plainly no public https URL. It looks up no name, since the answer can change: the
// address must be checked with IsPublic at each connection. allowPrivate admits any host, and plain http.
func CheckURL(text string, allowPrivate bool) error {
	if len(text) > maxURLBytes {
		return errors.New("it is longer than " + strconv.Itoa(maxURLBytes) + " bytes")
	}
	parsed, err := url.Parse(text)
	if err != nil || parsed.Hostname() == "" || strings.ContainsFunc(text, func(r rune) bool { return r <= ' ' || r > '~' }) {
		return errors.New("it is not a URL")
	}
	if port, err := strconv.ParseUint(parsed.Port(), 10, 16); parsed.Port() != "" && (err != nil || port == 0) {
		return errors.New("its port does not exist")
	}
	switch {
	case parsed.Scheme != "https" && (parsed.Scheme != "http" || !allowPrivate):
		return errors.New("it must start with https://")
	case parsed.User != nil:
		return errors.New("it must have no user or password")
	case !allowPrivate && !mayBePublic(parsed.Hostname()):
		return ErrNotPublic
	}
	return nil
}

func mayBePublic(host string) bool {
	if address, err := netip.ParseAddr(host); err == nil {
		return IsPublic(address)
	}
	labels := strings.Split(strings.ToLower(strings.TrimSuffix(host, ".")), ".")
	// Every top-level domain starts with a letter. Resolvers read some other names, such as 127.1, as addresses.
	top := labels[len(labels)-1]
	return len(labels) > 1 && top != "" && top[0] >= 'a' && top[0] <= 'z' && !slices.Contains(localDomains, top)
}
