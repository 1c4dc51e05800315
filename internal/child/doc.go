// Package child keeps the programs that a process starts from outliving it.
package child
