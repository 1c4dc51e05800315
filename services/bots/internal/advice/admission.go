package advice

import (
	"cmp"
	"sync"

	"github.com/otys-online/otys/services/internal/identity"
	"github.com/otys-online/otys/services/internal/refusal"
)

// admission bounds the calls of one kind that are under way.
type admission struct {
	most, mostPerCaller int

	mu       sync.Mutex
	total    int
	byCaller map[string]int
}

func newAdmission(most, mostPerCaller int) *admission {
	return &admission{most: most, mostPerCaller: mostPerCaller, byCaller: map[string]int{}}
}

// enter admits a call until leave, or refuses it at once.
func (a *admission) enter(caller identity.Caller) (leave func(), err error) {
	who := cmp.Or(caller.AccountID, caller.Address)
	a.mu.Lock()
	defer a.mu.Unlock()
	if a.total == a.most || a.byCaller[who] == a.mostPerCaller {
		return nil, refusal.BotsBusy()
	}
	a.total++
	a.byCaller[who]++
	return func() {
		a.mu.Lock()
		defer a.mu.Unlock()
		a.total--
		if a.byCaller[who]--; a.byCaller[who] == 0 {
			delete(a.byCaller, who)
		}
	}, nil
}
