// Package access holds the table of every RPC and who may call it, and checks it against a running server.
package access
