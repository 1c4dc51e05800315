// Package store holds the lobby's migrations.
package store

import "embed"

// Files has the scripts, under migrations/.
//
//go:embed migrations
var Files embed.FS
