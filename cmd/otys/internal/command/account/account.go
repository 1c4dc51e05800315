// Package account is the commands with which people look after their own account.
package account

import (
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"github.com/otys-online/otys/cmd/otys/internal/remote"
	"github.com/otys-online/otys/cmd/otys/internal/term/console"
	"github.com/otys-online/otys/cmd/otys/internal/term/printable"
	lobbyv1 "github.com/otys-online/otys/pkg/api/lobby/v1"
	rulesv1 "github.com/otys-online/otys/pkg/api/rules/v1"
)

// Command returns `otys account` and its subcommands.
func Command() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "account",
		Short: "Show your account, give it a password, sign in or out",
		Long: `Shows who you are on a server. Playing makes a guest account; a password keeps it for good.

Passwords and codes are asked for, or read from standard input, one on a line.`,
		Example: `  otys account password
  otys account sign-in ada --server https://otys.example`,
		Args: cobra.NoArgs,
	}
	caller := remote.CallerFlags(cmd)
	asJSON := cmd.Flags().Bool("json", false, "print the account as JSON")
	cmd.RunE = caller.SignedIn(func(cmd *cobra.Command, session *remote.Session, _ []string) error {
		if *asJSON {
			return console.PrintJSON(cmd.OutOrStdout(), session.Account)
		}
		return show(cmd, session)
	})
	cmd.AddCommand(create(caller), rename(caller), password(caller), signIn(caller), signOut(caller), recovery(caller),
		export(caller), remove(caller))
	return cmd
}

func isGuest(session *remote.Session) bool {
	return session.Account.GetKind() == rulesv1.AccountKind_ACCOUNT_KIND_GUEST
}

func questions(cmd *cobra.Command) *console.Lines {
	return console.NewLines(cmd.InOrStdin(), cmd.ErrOrStderr())
}

func show(cmd *cobra.Command, session *remote.Session) error {
	out := cmd.OutOrStdout()
	fmt.Fprintf(out, "You are %s on %s.\n", remote.Name(session.Account), session.URL())
	if isGuest(session) {
		fmt.Fprintln(out, "This is a guest account. 'otys account password' keeps its games and rating for good.")
	}
	people, err := session.People()
	var others []string
	for _, login := range people {
		if login.ID != session.Account.GetId() {
			others = append(others, printable.Line(login.Name))
		}
	}
	if len(others) > 0 {
		fmt.Fprintf(out, "Also saved here, for --as: %s.\n", strings.Join(others, ", "))
	}
	return err
}

func create(caller *remote.Caller) *cobra.Command {
	cmd := &cobra.Command{
		Use:     "create NAME",
		Short:   "Make a guest account, and use it from now on",
		Example: "  otys account create ada",
		Args:    cobra.ExactArgs(1),
	}
	invitation := cmd.Flags().String("invitation", "", "the operator's `CODE`, where sign-up is by invitation")
	cmd.RunE = caller.Anyone(func(cmd *cobra.Command, session *remote.Session, args []string) error {
		if err := session.SignUp(cmd.Context(), args[0], *invitation, session.Saved.Prefer); err != nil {
			return err
		}
		return show(cmd, session)
	})
	return cmd
}

func rename(caller *remote.Caller) *cobra.Command {
	return &cobra.Command{
		Use:     "rename NAME",
		Short:   "Change your name",
		Example: `  otys account rename "deep diver"`,
		Args:    cobra.ExactArgs(1),
		RunE: caller.SignedIn(func(cmd *cobra.Command, session *remote.Session, args []string) error {
			renamed, err := session.Accounts.Rename(cmd.Context(), &lobbyv1.RenameRequest{Name: args[0]})
			if err != nil {
				return err
			}
			fmt.Fprintf(cmd.OutOrStdout(), "You are now %s.\n", remote.Name(renamed.GetAccount()))
			return session.Saved.Rename(session.Account.GetId(), renamed.GetAccount().GetName())
		}),
	}
}

func export(caller *remote.Caller) *cobra.Command {
	return &cobra.Command{
		Use:     "export",
		Short:   "Print all that the server stores about you, as JSON",
		Example: "  otys account export > my-otys-data.json",
		Args:    cobra.NoArgs,
		RunE: caller.SignedIn(func(cmd *cobra.Command, session *remote.Session, _ []string) error {
			exported, err := session.Accounts.ExportAccount(cmd.Context(), &lobbyv1.ExportAccountRequest{})
			if err != nil {
				return err
			}
			return console.PrintFile(cmd.OutOrStdout(), exported.GetData())
		}),
	}
}

func remove(caller *remote.Caller) *cobra.Command {
	return &cobra.Command{
		Use:     "delete",
		Short:   "Delete your account and its bots; their games stay, without the names",
		Long:    "Deletes your account and its bots for good. It asks for your password, or a guest's name, first.",
		Example: "  otys account delete",
		Args:    cobra.NoArgs,
		RunE: caller.SignedIn(func(cmd *cobra.Command, session *remote.Session, _ []string) error {
			name := remote.Name(session.Account)
			password, err := confirmDeletion(cmd, session)
			if err != nil {
				return err
			}
			if _, err := session.Accounts.DeleteAccount(cmd.Context(), &lobbyv1.DeleteAccountRequest{Password: password}); err != nil {
				return err
			}
			fmt.Fprintf(cmd.OutOrStdout(), "Deleted %s.\n", name)
			return session.Saved.Forget(session.Account.GetId())
		}),
	}
}

func confirmDeletion(cmd *cobra.Command, session *remote.Session) (password string, err error) {
	name := remote.Name(session.Account)
	if !isGuest(session) {
		return questions(cmd).AskSecret(cmd.Context(), "Password, to delete "+name+" for good")
	}
	typed, err := questions(cmd).Ask(cmd.Context(), "Type the name "+name+" to delete it for good")
	if err == nil && !remote.LoginOf(session.Account, "").Is(typed) {
		err = fmt.Errorf("that is not the name %s, so nothing was deleted", name)
	}
	return "", err
}
