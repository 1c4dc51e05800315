package practice

import (
	"github.com/otys-online/otys/services/internal/sqldb"
	"github.com/otys-online/otys/services/practice/internal/store"
)

// Migrations returns the scripts that make the service's store, for copying it while the service does not run here.
func Migrations() sqldb.Migrations { return store.Migrations }
