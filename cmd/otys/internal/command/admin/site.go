package admin

import (
	"cmp"
	"context"
	"fmt"
	"io"

	"github.com/spf13/cobra"
	"google.golang.org/protobuf/types/known/wrapperspb"

	"github.com/otys-online/otys/cmd/otys/internal/term/printable"
	lobbyv1 "github.com/otys-online/otys/pkg/api/lobby/v1"
)

func (a *admin) site() *cobra.Command {
	cmd := &cobra.Command{
		Use:     "site",
		Short:   "Print or set the site's name and contact",
		Example: `  otys admin site --name "The Reef" --contact club@example.org`,
		Args:    cobra.NoArgs,
	}
	name := cmd.Flags().String("name", "", "the name above every page; empty for Otys")
	contact := cmd.Flags().String("contact", "", "an e-mail address, a link or a few words, under every page")
	cmd.RunE = run(a, func(ctx context.Context, operator lobbyv1.OperatorServiceClient, _ []string) (*lobbyv1.SetSiteResponse, error) {
		request := &lobbyv1.SetSiteRequest{}
		if cmd.Flags().Changed("name") {
			request.Name = wrapperspb.String(*name)
		}
		if cmd.Flags().Changed("contact") {
			request.Contact = wrapperspb.String(*contact)
		}
		if request.Name != nil || request.Contact != nil {
			return operator.SetSite(ctx, request)
		}
		session, err := a.client.Accounts.GetSession(ctx, &lobbyv1.GetSessionRequest{})
		return &lobbyv1.SetSiteResponse{Site: session.GetSite()}, err
	}, func(out io.Writer, reply *lobbyv1.SetSiteResponse) {
		site := reply.GetSite()
		fmt.Fprintln(out, "Name:", printable.Line(cmp.Or(site.GetName(), "Otys")))
		fmt.Fprintln(out, "Contact:", printable.Line(cmp.Or(site.GetContact(), "none")))
		fmt.Fprintf(out, "Banner%s: %s\n", until(site.GetAnnouncementEndTime()), printable.Line(cmp.Or(site.GetAnnouncement(), "none")))
	})
	return cmd
}

func (a *admin) announce() *cobra.Command {
	cmd := &cobra.Command{
		Use:     "announce TEXT",
		Short:   "Show a banner on every page",
		Example: `  otys admin announce "The server restarts at 22:00." --hours 2`,
		Args:    cobra.ExactArgs(1),
	}
	hours := lasting(cmd, "until 'otys admin unannounce'")
	cmd.RunE = run(a, func(ctx context.Context, operator lobbyv1.OperatorServiceClient, args []string) (*lobbyv1.SetAnnouncementResponse, error) {
		return operator.SetAnnouncement(ctx, &lobbyv1.SetAnnouncementRequest{Text: args[0], Hours: hours()})
	}, tellBanner)
	return cmd
}

func (a *admin) unannounce() *cobra.Command {
	return &cobra.Command{
		Use:     "unannounce",
		Short:   "Take the banner down",
		Example: "  otys admin unannounce",
		Args:    cobra.NoArgs,
		RunE: run(a, func(ctx context.Context, operator lobbyv1.OperatorServiceClient, _ []string) (*lobbyv1.SetAnnouncementResponse, error) {
			return operator.SetAnnouncement(ctx, &lobbyv1.SetAnnouncementRequest{})
		}, tellBanner),
	}
}

func tellBanner(out io.Writer, reply *lobbyv1.SetAnnouncementResponse) {
	if site := reply.GetSite(); site.GetAnnouncement() == "" {
		fmt.Fprintln(out, "The banner is down.")
	} else {
		fmt.Fprintf(out, "The banner is up%s.\n", until(site.GetAnnouncementEndTime()))
	}
}
