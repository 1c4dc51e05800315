package api

import (
	"context"
	"errors"
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"google.golang.org/protobuf/proto"
	"google.golang.org/protobuf/types/known/timestamppb"
	"google.golang.org/protobuf/types/known/wrapperspb"

	"github.com/otys-online/otys/internal/wire"
	rulesv1 "github.com/otys-online/otys/pkg/api/rules/v1"
	"github.com/otys-online/otys/services/internal/identity"
	"github.com/otys-online/otys/services/internal/ids"
	"github.com/otys-online/otys/services/internal/refusal"
	"github.com/otys-online/otys/services/rules/internal/editions"
	"github.com/otys-online/otys/services/rules/internal/store"
)

const (
	editionsPerMember = 10
	editionsPerGuest  = 2
	maxRequestID      = 64
	// maxConfirmed is more than the largest edition has pieces.
	maxConfirmed = 256
)

var piecePattern = regexp.MustCompile(`^[!-~]{1,40}$`)

type ownEditionService struct {
	rulesv1.UnimplementedOwnEditionServiceServer
	Parts
}

func isMember(ctx context.Context) bool {
	return identity.From(ctx).Kind == rulesv1.AccountKind_ACCOUNT_KIND_MEMBER
}

// requireVoice refuses a muted caller, since whoever sees a table can read the words of its edition.
func (s *ownEditionService) requireVoice(ctx context.Context) error {
	return identity.From(ctx).CheckNotMuted(s.Env.Now())
}

// wordsOf lists what the maker of an edition is free to write in it.
func wordsOf(edition *rulesv1.Edition) []string {
	words := []string{edition.GetName()}
	for _, contract := range edition.GetContracts() {
		words = append(words, contract.GetId())
	}
	for _, back := range edition.GetRewardBacks() {
		words = append(words, back.GetName())
	}
	for _, reward := range edition.GetRewards() {
		words = append(words, reward.GetId())
	}
	return words
}

func hasNewWords(old, next *rulesv1.Edition) bool {
	known := wordsOf(old)
	return slices.ContainsFunc(wordsOf(next), func(word string) bool { return !slices.Contains(known, word) })
}

func (s *ownEditionService) ListOwnEditions(ctx context.Context, _ *rulesv1.ListOwnEditionsRequest) (*rulesv1.ListOwnEditionsResponse, error) {
	ownerID, err := requirePerson(ctx)
	if err != nil {
		return nil, err
	}
	all, err := s.ownEditions(ctx, ownerID)
	return &rulesv1.ListOwnEditionsResponse{Editions: all}, err
}

func (p *Parts) ownEditions(ctx context.Context, ownerID string) (messages []*rulesv1.OwnEdition, _ error) {
	all, err := p.Store.OwnEditions(ctx, ownerID)
	for _, own := range all {
		messages = append(messages, own.OwnEdition)
	}
	return messages, err
}

func (s *ownEditionService) GetOwnEdition(ctx context.Context, req *rulesv1.GetOwnEditionRequest) (*rulesv1.GetOwnEditionResponse, error) {
	own, err := s.callersEdition(ctx, req.GetId())
	return &rulesv1.GetOwnEditionResponse{Edition: own}, err
}

func (p *Parts) callersEdition(ctx context.Context, id string) (*rulesv1.OwnEdition, error) {
	ownerID, err := requirePerson(ctx)
	if err != nil {
		return nil, err
	}
	all, err := p.Store.OwnEditions(ctx, ownerID)
	if err != nil {
		return nil, err
	}
	own, err := withID(all, id)
	if err != nil {
		return nil, err
	}
	return own.OwnEdition, nil
}

// withID says the same of another's edition as of one that does not exist.
func withID(all []*store.OwnEdition, id string) (*store.OwnEdition, error) {
	if i := slices.IndexFunc(all, func(own *store.OwnEdition) bool { return own.Id == ids.Tidy(id) }); i >= 0 {
		return all[i], nil
	}
	return nil, refusal.NotYourEdition()
}

func (s *ownEditionService) CreateOwnEdition(ctx context.Context, req *rulesv1.CreateOwnEditionRequest) (*rulesv1.CreateOwnEditionResponse, error) {
	ownerID, err := requirePerson(ctx)
	if err != nil {
		return nil, err
	}
	if err := s.requireVoice(ctx); err != nil {
		return nil, err
	}
	requestID := req.GetRequestId()
	if utf8.RuneCountInString(requestID) > maxRequestID || strings.ContainsFunc(requestID, unicode.IsControl) {
		return nil, refusal.BadText("request_id", maxRequestID)
	}
	draft, err := s.draftOf(ctx, req.GetCopyOf(), req.File, req.GetName())
	if err != nil || !draft.Mendable() {
		return &rulesv1.CreateOwnEditionResponse{FileProblems: draft.OwnProblems()}, err
	}
	room := editionsPerGuest
	if isMember(ctx) {
		room = editionsPerMember
	}
	own, err := s.Store.PutOwnEdition(ctx, ownerID, func(all []*store.OwnEdition) (*store.OwnEdition, error) {
		if i := slices.IndexFunc(all, func(own *store.OwnEdition) bool { return own.RequestID == requestID }); i >= 0 && requestID != "" {
			return all[i], nil
		}
		if len(all) >= room {
			return nil, refusal.TooManyEditions(room)
		}
		own := &store.OwnEdition{OwnEdition: &rulesv1.OwnEdition{Id: ids.New()}, OwnerID: ownerID, RequestID: requestID}
		return own, s.revise(own, 0, draft, nil)
	})
	if err != nil {
		return nil, err
	}
	return &rulesv1.CreateOwnEditionResponse{Edition: own.OwnEdition}, nil
}

