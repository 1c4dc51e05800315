package network

import "golang.org/x/sys/cpu"

func forward(rows []Row, features []Feature, output, hidden *Row) float32 {
	if cpu.X86.HasAVX2 {
		return forwardAVX2(rows, features, output, hidden)
	}
	return forwardPortable(rows, features, output, hidden)
}

func addToRows(rows []Row, features []Feature, change *Row) {
	if cpu.X86.HasAVX2 {
		addToRowsAVX2(rows, features, change)
		return
	}
	addToRowsPortable(rows, features, change)
}

//go:noescape
func forwardAVX2(rows []Row, features []Feature, output, hidden *Row) float32

//go:noescape
func addToRowsAVX2(rows []Row, features []Feature, change *Row)
