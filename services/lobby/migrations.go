package lobby

import (
	"io/fs"

	"github.com/otys-online/otys/services/lobby/internal/store"
)

// Migrations returns the scripts that make the service's store, for copying it while the service does not run here.
func Migrations() fs.FS { return store.Files }
