package store

import "github.com/otys-online/otys/services/internal/sqldb"

var upgradeAccounts sqldb.Step
