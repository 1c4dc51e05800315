package admin

import (
	"github.com/spf13/cobra"
	"google.golang.org/protobuf/proto"

	"github.com/otys-online/otys/cmd/otys/internal/cli/usage"
)

// withLimit lets a command say how much of a list it prints.
func withLimit(cmd *cobra.Command) *int32 {
	limit := cmd.Flags().Int32("limit", 50, "how many entries to print")
	cmd.PreRunE = func(*cobra.Command, []string) error {
		if *limit < 1 {
			return usage.Errorf("--limit must be at least 1")
		}
		return nil
	}
	return limit
}

type listPage interface {
	proto.Message
	GetNextPageToken() string
}

// gather joins a list's pages into one of at most limit items.
func gather[Page listPage, Item any](limit int32, items func(Page) []Item, fetch func(size int32, token string) (Page, error)) (Page, error) {
	all, err := fetch(limit, "")
	for err == nil && all.GetNextPageToken() != "" && len(items(all)) < int(limit) {
		var next Page
		if next, err = fetch(limit-int32(len(items(all))), all.GetNextPageToken()); err == nil {
			// Merging would keep the old token if the new one is empty.
			all.ProtoReflect().Clear(all.ProtoReflect().Descriptor().Fields().ByName("next_page_token"))
			proto.Merge(all, next)
		}
	}
	return all, err
}
