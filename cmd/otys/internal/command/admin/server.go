package admin

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"

	"github.com/otys-online/otys/cmd/otys/internal/term/console"
	lobbyv1 "github.com/otys-online/otys/pkg/api/lobby/v1"
)

func (a *admin) health() *cobra.Command {
	return &cobra.Command{
		Use:     "health",
		Short:   "Print how the server is doing",
		Example: "  otys admin health --json",
		Args:    cobra.NoArgs,
		RunE: run(a, func(ctx context.Context, operator lobbyv1.OperatorServiceClient, _ []string) (*lobbyv1.GetHealthResponse, error) {
			return operator.GetHealth(ctx, &lobbyv1.GetHealthRequest{})
		}, printHealth),
	}
}

func printHealth(out io.Writer, health *lobbyv1.GetHealthResponse) {
	table := console.NewTable("Running since", moment(health.GetStartTime()))
	table.Add("Version", health.GetVersion())
	table.Add("Not answering", cmp.Or(strings.Join(health.GetUnreachableServices(), ", "), "none"))
	table.Add("NATS connected", health.GetEventsConnected())
	table.Add("Under strain", health.GetStrained())
	if health.FreeDiskBytes != nil {
		table.Add("Free on the disk", fmt.Sprint(health.GetFreeDiskBytes().GetValue()/1e6, " MB"))
	}
	if health.GetBackupTime() != nil {
		table.Add("Last backup downloaded", moment(health.GetBackupTime()))
	}
	table.Add("Connections", health.GetConnections())
	table.Add("Tables in play", health.GetPlayingTables())
	table.Add("Seen in 24 hours", health.GetActivePeople())
	table.Add("Members", health.GetMembers())
	table.Add("Guests", health.GetGuests())
	table.Add("Bots", health.GetBots())
	table.Add("Open reports", health.GetOpenReports())
	table.Print(out)
}

func (a *admin) backup() *cobra.Command {
	return &cobra.Command{
		Use:     "backup FILE",
		Short:   "Download a backup from a running server",
		Long:    "Has the server make what 'otys backup' makes, and writes it to a new file. Keep that private.",
		Example: "  otys admin backup otys-monday.zip --server https://otys.example",
		Args:    cobra.ExactArgs(1),
		RunE: run(a, downloadBackup, func(out io.Writer, reply *lobbyv1.DownloadBackupResponse) {
			fmt.Fprintf(out, "The backup is written: %d bytes.\n", reply.GetTotalBytes())
		}),
	}
}

// downloadBackup writes a file that appears only when it is whole.
func downloadBackup(ctx context.Context, operator lobbyv1.OperatorServiceClient, args []string) (*lobbyv1.DownloadBackupResponse, error) {
	path := args[0]
	if _, err := os.Lstat(path); err == nil {
		return nil, fmt.Errorf("%s exists already; choose another name", path)
	}
	file, err := os.CreateTemp(filepath.Dir(path), ".otys-backup-")
	if err != nil {
		return nil, fmt.Errorf("cannot write beside %s: %w", path, err)
	}
	defer os.Remove(file.Name())
	size, err := receiveBackup(ctx, operator, file)
	if err := cmp.Or(err, errors.Join(file.Sync(), file.Close())); err != nil {
		return nil, err
	}
	return &lobbyv1.DownloadBackupResponse{TotalBytes: size}, os.Rename(file.Name(), path)
}

func receiveBackup(ctx context.Context, operator lobbyv1.OperatorServiceClient, to io.Writer) (size int64, _ error) {
	stream, err := operator.DownloadBackup(ctx, &lobbyv1.DownloadBackupRequest{})
	for err == nil {
		var part *lobbyv1.DownloadBackupResponse
		if part, err = stream.Recv(); err == nil {
			size = part.GetTotalBytes()
			_, err = to.Write(part.GetData())
		}
	}
	if errors.Is(err, io.EOF) {
		return size, nil
	}
	return 0, err
}
