// Package api holds what practice's handlers and loops share. Each folder under it has one job.
package api

import (
	"context"
	"encoding/json"
	"time"

	"google.golang.org/protobuf/encoding/protojson"
	"google.golang.org/protobuf/proto"

	rulesv1 "github.com/otys-online/otys/pkg/api/rules/v1"
	"github.com/otys-online/otys/services/internal/identity"
	"github.com/otys-online/otys/services/internal/outbox"
	"github.com/otys-online/otys/services/internal/platform"
	"github.com/otys-online/otys/services/internal/refusal"
	"github.com/otys-online/otys/services/internal/sqldb"
	"github.com/otys-online/otys/services/internal/watch"
)

const (
	// CallTimeout bounds a loop's call to another service.
	CallTimeout = 10 * time.Second
	// MaxExported bounds each list in an account's export.
	MaxExported = 1000
)

// Shared is what every part of practice works with.
type Shared struct {
	Env     *platform.Env
	DB      *sqldb.DB
	Events  *outbox.Outbox
	Hub     *watch.Hub
	Matches rulesv1.MatchServiceClient
	// NoRateLimits turns off the limits on one account.
	NoRateLimits bool
}

// Person returns the caller, who must be signed in and no bot.
func Person(ctx context.Context) (identity.Caller, error) {
	caller, err := identity.RequireAccount(ctx)
	if err == nil && caller.IsBot() {
		err = refusal.PeopleOnly()
	}
	return caller, err
}

type exported struct{ proto.Message }

func (e exported) MarshalJSON() ([]byte, error) { return protojson.Marshal(e.Message) }

// Exported wraps messages so that encoding/json writes them as the API does.
func Exported[M proto.Message](messages []M) []json.Marshaler {
	list := make([]json.Marshaler, len(messages))
	for i, message := range messages {
		list[i] = exported{message}
	}
	return list
}
