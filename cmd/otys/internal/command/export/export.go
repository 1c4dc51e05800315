// Package export is `otys export`, which writes a server's feed of results to a file.
package export

import (
	"context"
	"errors"
	"fmt"
	"io"
	"path/filepath"
	"strings"
	"time"

	"github.com/spf13/cobra"
	"golang.org/x/time/rate"
	"google.golang.org/grpc"

	"github.com/otys-online/otys/cmd/otys/internal/cli/usage"
	"github.com/otys-online/otys/cmd/otys/internal/remote"
	"github.com/otys-online/otys/internal/feed"
	"github.com/otys-online/otys/internal/words"
	scoringv1 "github.com/otys-online/otys/pkg/api/scoring/v1"
	"github.com/otys-online/otys/pkg/client"
)

const reportEvery = 10 * time.Second

var errOtherFeed = errors.New("the feed lacks the file's last entry")

type options struct{ records, follow bool }

// Command is `otys export`.
func Command() *cobra.Command {
	var o options
	cmd := &cobra.Command{
		Use:   "export FILE",
		Short: "Write a server's public results to a file, or add the new ones",
		Long: `Writes every finished public match, with its players' names and ratings. FILE gets a line of JSON for each, or a row
for each seat if its name ends in .csv. A result that is voided later gets a second entry, of the kind void.

Run it again to add what is new, or to go on after an interruption. It needs no account.`,
		Example: `  otys export games.jsonl --records --server https://otys.example.org
  otys export results.csv --follow`,
		Args: cobra.ExactArgs(1),
	}
	server := remote.Flags(cmd)
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		return o.run(cmd.Context(), server, args[0], cmd.ErrOrStderr())
	}
	cmd.Flags().BoolVar(&o.records, "records", false, "include each game's record, with its deal and all its moves")
	cmd.Flags().BoolVar(&o.follow, "follow", false, "go on, and add each new result until Ctrl-C")
	return cmd
}

func (o options) run(ctx context.Context, server *remote.Server, path string, log io.Writer) (err error) {
	var form format = jsonLines{}
	switch isSheet := strings.EqualFold(filepath.Ext(path), ".csv"); {
	case path == "-" || path == "":
		return usage.Errorf("name a file, so that the export can be resumed; for a pipe, use curl on /api/results")
	case isSheet && o.records:
		return usage.Errorf("a record does not fit in a spreadsheet's cell; with --records, name a file such as games.jsonl")
	case isSheet:
		form = sheet{}
	}
	retries := rate.Sometimes{Interval: reportEvery}
	c, err := server.Connect(ctx, client.Config{OnRetry: func(err error) {
		retries.Do(func() { fmt.Fprintf(log, "Trying again: %s\n", remote.Sentence(err)) })
	}})
	if err != nil {
		return err
	}
	defer c.Close()
	set, err := openDataSet(path, form, o.records)
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, set.close()) }()

	err = o.copyFeed(ctx, c, set, log)
	if errors.Is(err, errOtherFeed) || client.Reason(err) == "BEYOND_THE_FEED" {
		return fmt.Errorf("%s ends with a result of match %q that is not entry %s at %s: it is another server's data, or this one was restored from a backup; name a new file",
			path, set.last.matchID, set.last.cursor, c.URL())
	}
	set.report(log)
	return err
}

// copyFeed starts each connection one entry early. Finding the same mark there shows that it is the same feed.
func (o options) copyFeed(ctx context.Context, c *client.Client, set *dataSet, log io.Writer) error {
	var checked bool
	watch := func(ctx context.Context, request *scoringv1.WatchFeedRequest, options ...grpc.CallOption) (grpc.ServerStreamingClient[scoringv1.WatchFeedResponse], error) {
		checked, request.After = set.last == mark{}, justBefore(set.last.cursor).String()
		return c.Feed.WatchFeed(ctx, request, options...)
	}
	progress := rate.Sometimes{Interval: reportEvery}
	for page, err := range client.Follow(ctx, c, watch, &scoringv1.WatchFeedRequest{Records: o.records, StopAtEnd: !o.follow}) {
		if err != nil {
			return err
		}
		entries := page.GetEntries()
		for ; !checked && len(entries) > 0; entries = entries[1:] {
			at := markOf(entries[0])
			if checked = at.cursor.Compare(set.last.cursor) >= 0; checked && at != set.last {
				return errOtherFeed
			}
		}
		if !checked && !page.GetMore() {
			return errOtherFeed
		}
		if checked {
			if err := set.add(entries); err != nil {
				return err
			}
		}
		if set.added > 0 && (page.GetMore() || o.follow) {
			progress.Do(func() { set.report(log) })
		}
	}
	return nil
}

func justBefore(cursor feed.Cursor) feed.Cursor {
	if cursor.Late > 0 {
		return feed.Cursor{Result: cursor.Result, Late: cursor.Late - 1}
	}
	return feed.Cursor{Result: max(cursor.Result-1, 0)}
}

func (d *dataSet) report(log io.Writer) {
	fmt.Fprintf(log, "Added %s to %s, which ends at %s.\n", words.Count(d.added, "entry", "entries"), d.file.Name(), d.last.cursor)
}
