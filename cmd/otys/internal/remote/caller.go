package remote

import (
	"github.com/spf13/cobra"

	"github.com/otys-online/otys/pkg/client"
)

// Action is the body of a command that talks to a server.
type Action func(cmd *cobra.Command, session *Session, args []string) error

// Caller is the server and the saved account that a command line names.
type Caller struct {
	*Server
	// As is empty for the preferred account.
	As string
}

// CallerFlags gives a command and its subcommands the flags that name a server and an account.
func CallerFlags(cmd *cobra.Command) *Caller {
	caller := &Caller{Server: Flags(cmd)}
	cmd.PersistentFlags().StringVar(&caller.As, "as", "", "the saved account to use, by `NAME`, when there are several")
	return caller
}

// Anyone makes a command's RunE from an action that starts with nobody signed in.
func (c *Caller) Anyone(action Action) func(*cobra.Command, []string) error {
	return func(cmd *cobra.Command, args []string) error {
		session, err := c.Open(cmd.Context(), client.Config{})
		if err != nil {
			return err
		}
		defer session.Close()
		return action(cmd, session, args)
	}
}

// SignedIn makes a command's RunE from an action that needs a saved account.
func (c *Caller) SignedIn(action Action) func(*cobra.Command, []string) error {
	return c.Anyone(func(cmd *cobra.Command, session *Session, args []string) error {
		if err := session.SignIn(cmd.Context(), c.As); err != nil {
			return err
		}
		return action(cmd, session, args)
	})
}

// Reader makes a command's RunE from an action that uses a saved account if there is one.
func (c *Caller) Reader(action Action) func(*cobra.Command, []string) error {
	return c.Anyone(func(cmd *cobra.Command, session *Session, args []string) error {
		if err := session.SignIn(cmd.Context(), c.As); err != nil && c.As != "" {
			return err
		}
		return action(cmd, session, args)
	})
}
