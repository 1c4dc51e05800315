package serve

import (
	"cmp"
	"errors"
	"net"

	"github.com/spf13/pflag"

	"github.com/otys-online/otys/services/server"
)

func (c *choices) declareDomain(flags *pflag.FlagSet) {
	domain := &c.config.Domain
	flags.StringVar(&domain.Name, "domain", "",
		"serve HTTPS as `NAME` on port 443, and get and renew its certificate; this accepts the authority's terms")
	flags.StringVar(&domain.Directory, "acme-directory", "", "`URL` of that authority's ACME directory (default Let's Encrypt)")
	flags.StringVar(&domain.CAFile, "acme-ca", "", "trust the authorities in this PEM `FILE` for that URL")
	flags.StringVar(&domain.Contact, "acme-email", "", "`ADDRESS` at which the authority may write to you")
	flags.StringVar(&domain.RedirectListen, "redirect-listen", "",
		"send plain HTTP at `ADDR` on to the domain, or off (default port 80, if --listen has port 443)")
}

// resolveDomain fills in what --domain implies.
func (c *choices) resolveDomain(config *server.Config, flags *pflag.FlagSet) (err error) {
	domain := &config.Domain
	if domain.Name == "" {
		return nil
	}
	if c.lan {
		return errors.New("--domain lets in everyone, so leave out --lan")
	}
	if domain.Name, err = server.ParseDomain(domain.Name); err != nil {
		return err
	}
	domain.Directory = cmp.Or(domain.Directory, server.DefaultACMEDirectory)
	// Whichever port this process has, the authority must reach it as port 443. So others can too.
	config.Gateway.PublicURL = cmp.Or(config.Gateway.PublicURL, "https://"+domain.Name)
	if !flags.Changed("listen") {
		config.Listen = ":443"
	}
	switch host, port, _ := net.SplitHostPort(config.Listen); {
	case domain.RedirectListen == "off":
		domain.RedirectListen = ""
	case domain.RedirectListen == "" && port == "443":
		domain.RedirectListen = net.JoinHostPort(host, "80")
	}
	domain.RedirectListen = withHost(domain.RedirectListen)
	return nil
}
