package serve

import "github.com/spf13/pflag"

func (c *choices) declareMail(flags *pflag.FlagSet) {
	smtp := &c.config.Notify.SMTP
	flags.StringVar(&smtp.URL, "smtp", "", "send e-mail through the server at this `URL`: smtp://USER:PASSWORD@HOST:587, or smtps:// for port 465")
	flags.StringVar(&smtp.From, "smtp-from", "", "the sender's `ADDRESS` (default otys@ and the public host)")
	flags.StringVar(&smtp.CAFile, "smtp-ca", "", "trust the authorities in this PEM `FILE` for that server")
}
