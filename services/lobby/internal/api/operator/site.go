package operator

import (
	"cmp"
	"context"
	"strings"

	lobbyv1 "github.com/otys-online/otys/pkg/api/lobby/v1"
	"github.com/otys-online/otys/services/internal/sqldb"
	"github.com/otys-online/otys/services/lobby/internal/domain/account"
	"github.com/otys-online/otys/services/lobby/internal/domain/fields"
	"github.com/otys-online/otys/services/lobby/internal/store"
)

const (
	maxSiteName     = 40
	maxContact      = 200
	maxAnnouncement = 300
)

// SetSite implements OperatorService.
func (s *service) SetSite(ctx context.Context, request *lobbyv1.SetSiteRequest) (*lobbyv1.SetSiteResponse, error) {
	action := &lobbyv1.OperatorAction{Action: "site"}
	site, err := s.changeSite(ctx, action, func(site *lobbyv1.Site) error {
		if request.Name != nil {
			site.Name = strings.TrimSpace(request.GetName().GetValue())
		}
		if request.Contact != nil {
			site.Contact = strings.TrimSpace(request.GetContact().GetValue())
		}
		action.Detail = strings.Trim(site.GetName()+" · "+site.GetContact(), " ·")
		return cmp.Or(fields.CheckLine("name", site.GetName(), maxSiteName), fields.CheckLine("contact", site.GetContact(), maxContact))
	})
	return &lobbyv1.SetSiteResponse{Site: site}, err
}

// SetAnnouncement implements OperatorService.
func (s *service) SetAnnouncement(ctx context.Context, request *lobbyv1.SetAnnouncementRequest) (*lobbyv1.SetAnnouncementResponse, error) {
	action := &lobbyv1.OperatorAction{Action: "unannounce", Detail: strings.TrimSpace(request.GetText())}
	site, err := s.changeSite(ctx, action, func(site *lobbyv1.Site) (err error) {
		if action.GetDetail() != "" {
			action.Action = "announce"
			action.EndTime, err = s.endAfter(request.GetHours())
		}
		site.Announcement, site.AnnouncementEndTime = action.GetDetail(), action.GetEndTime()
		return cmp.Or(err, fields.CheckLine("text", site.GetAnnouncement(), maxAnnouncement))
	})
	return &lobbyv1.SetAnnouncementResponse{Site: site}, err
}

func (s *service) changeSite(ctx context.Context, action *lobbyv1.OperatorAction, edit func(*lobbyv1.Site) error) (site *lobbyv1.Site, err error) {
	_, err = s.act(ctx, account.Moderator, action, func(tx *sqldb.Tx, _ account.Actor) (err error) {
		if site, err = store.Site(ctx, tx); err != nil {
			return err
		}
		if err := edit(site); err != nil {
			return err
		}
		site.Version++
		tx.AfterCommit(s.accounts.NotifyPages)
		return store.SaveSite(ctx, tx, site)
	})
	return site, err
}
