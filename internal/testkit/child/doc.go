// Package child keeps the programs that tests and tools start from outliving them.
package child
