// Package identity carries who is calling, from the gateway or a service's credential to a handler.
package identity

import (
	"context"
	"math"
	"slices"
	"time"

	rulesv1 "github.com/otys-online/otys/pkg/api/rules/v1"
	"github.com/otys-online/otys/services/internal/refusal"
)

// The names of the services, as their credentials give them.
const (
	Rules    = "rules"
	Lobby    = "lobby"
	Scoring  = "scoring"
	Bots     = "bots"
	Notify   = "notify"
	Practice = "practice"
	Gateway  = "gateway"
)

// Caller is who makes a call. The zero value is somebody who is not signed in.
type Caller struct {
	AccountID string
	Kind      rulesv1.AccountKind
	// TokenID names the token that the call came with, and is no secret.
	TokenID   string
	Organiser bool
	// Operator is set for the operator's token, and for an account with that role. Moderator is set for those too.
	Operator, Moderator bool
	// MuteEnd is set while a moderator has muted the account, or a bot's author. It follows the lobby within seconds.
	MuteEnd time.Time `json:",omitzero"`
	// Address is the client's, for rate limits. The gateway gives all of an IPv6 /64 the same one.
	Address string
	// Service is set when a service calls for itself rather than for somebody outside.
	Service string
}

// HasOperatorToken tells the operator's token from an operator's account, which also plays and browses.
func (c Caller) HasOperatorToken() bool { return c.Operator && c.AccountID == "" }

// IsBot reports whether a program calls: a remote bot, or a worker of an added house bot.
func (c Caller) IsBot() bool {
	return c.Kind == rulesv1.AccountKind_ACCOUNT_KIND_BOT || c.Kind == rulesv1.AccountKind_ACCOUNT_KIND_HOUSE_BOT
}

// CheckNotMuted refuses words from a muted caller, in a service that does not have the accounts.
func (c Caller) CheckNotMuted(now time.Time) error { return CheckMute(c.MuteEnd, now) }

// CheckMute refuses words until a mute's end.
func CheckMute(end, now time.Time) error {
	if end.After(now) {
		return refusal.AccountMuted(int(math.Ceil(end.Sub(now).Seconds())))
	}
	return nil
}

type contextKey struct{}

// With returns a context whose calls are made by caller.
func With(ctx context.Context, caller Caller) context.Context {
	return context.WithValue(ctx, contextKey{}, caller)
}

// From returns the caller of the call that ctx belongs to.
func From(ctx context.Context) Caller {
	caller, _ := ctx.Value(contextKey{}).(Caller)
	return caller
}

// RequireAccount returns the caller, or refuses one who is not signed in.
func RequireAccount(ctx context.Context) (Caller, error) {
	caller := From(ctx)
	if caller.AccountID == "" {
		return caller, refusal.SignInRequired()
	}
	return caller, nil
}

// RequireOperator refuses everybody but an operator.
func RequireOperator(ctx context.Context) error {
	caller := From(ctx)
	return caller.requireRole(caller.Operator, refusal.OperatorOnly)
}

// RequireModerator refuses everybody but a moderator or an operator.
func RequireModerator(ctx context.Context) error {
	caller := From(ctx)
	return caller.requireRole(caller.Moderator || caller.Operator, refusal.ModeratorOnly)
}

func (c Caller) requireRole(held bool, refuse func() error) error {
	switch {
	case held:
		return nil
	case c.AccountID == "":
		return refusal.SignInRequired()
	default:
		return refuse()
	}
}

// RequireService refuses everybody but the named services.
func RequireService(ctx context.Context, allowed ...string) error {
	if slices.Contains(allowed, From(ctx).Service) {
		return nil
	}
	return refusal.ServiceNotAllowed()
}
