package account

import (
	"fmt"

	"github.com/spf13/cobra"

	"github.com/otys-online/otys/cmd/otys/internal/remote"
	"github.com/otys-online/otys/cmd/otys/internal/term/printable"
	lobbyv1 "github.com/otys-online/otys/pkg/api/lobby/v1"
)

func password(caller *remote.Caller) *cobra.Command {
	return &cobra.Command{
		Use:     "password",
		Short:   "Set or change your password",
		Long:    "Sets a guest's first password, or changes yours and signs out your other devices.",
		Example: "  otys account password",
		Args:    cobra.NoArgs,
		RunE: caller.SignedIn(func(cmd *cobra.Command, session *remote.Session, _ []string) (err error) {
			ctx, lines := cmd.Context(), questions(cmd)
			var request lobbyv1.SetPasswordRequest
			if !isGuest(session) {
				if request.CurrentPassword, err = lines.AskSecret(ctx, "Present password"); err != nil {
					return err
				}
			}
			if request.Password, err = lines.AskNewSecret(ctx, "New password"); err != nil {
				return err
			}
			reply, err := session.Accounts.SetPassword(ctx, &request)
			if err != nil {
				return err
			}
			printNewPassword(cmd, session.Account, reply.GetRecoveryCode())
			return nil
		}),
	}
}

func printNewPassword(cmd *cobra.Command, account *lobbyv1.Account, recoveryCode string) {
	fmt.Fprintf(cmd.OutOrStdout(), `%s has a new password.
Keep this recovery code somewhere safe. It is shown once, and is the way back in if you forget the password:

  %s
`, remote.Name(account), printable.Line(recoveryCode))
}

func signIn(caller *remote.Caller) *cobra.Command {
	return &cobra.Command{
		Use:     "sign-in NAME",
		Aliases: []string{"login"},
		Short:   "Sign in with a password, and use that account from now on",
		Example: "  otys account sign-in ada --server https://otys.example",
		Args:    cobra.ExactArgs(1),
		RunE: caller.Anyone(func(cmd *cobra.Command, session *remote.Session, args []string) error {
			password, err := questions(cmd).AskSecret(cmd.Context(), "Password")
			if err != nil {
				return err
			}
			reply, err := session.Accounts.SignIn(cmd.Context(), &lobbyv1.SignInRequest{Name: args[0], Password: password})
			if err != nil {
				return err
			}
			session.Account = reply.GetAccount()
			if err := session.Saved.Prefer(remote.LoginOf(reply.GetAccount(), reply.GetToken())); err != nil {
				return err
			}
			return show(cmd, session)
		}),
	}
}

func signOut(caller *remote.Caller) *cobra.Command {
	cmd := &cobra.Command{
		Use:     "sign-out",
		Aliases: []string{"logout"},
		Short:   "Sign out here, or on every device",
		Example: "  otys account sign-out --everywhere",
		Args:    cobra.NoArgs,
	}
	everywhere := cmd.Flags().Bool("everywhere", false, "also sign out every other device")
	force := cmd.Flags().Bool("force", false, "sign out a guest, who cannot sign in again")
	cmd.RunE = caller.SignedIn(func(cmd *cobra.Command, session *remote.Session, _ []string) error {
		name := remote.Name(session.Account)
		if isGuest(session) && !*force {
			return fmt.Errorf("%s has no password, and could never sign in again; set one with 'otys account password', or add --force", name)
		}
		if _, err := session.Accounts.SignOut(cmd.Context(), &lobbyv1.SignOutRequest{Everywhere: *everywhere}); err != nil {
			return err
		}
		fmt.Fprintf(cmd.OutOrStdout(), "Signed out %s.\n", name)
		return session.Saved.Forget(session.Account.GetId())
	})
	return cmd
}

func recovery(caller *remote.Caller) *cobra.Command {
	return &cobra.Command{
		Use:     "recover NAME",
		Short:   "Set a new password with your recovery code",
		Example: "  otys account recover ada",
		Args:    cobra.ExactArgs(1),
		RunE: caller.Anyone(func(cmd *cobra.Command, session *remote.Session, args []string) (err error) {
			ctx, lines := cmd.Context(), questions(cmd)
			request := &lobbyv1.RecoverRequest{Name: args[0]}
			if request.RecoveryCode, err = lines.Ask(ctx, "Recovery code"); err != nil {
				return err
			}
			if request.Password, err = lines.AskNewSecret(ctx, "New password"); err != nil {
				return err
			}
			reply, err := session.Accounts.Recover(ctx, request)
			if err != nil {
				return err
			}
			printNewPassword(cmd, reply.GetAccount(), reply.GetRecoveryCode())
			return session.Saved.Prefer(remote.LoginOf(reply.GetAccount(), reply.GetToken()))
		}),
	}
}
