// Package schema holds the lobby's migrations.
package schema

import "embed"

// Files has the scripts, under migrations/.
//
//go:embed migrations
var Files embed.FS