// draftOf reads a file, or without one copies the edition that has the name source.
func (p *Parts) draftOf(ctx context.Context, source string, file *wrapperspb.BytesValue, newName string) (editions.Draft, error) {
	if file != nil {
		return editions.ReadFile(file.GetValue(), newName)
	}
	entry, err := p.named(ctx, source, false)
	if err != nil {
		return editions.Draft{}, err
	}
	return editions.FromComponents(entry.Edition.Components, newName)
}

func (s *ownEditionService) SaveOwnEdition(ctx context.Context, req *rulesv1.SaveOwnEditionRequest) (*rulesv1.SaveOwnEditionResponse, error) {
	// This first look spares reading a stranger's file.
	_, err := s.callersEdition(ctx, req.GetId())
	if err != nil {
		return nil, err
	}
	confirmed := slices.Compact(slices.Sorted(slices.Values(req.GetConfirmed())))
	if len(confirmed) > maxConfirmed {
		return nil, refusal.TooManyValues("confirmed", maxConfirmed)
	}
	if slices.ContainsFunc(confirmed, func(piece string) bool { return !piecePattern.MatchString(piece) }) {
		return nil, refusal.BadField("confirmed", "each is 1-40 characters of ASCII, without spaces")
	}
	var draft editions.Draft
	if req.File != nil {
		draft, err = editions.ReadFile(req.GetFile().GetValue(), "")
	} else {
		draft, err = editions.FromMessage(req.GetDraft())
	}
	if err != nil || !draft.Mendable() {
		return &rulesv1.SaveOwnEditionResponse{FileProblems: draft.OwnProblems()}, err
	}
	own, err := s.change(ctx, req.GetId(), func(own *store.OwnEdition) error {
		if err := s.requireVoice(ctx); err != nil && hasNewWords(own.Draft, wire.Components(draft.Components)) {
			return err
		}
		return s.revise(own, req.GetVersion(), draft, confirmed)
	})
	return &rulesv1.SaveOwnEditionResponse{Edition: own}, err
}

// revise gives an edition its next version, unless it has that content already.
func (s *ownEditionService) revise(own *store.OwnEdition, fromVersion int64, draft editions.Draft, confirmed []string) error {
	if components := wire.Components(draft.Components); !proto.Equal(own.Draft, components) || !slices.Equal(own.Confirmed, confirmed) {
		if own.Version != fromVersion {
			return refusal.EditionChanged()
		}
		own.Draft, own.Confirmed, own.Problems = components, confirmed, draft.OwnProblems()
		own.Version, own.UpdateTime = fromVersion+1, timestamppb.New(s.Env.Now())
	}
	own.PlayName, own.PlayJSON = draft.Version(own.Id)
	return nil
}

func (s *ownEditionService) change(ctx context.Context, id string, apply func(*store.OwnEdition) error) (*rulesv1.OwnEdition, error) {
	ownerID, err := requirePerson(ctx)
	if err != nil {
		return nil, err
	}
	own, err := s.Store.PutOwnEdition(ctx, ownerID, func(all []*store.OwnEdition) (*store.OwnEdition, error) {
		own, err := withID(all, id)
		if err != nil {
			return nil, err
		}
		return own, apply(own)
	})
	if err != nil {
		return nil, err
	}
	return own.OwnEdition, nil
}

func (s *ownEditionService) ShareOwnEdition(ctx context.Context, req *rulesv1.ShareOwnEditionRequest) (*rulesv1.ShareOwnEditionResponse, error) {
	if err := s.requireVoice(ctx); err != nil && req.GetShared() {
		return nil, err
	}
	own, err := s.change(ctx, req.GetId(), func(own *store.OwnEdition) error {
		switch {
		case !req.GetShared():
			own.SharedPlayName, own.SharedConfirmed = "", nil
		case !isMember(ctx):
			return refusal.SharingNeedsMember()
		case own.PlayName == "":
			return refusal.EditionHasProblems()
		default:
			own.SharedPlayName, own.SharedConfirmed = own.PlayName, own.Confirmed
		}
		return nil
	})
	return &rulesv1.ShareOwnEditionResponse{Edition: own}, err
}

func (s *ownEditionService) DeleteOwnEdition(ctx context.Context, req *rulesv1.DeleteOwnEditionRequest) (*rulesv1.DeleteOwnEditionResponse, error) {
	ownerID, err := requirePerson(ctx)
	if id := ids.Tidy(req.GetId()); err == nil && ids.Valid(id) {
		err = s.Store.DeleteOwnEdition(ctx, ownerID, id)
	}
	return &rulesv1.DeleteOwnEditionResponse{}, err
}

func (s *ownEditionService) GetSharedEdition(ctx context.Context, req *rulesv1.GetSharedEditionRequest) (*rulesv1.GetSharedEditionResponse, error) {
	own, err := s.sharedEdition(ctx, req.GetId())
	if err != nil {
		return nil, err
	}
	if own == nil {
		return nil, refusal.EditionNotShared()
	}
	entry, err := s.named(ctx, own.SharedPlayName, false)
	if err != nil {
		return nil, err
	}
	return &rulesv1.GetSharedEditionResponse{
		Edition: wire.Edition(entry.Edition), PlayName: entry.Name, OwnerId: own.OwnerID, Confirmed: own.SharedConfirmed,
	}, nil
}

// sharedEdition returns nil if no edition with that id is shared.
func (p *Parts) sharedEdition(ctx context.Context, id string) (*store.OwnEdition, error) {
	if id = ids.Tidy(id); !ids.Valid(id) {
		return nil, nil
	}
	own, err := p.Store.OwnEdition(ctx, id)
	if errors.Is(err, store.ErrNotFound) || err == nil && own.SharedPlayName == "" {
		return nil, nil
	}
	return own, err
}
