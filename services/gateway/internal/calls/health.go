package calls

import (
	"maps"
	"slices"

	lobbyv1 "github.com/otys-online/otys/pkg/api/lobby/v1"
)

// completeHealth adds to the lobby's reply what only a gateway knows.
func (r *Router) completeHealth(health *lobbyv1.GetHealthResponse) {
	health.Strained, health.Connections = r.strain.High(), r.limits.Connections()
	health.UnreachableServices = slices.DeleteFunc(slices.Sorted(maps.Keys(packages)), r.node.Reaches)
}
