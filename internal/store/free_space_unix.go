//go:build linux || darwin

package store

import "syscall"

// freeSpace is how many more bytes an ordinary user may write to a folder's disk, if the disk tells.
func freeSpace(folder string) (bytes uint64, known bool) {
	var disk syscall.Statfs_t
	if syscall.Statfs(folder, &disk) != nil || disk.Blocks == 0 {
		return 0, false
	}
	return disk.Bavail * uint64(disk.Bsize), true
}
