package share

import (
	"bytes"
	"context"
	"fmt"
	"net/http"
	"net/url"
	"strconv"
	"strings"
	"time"

	"github.com/cespare/xxhash/v2"
	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/status"

	scoringv1 "github.com/otys-online/otys/pkg/api/scoring/v1"
	"github.com/otys-online/otys/services/gateway/internal/site"
)

// badgeCaching keeps the badge in view, for a day, while the server is away or too busy.
const badgeCaching = "public, max-age=300, stale-if-error=86400"

// ServeBadge draws the rating of the account that the path's {file} names.
func (s *Server) ServeBadge(w http.ResponseWriter, r *http.Request) {
	accountID, isSVG := strings.CutSuffix(r.PathValue("file"), ".svg")
	if !isSVG {
		http.Error(w, "a badge's address is /badge/ACCOUNT_ID.svg", http.StatusNotFound)
		return
	}
	query := r.URL.Query()
	players, ok := playersIn(query)
	if !ok {
		http.Error(w, "players must be 2, 3 or 4", http.StatusBadRequest)
		return
	}
	ctx, cancel := context.WithTimeout(r.Context(), lookUpTimeout)
	defer cancel()
	l := chooseLanguage(query.Get("lang"))
	drawn, err := s.badgeOf(ctx, l, accountID, players)

	header := w.Header()
	site.AllowOtherSites(header)
	header.Set("Content-Type", "image/svg+xml; charset=utf-8")
	if err != nil {
		header.Set("Cache-Control", "no-store")
		w.WriteHeader(http.StatusServiceUnavailable)
		_, _ = w.Write(badge{site: drawn.site, value: l.say(text{"unavailable", "niet beschikbaar"}), colour: grey}.svg())
		return
	}
	picture := drawn.svg()
	header.Set("Cache-Control", badgeCaching)
	header.Set("ETag", fmt.Sprintf(`"%x"`, xxhash.Sum64(picture)))
	http.ServeContent(w, r, "", time.Time{}, bytes.NewReader(picture))
}

// playersIn reads a query's player count, which is 0 if it has none.
func playersIn(query url.Values) (players int32, ok bool) {
	count, err := strconv.ParseInt(query.Get("players"), 10, 32)
	return int32(count), query.Get("players") == "" || err == nil && count >= 2 && count <= 4
}

// badgeOf has the site's name also when it fails. An unknown account is no failure, since the image proxies of code
// hosts would show a broken picture in place of the reason.
func (s *Server) badgeOf(ctx context.Context, l lang, accountID string, players int32) (drawn badge, err error) {
	drawn.colour = grey
	if drawn.site, err = s.siteName(ctx); err != nil {
		return drawn, err
	}
	accounts, err := s.accountsByID(ctx, accountID)
	if err != nil && status.Code(err) != codes.InvalidArgument {
		return drawn, err
	}
	account := accounts[accountID]
	if account == nil {
		drawn.value = l.say(text{"unknown player", "onbekende speler"})
		return drawn, nil
	}
	drawn.name, drawn.value = l.name(account), l.noRating(account)
	if account.GetDeleted() {
		return drawn, nil
	}
	if account.GetBanned() {
		drawn.colour = coral
		return drawn, nil
	}
	ratings, err := s.ratingsOf(ctx, accountID)
	if rating := chooseRating(ratings, players); rating != nil {
		drawn.value = l.rating(rating)
		if !rating.GetProvisional() && !rating.GetInactive() {
			drawn.colour = brass
		}
	}
	return drawn, err
}

// chooseRating takes the one for a player count, or for 0 the one with the most games. It may find none.
func chooseRating(ratings []*scoringv1.Rating, players int32) (chosen *scoringv1.Rating) {
	for _, rating := range ratings {
		if rating.GetPlayers() == players || players == 0 && (chosen == nil || rating.GetGames() > chosen.GetGames()) {
			chosen = rating
		}
	}
	return chosen
}
