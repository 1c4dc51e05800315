package wording

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/otys-online/otys/internal/playname"
	scoringv1 "github.com/otys-online/otys/pkg/api/scoring/v1"
	"github.com/otys-online/otys/pkg/otys"
)

const between = " · "

type resultWords struct {
	won, shared, stopped, voided string
	rated, unrated, void         string
	left, banned, deleted        string
	daily, edition, link, test   string
}

// Post is a result in words, for a chat. Its lines have the places, and then what kind of game it was.
type Post struct {
	Headline string
	Lines    []string
	// Link is the label of the link to the match.
	Link string
}

// Poster words results.
type Poster struct {
	Language string
	// Site and Tournament are names, which may be empty.
	Site, Tournament string
	// Quote is applied to each text that somebody has chosen.
	Quote func(string) string
}

// Test words a test message.
func (p Poster) Test() Post {
	return Post{Headline: p.Quote(cmp.Or(p.Site, "Otys")), Lines: []string{p.language().result.test}}
}

// Result words an entry of the feed.
func (p Poster) Result(entry *scoringv1.FeedEntry) Post {
	words := p.language().result
	seats := slices.Clone(entry.GetSeats())
	slices.SortStableFunc(seats, func(a, b *scoringv1.SeatRating) int { return cmp.Compare(a.GetPlace(), b.GetPlace()) })
	winners := slices.DeleteFunc(slices.Clone(seats), func(seat *scoringv1.SeatRating) bool { return seat.GetPlace() != 1 })
	post := Post{Link: words.link}
	switch {
	case entry.GetKind() == scoringv1.FeedKind_FEED_KIND_VOID:
		post.Headline, seats = fmt.Sprintf(words.voided, p.names(seats)), nil
	case len(winners) == 0:
		post.Headline, seats = fmt.Sprintf(words.stopped, p.names(seats)), nil
	case len(winners) == 1:
		post.Headline = fmt.Sprintf(words.won, p.names(winners))
	default:
		post.Headline = fmt.Sprintf(words.shared, p.names(winners))
	}
	for _, seat := range seats {
		post.Lines = append(post.Lines, p.place(seat))
	}
	post.Lines = append(post.Lines, p.facts(entry))
	return post
}

func (p Poster) language() *language { return cmp.Or(languages[p.Language], &english) }

func (p Poster) place(seat *scoringv1.SeatRating) string {
	l := p.language()
	parts := []string{fmt.Sprint(seat.GetPlace(), ". ", p.name(seat.GetPlayer())), l.prestige.count(int(seat.GetPrestige()))}
	if change := seat.GetRatingAfter() - seat.GetRatingBefore(); change != 0 {
		parts = append(parts, fmt.Sprintf("%d (%+d)", seat.GetRatingAfter(), change))
	} else if seat.GetRatingAfter() != 0 {
		parts = append(parts, fmt.Sprint(seat.GetRatingAfter()))
	}
	if seat.GetLeft() {
		parts = append(parts, l.result.left)
	}
	return strings.Join(parts, between)
}

func (p Poster) facts(entry *scoringv1.FeedEntry) string {
	words := p.language().result
	parts := []string{words.unrated}
	if entry.GetVoided() {
		parts[0] = words.void
	} else if entry.GetRated() {
		parts[0] = words.rated
	}
	if entry.GetDay() != "" {
		parts = append(parts, fmt.Sprintf(words.daily, entry.GetDay()))
	}
	if edition := entry.GetOptions().GetEdition(); edition != "" && edition != otys.DefaultEditionName && !playname.Is(edition) {
		parts = append(parts, fmt.Sprintf(words.edition, p.Quote(edition)))
	}
	for _, name := range []string{p.Tournament, p.Site} {
		if name != "" {
			parts = append(parts, p.Quote(name))
		}
	}
	return strings.Join(parts, between)
}

func (p Poster) names(seats []*scoringv1.SeatRating) string {
	names := make([]string, len(seats))
	for i, seat := range seats {
		names[i] = p.name(seat.GetPlayer())
	}
	return speaker{language: p.language()}.list(names)
}

func (p Poster) name(player *scoringv1.Player) string {
	l := p.language()
	name := p.Quote(player.GetName())
	switch {
	case player.GetBanned():
		return fmt.Sprintf(l.result.banned, cmp.Or(name, l.somebody))
	case player.GetDeleted():
		return cmp.Or(name, l.result.deleted)
	}
	return cmp.Or(name, l.somebody)
}
