package play

import (
	"context"
	"errors"
	"fmt"
	"strings"

	"github.com/otys-online/otys/cmd/otys/internal/remote"
	"github.com/otys-online/otys/cmd/otys/internal/remote/credentials"
	"github.com/otys-online/otys/cmd/otys/internal/term/picture"
	"github.com/otys-online/otys/cmd/otys/internal/term/printable"
	"github.com/otys-online/otys/pkg/client"
)

// identify signs the player in. With no name given it passes over the accounts that other terminals are
// playing with, so that two people at one machine are two players.
func (v *visit) identify(ctx context.Context) (release func(), err error) {
	people, err := v.People()
	if err != nil {
		return nil, err
	}
	for _, login := range people {
		if v.options.name != "" && !login.Is(v.options.name) {
			continue
		}
		release, free, err := v.occupy(login.ID)
		if err != nil {
			return nil, err
		}
		if !free && v.options.name == "" {
			v.screen.Tell(fmt.Sprintf("%s is playing in another terminal, so you are someone else here (--name chooses).", printable.Line(login.Name)))
			continue
		}
		if err = v.Use(ctx, login); err == nil {
			return release, nil
		}
		release()
		if !errors.Is(err, remote.ErrSignedOut) {
			return nil, err
		}
		// The login stays saved: the address may serve its data folder again one day.
		v.screen.Tell(fmt.Sprintf("This server does not know the saved sign-in of %s ('otys account sign-in' renews it).", printable.Line(login.Name)))
	}
	err = v.signUp(ctx, func(login credentials.Login) (err error) {
		// It is taken before it is saved, when another terminal could pick it.
		if release, _, err = v.occupy(login.ID); err != nil {
			return err
		}
		return v.save(ctx, login)
	})
	return release, err
}

// occupy marks an account as playing in this terminal, unless another has it.
func (v *visit) occupy(accountID string) (release func(), free bool, err error) {
	lock, err := v.Saved.Lock(accountID)
	if err != nil {
		return nil, false, err
	}
	free, err = lock.TryLock()
	return func() { lock.Close() }, free, err
}

func (v *visit) signUp(ctx context.Context, save func(credentials.Login) error) error {
	name := v.options.name
	asking := name == "" && v.screen.Interactive()
	for {
		if asking {
			var err error
			name, err = v.ask(ctx, "Your name > ", picture.Strong("Welcome to Otys."), "",
				"What should the others call you? Press Enter to have a name made up.", "")
			if err != nil {
				return err
			}
		}
		err := v.SignUp(ctx, name, v.options.invitation, save)
		if !asking || !strings.HasPrefix(client.Reason(err), "NAME_") {
			return err
		}
		if err := v.forgive(ctx, err); err != nil {
			return err
		}
	}
}

// save keeps a new guest. It becomes the preferred account only if the server no longer knows the one that was.
func (v *visit) save(ctx context.Context, login credentials.Login) error {
	probe := *v.Session
	if errors.Is(probe.SignIn(ctx, ""), remote.ErrSignedOut) {
		return v.Saved.Prefer(login)
	}
	return v.Saved.Append(login)
}
