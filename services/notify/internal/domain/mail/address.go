// Package mail says what an e-mail address and its links are, when e-mail is due, and how it is worded.
package mail

import (
	"regexp"
	"strings"

	"golang.org/x/net/idna"

	"github.com/otys-online/otys/services/internal/refusal"
)

const maxAddressBytes, maxLocalBytes = 254, 64

// localPart is RFC 5322's dot-atom without % and !, with which some servers route to another host.
var localPart = regexp.MustCompile("^[\\w#$&'*+/=?^`{|}~-]+(\\.[\\w#$&'*+/=?^`{|}~-]+)*$")

// ParseAddress returns a bare address with its domain in ASCII and lower case.
func ParseAddress(text string) (string, error) {
	local, domain, _ := strings.Cut(strings.TrimSpace(text), "@")
	if len(text) > 2*maxAddressBytes || len(local) > maxLocalBytes || !localPart.MatchString(local) || strings.Contains(local, "=?") {
		return "", refusal.BadMailAddress()
	}
	domain, err := idna.Lookup.ToASCII(domain)
	if err == nil {
		_, err = idna.Registration.ToASCII(domain)
	}
	dot := strings.LastIndexByte(domain, '.')
	if err != nil || dot < 0 || strings.Trim(domain[dot+1:], "0123456789") == "" || len(local)+1+len(domain) > maxAddressBytes {
		return "", refusal.BadMailAddress()
	}
	return local + "@" + domain, nil
}

// Fold returns the form in which addresses are compared.
func Fold(address string) string { return strings.ToLower(address) }

// Mailbox is the same for the spellings that providers commonly deliver to one person. It serves only for limits.
func Mailbox(address string) string {
	local, domain, _ := strings.Cut(Fold(address), "@")
	local, _, _ = strings.Cut(local, "+")
	if domain == "googlemail.com" {
		domain = "gmail.com"
	}
	return strings.ReplaceAll(local, ".", "") + "@" + domain
}
