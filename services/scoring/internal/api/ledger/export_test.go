package ledger

// The tests are outside the package, because the helper that gives them a database imports it.

const RebuildBatch = rebuildBatch

var (
	RebuildSome = (*Ledger).rebuildSome
	AccountIDs  = accountIDs
)
