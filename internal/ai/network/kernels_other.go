//go:build !amd64

package network

func forward(rows []Row, features []Feature, output, hidden *Row) float32 {
	return forwardPortable(rows, features, output, hidden)
}

func addToRows(rows []Row, features []Feature, change *Row) {
	addToRowsPortable(rows, features, change)
}
