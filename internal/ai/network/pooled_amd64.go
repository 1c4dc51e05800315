package network

import "golang.org/x/sys/cpu"

func scorePooled(n *Pooled, in *Input) int32 {
	if cpu.X86.HasAVX2 {
		return scorePooledAVX2(n, in)
	}
	return scorePooledPortable(n, in)
}

func dot(a, b *pool) float32 {
	if cpu.X86.HasAVX2 {
		return dotAVX2(a, b)
	}
	return dotPortable(a, b)
}

func addScaled(sum, x *pool, scale float32) {
	if cpu.X86.HasAVX2 {
		addScaledAVX2(sum, x, scale)
		return
	}
	addScaledPortable(sum, x, scale)
}

//go:noescape
func scorePooledAVX2(n *Pooled, in *Input) int32

//go:noescape
func dotAVX2(a, b *pool) float32

//go:noescape
func addScaledAVX2(sum, x *pool, scale float32)
