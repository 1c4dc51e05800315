package account_test

import (
	"encoding/json"
	"strings"
	"testing"

	"github.com/otys-online/otys/cmd/otys/internal/cli/clitest"
	"github.com/otys-online/otys/internal/testkit/servertest"
	"github.com/otys-online/otys/services/server"
)

func account(t *testing.T, status int, input string, args ...string) string {
	t.Helper()
	return clitest.Run(t, status, input, append([]string{"account"}, args...)...)
}

func lastWord(text string) string {
	words := strings.Fields(text)
	return words[len(words)-1]
}

func TestFromGuestToDeletion(t *testing.T) {
	url := servertest.Start(t).URL
	clitest.NewUser(t, url)
	clitest.Want(t, account(t, 1, ""), "no account is saved", "otys account create")
	clitest.Want(t, account(t, 0, "", "create", "ada"), "You are ada", "guest")
	clitest.Want(t, account(t, 1, "", "sign-out"), "could never sign in again")
	clitest.Want(t, account(t, 1, "short\n", "password"), "8 to 256 characters")
	clitest.Want(t, account(t, 1, "", "password"), "the input ended")
	account(t, 0, "first password\r\n", "password")
	code := lastWord(account(t, 0, "first password\nsecond password\n", "password"))
	clitest.Want(t, account(t, 0, "", "rename", "Ada Deep"), "You are now Ada Deep")
	if exported := account(t, 0, "", "export", "--as", "ada  deep"); !json.Valid([]byte(exported)) || !strings.Contains(exported, "Ada Deep") {
		t.Error("the export is not JSON with the account's name")
	}

	t.Run("another device", func(t *testing.T) {
		clitest.NewUser(t, url)
		clitest.Want(t, account(t, 1, "first password\n", "sign-in", "ada deep"), "the name or the password is wrong")
		clitest.Want(t, account(t, 0, "second password\n", "sign-in", "ada deep"), "You are Ada Deep")
		account(t, 0, "", "sign-out", "--everywhere")
		clitest.Want(t, account(t, 1, ""), "no account is saved")
	})
	servertest.Eventually(t, "this device is signed out too", func() bool {
		return clitest.Start(t, nil, "account").Status() == 1
	})
	clitest.Want(t, account(t, 1, ""), "no longer knows the saved sign-in of Ada Deep")

	clitest.Want(t, account(t, 0, code+"\nthird password\n", "recover", "Ada Deep"), "has a new password")
	clitest.Want(t, account(t, 1, "second password\n", "delete"), "the password is wrong")
	clitest.Want(t, account(t, 0, "third password\n", "delete"), "Deleted Ada Deep")
	clitest.Want(t, account(t, 1, "third password\n", "sign-in", "Ada Deep"), "the name or the password is wrong")
}

func TestAGuestIsDeletedOnlyByName(t *testing.T) {
	clitest.NewUser(t, servertest.Start(t).URL)
	account(t, 0, "", "create", "ada")
	clitest.Want(t, account(t, 0, "", "create", "bo"), "You are bo", "Also saved here, for --as: ada")
	clitest.Want(t, account(t, 1, "yes\n", "delete"), "nothing was deleted")
	account(t, 0, "bo\n", "delete")
	clitest.Want(t, account(t, 0, "", "--json"), `"name": "ada"`)
}

func TestSignUpByInvitation(t *testing.T) {
	s := servertest.Start(t, func(config *server.Config) { config.Lobby.SignUpByInvitation = true })
	clitest.NewUser(t, s.URL)
	clitest.Want(t, account(t, 1, "", "create", "ada"), "by invitation", "--invitation")
	clitest.Want(t, clitest.Run(t, 1, "", "play", "--invitation", "guessed"), "this invitation is unknown")
}
