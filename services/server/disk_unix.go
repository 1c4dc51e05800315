//go:build unix

package server

import "golang.org/x/sys/unix"

// freeDisk returns the bytes that this user can still write to a folder's disk.
func freeDisk(dir string) (int64, error) {
	var disk unix.Statfs_t
	err := unix.Statfs(dir, &disk)
	return int64(disk.Bavail) * int64(disk.Bsize), err //nolint:unconvert // The fields' types differ by system.
}
