package serve

import (
	"context"
	"os"
	"runtime/debug"
	"runtime/metrics"
	"time"

	"github.com/KimMachineGun/automemlimit/memlimit"
)

const (
	minHeadroomBytes   = 32 << 20
	maxHeadroomBytes   = 96 << 20
	minHeadroomPercent = 15
	pacingPause        = 250 * time.Millisecond
)

// paceGarbageCollection lets memory grow by half between collections, within bounds, where Go would let it double. A
// small server then collects less often, and one with thousands of idle connections stays small. GOGC turns this off.
func paceGarbageCollection(ctx context.Context) {
	// Under a cgroup's cap, the collector works harder near it, and the gateway turns newcomers away. Elsewhere this fails.
	_, _ = memlimit.Set()
	if os.Getenv("GOGC") != "" {
		return
	}
	defer debug.SetGCPercent(debug.SetGCPercent(100))
	inUse := []metrics.Sample{{Name: "/gc/heap/live:bytes"}, {Name: "/gc/scan/stack:bytes"}}
	for percent := 100; ; {
		select {
		case <-ctx.Done():
			return
		case <-time.After(pacingPause):
		}
		metrics.Read(inUse)
		// Setting it stops the world for a moment, so only a change is set.
		if wanted := headroomPercent(inUse[0].Value.Uint64() + inUse[1].Value.Uint64()); wanted != percent {
			percent = wanted
			debug.SetGCPercent(percent)
		}
	}
}

func headroomPercent(bytesInUse uint64) int {
	// Go takes a smaller heap for one of this size.
	const smallestHeap = 4 << 20
	headroom := min(max(bytesInUse/2, minHeadroomBytes), maxHeadroomBytes)
	return max(int(100*headroom/max(bytesInUse, smallestHeap)), minHeadroomPercent)
}
