//go:build !amd64

package network

func forward(rows []Row, features []Feature, output, hidden *Row) float32 {
	return forwardPortable(rows, features, output, hidden)
}

func addToRows(rows []Row, features []Feature, change *Row) {
	addToRowsPortable(rows, features, change)
}

func scorePooled(n *Pooled, in *Input) int32 { return scorePooledPortable(n, in) }

func dot(a, b *pool) float32 { return dotPortable(a, b) }

func addScaled(sum, x *pool, scale float32) { addScaledPortable(sum, x, scale) }
