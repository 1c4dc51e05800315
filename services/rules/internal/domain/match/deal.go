package match

import (
	cryptorand "crypto/rand"
	"crypto/sha256"
	"encoding/binary"
	"encoding/hex"
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"strings"

	"google.golang.org/protobuf/proto"
	"google.golang.org/protobuf/types/known/timestamppb"

	rulesv1 "github.com/otys-online/otys/pkg/api/rules/v1"
	"github.com/otys-online/otys/pkg/otys"
)

// Deal seats the players, shuffles and seals. asked has checked players and options, and is not changed.
func Deal(asked *rulesv1.MatchInfo, edition *otys.Edition, now Moment) (*Match, error) {
	info, random := proto.CloneOf(asked), rand.New(secureSource{})
	if info.TournamentId == "" {
		random.Shuffle(len(info.Players), func(i, j int) { info.Players[i], info.Players[j] = info.Players[j], info.Players[i] })
	}
	options := otys.Options{Players: len(info.Players)}
	for i, side := range info.GetOptions().GetSponsorSides() {
		options.Sides[i] = sides[side]
	}
	deal, err := otys.RandomDeal(edition, options, random)
	if err != nil {
		return nil, fmt.Errorf("deal match %s: %w", info.GetMatchId(), err)
	}
	return sealAndStart(info, edition, deal, now)
}

// sealAndStart completes info, and returns the match before its first entry.
func sealAndStart(info *rulesv1.MatchInfo, edition *otys.Edition, deal otys.Deal, now Moment) (*Match, error) {
	text, err := json.Marshal(deal)
	if err != nil {
		return nil, err
	}
	salt := strings.ToLower(cryptorand.Text())
	info.EditionHash, info.DealHash, info.StartTime = edition.Hash(), seal(deal, salt), timestamppb.New(now.Time)
	return Start(&Header{Info: info, Edition: edition, Deal: string(text), Salt: salt, StartUptime: now.Uptime})
}

var sides = map[rulesv1.SponsorSide]otys.Side{
	rulesv1.SponsorSide_SPONSOR_SIDE_STANDARD: otys.StandardSide,
	rulesv1.SponsorSide_SPONSOR_SIDE_ADVANCED: otys.AdvancedSide,
	rulesv1.SponsorSide_SPONSOR_SIDE_RANDOM:   otys.RandomSide,
}

// seal hashes the bytes that docs/architecture.md gives, which clients compute too.
func seal(deal otys.Deal, salt string) string {
	lines := [][]string{{"otys-deal-1"}, {salt}, deal.Sponsors, deal.Contracts, deal.Rewards}
	for _, seat := range deal.Seats {
		lines = append(lines, seat.Divers, seat.Resources)
	}
	hash := sha256.New()
	for _, words := range lines {
		hash.Write([]byte(strings.Join(words, " ") + "\n"))
	}
	return hex.EncodeToString(hash.Sum(nil))
}

// secureSource draws every number from the operating system, so no part of a deal predicts another.
type secureSource struct{}

func (secureSource) Uint64() uint64 {
	var bytes [8]byte
	_, _ = cryptorand.Read(bytes[:]) // It never fails.
	return binary.LittleEndian.Uint64(bytes[:])
}
