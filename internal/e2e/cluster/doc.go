// Package cluster has the tests of a whole cluster of real processes. They need the build tag "cluster" and
// PostgreSQL's programs; "make test-cluster" runs them.
package cluster
