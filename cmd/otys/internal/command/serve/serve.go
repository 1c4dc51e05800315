// Package serve is the command that runs the server.
package serve

import (
	"strings"

	"github.com/spf13/cobra"

	"github.com/otys-online/otys/cmd/otys/internal/cli/usage"
	"github.com/otys-online/otys/cmd/otys/internal/command/version"
	"github.com/otys-online/otys/services/server"
	"github.com/otys-online/otys/services/server/backup"
)

// Command returns "otys serve".
func Command() *cobra.Command {
	var chosen choices
	cmd := &cobra.Command{
		Use:   "serve [SERVICE]...",
		Short: "Run the server",
		Long: `Run the server: the page and the API on one port, with everything stored in the data folder.

Name services to run only those, as part of a cluster on PostgreSQL and NATS:
` + strings.Join(server.Services(), ", ") + `.

Each flag has a variable: --nats-listen is OTYS_NATS_LISTEN. The standard OTEL_ variables turn on telemetry.`,
		Example: `  otys serve
  otys serve --lan
  otys serve --domain otys.example.org
  otys serve --listen :443 --tls-cert fullchain.pem --tls-key key.pem
  OTYS_CLUSTER_SECRET=… otys serve rules --cluster-listen :9000 --database postgres://db/otys --nats nats://nats:4222`,
		ValidArgs: server.Services(),
		RunE: func(cmd *cobra.Command, services []string) error {
			config, err := chosen.resolve(cmd, services)
			if err != nil {
				return usage.Errorf("%w", err)
			}
			config.Lobby.Host.Version = version.String()
			config.Lobby.Host.OpenBackup = backup.Place{DataDir: config.DataDir, DatabaseURL: config.DatabaseURL}.Open
			var operatorCode string
			if len(services) == 0 {
				config.Lobby.Host.ShowOperatorLink = func(code string) { operatorCode = code }
			}
			running, err := server.Start(cmd.Context(), config)
			if err != nil && chosen.open && alreadyServing(cmd.Context(), config) {
				openPage(config, config.Listen)
				return nil
			}
			if err != nil {
				return err
			}
			announce(cmd.OutOrStdout(), config, running.Addresses, chosen.lan, operatorCode)
			if chosen.open && running.Addresses.Public != "" {
				go openPage(config, running.Addresses.Public)
			}
			go paceGarbageCollection(cmd.Context())
			<-cmd.Context().Done()
			config.Log.Info("stopping")
			return running.Stop()
		},
	}
	chosen.declare(cmd.Flags())
	return cmd
}
