package admin

import (
	"context"
	"fmt"
	"io"
	"regexp"

	"github.com/spf13/cobra"
	"google.golang.org/protobuf/types/known/wrapperspb"

	"github.com/otys-online/otys/cmd/otys/internal/term/printable"
	"github.com/otys-online/otys/internal/gamefile"
	lobbyv1 "github.com/otys-online/otys/pkg/api/lobby/v1"
	rulesv1 "github.com/otys-online/otys/pkg/api/rules/v1"
)

var editionLink = regexp.MustCompile(`(?i)https?://\S+/edition/([a-z0-9-]+)`)

func (a *admin) editionCommands() []*cobra.Command {
	return []*cobra.Command{
		a.editions(), a.offerEdition(), a.withdrawEdition(),
		a.changeOffer("rate-edition", "Let games of a stored edition be rated", rulesv1.OfferChange_OFFER_CHANGE_RATE,
			"Games that start from now on can be rated."),
		a.changeOffer("unrate-edition", "Stop rating the games of a stored edition", rulesv1.OfferChange_OFFER_CHANGE_UNRATE,
			"Games that start from now on are not rated."),
		a.changeOffer("default-edition", "Choose the edition of Play now, quick match and the rules pages", rulesv1.OfferChange_OFFER_CHANGE_MAKE_DEFAULT,
			"It is the default."),
	}
}

func (a *admin) editions() *cobra.Command {
	return &cobra.Command{
		Use:     "editions",
		Short:   "List the offered editions, and the faulty files in editions/",
		Example: "  otys admin editions",
		Args:    cobra.NoArgs,
		RunE: run(a, func(ctx context.Context, operator lobbyv1.OperatorServiceClient, _ []string) (*lobbyv1.GetCatalogResponse, error) {
			return operator.GetCatalog(ctx, &lobbyv1.GetCatalogRequest{})
		}, func(out io.Writer, catalog *lobbyv1.GetCatalogResponse) {
			for _, edition := range catalog.GetEditions() {
				fmt.Fprintln(out, describeEdition(edition))
			}
			for _, file := range catalog.GetFaultyFiles() {
				for _, p := range file.GetProblems() {
					problem := gamefile.Problem{File: file.GetName(), Line: int(p.GetLine()), Field: p.GetField(), Reason: p.GetReason()}
					fmt.Fprintln(out, "Not offered:", printable.Line(problem.String()))
				}
			}
		}),
	}
}

func describeEdition(edition *rulesv1.EditionSummary) string {
	kind := "a file"
	switch {
	case edition.GetBuiltIn():
		kind = "built in"
	case edition.GetRating() == rulesv1.EditionRating_EDITION_RATING_RATED:
		kind = "stored, rated"
	case edition.GetStored():
		kind = "stored, not rated"
	}
	if edition.GetIsDefault() {
		kind += ", the default"
	}
	return fmt.Sprintf("%s (%s)", printable.Line(edition.GetName()), kind)
}

func (a *admin) offerEdition() *cobra.Command {
	request := &lobbyv1.OfferEditionRequest{}
	cmd := &cobra.Command{
		Use:     "offer-edition NAME FILE|LINK",
		Short:   "Offer a copy of an edition file, or of a shared edition, to all",
		Example: "  otys admin offer-edition club my-box.yaml\n  otys admin offer-edition club https://otys.example/edition/k7q2m4x6a3b5c7d2 --replace",
		Args:    cobra.ExactArgs(2),
		PreRunE: func(cmd *cobra.Command, args []string) error {
			if link := editionLink.FindStringSubmatch(args[1]); link != nil {
				request.Source = link[1]
				return nil
			}
			edition, err := gamefile.LoadEdition(args[1], cmd.InOrStdin())
			if err == nil {
				request.File = wrapperspb.Bytes(edition.CanonicalJSON())
			}
			return err
		},
		RunE: run(a, func(ctx context.Context, operator lobbyv1.OperatorServiceClient, args []string) (*lobbyv1.OfferEditionResponse, error) {
			request.Name, request.Reason = args[0], a.reason
			return operator.OfferEdition(ctx, request)
		}, func(out io.Writer, reply *lobbyv1.OfferEditionResponse) {
			fmt.Fprintf(out, "Tables can choose %s.\n", describeEdition(reply.GetEdition()))
		}),
	}
	cmd.Flags().BoolVar(&request.Replace, "replace", false, "replace the stored edition of that name, and keep its settings")
	return a.withReason(cmd)
}

func (a *admin) changeOffer(name, short string, change rulesv1.OfferChange, done string) *cobra.Command {
	return a.withReason(&cobra.Command{
		Use:     name + " NAME",
		Short:   short,
		Example: "  otys admin " + name + " club",
		Args:    cobra.ExactArgs(1),
		RunE: run(a, func(ctx context.Context, operator lobbyv1.OperatorServiceClient, args []string) (*lobbyv1.ChangeOfferResponse, error) {
			return operator.ChangeOffer(ctx, &lobbyv1.ChangeOfferRequest{Name: args[0], Change: change, Reason: a.reason})
		}, say[*lobbyv1.ChangeOfferResponse](done)),
	})
}

func (a *admin) withdrawEdition() *cobra.Command {
	return a.withReason(&cobra.Command{
		Use:     "withdraw-edition NAME",
		Short:   "Stop offering a stored edition",
		Example: "  otys admin withdraw-edition club",
		Args:    cobra.ExactArgs(1),
		RunE: run(a, func(ctx context.Context, operator lobbyv1.OperatorServiceClient, args []string) (*lobbyv1.WithdrawEditionResponse, error) {
			return operator.WithdrawEdition(ctx, &lobbyv1.WithdrawEditionRequest{Name: args[0], Reason: a.reason})
		}, say[*lobbyv1.WithdrawEditionResponse]("It is no longer offered. Matches that have begun with it go on.")),
	})
}
