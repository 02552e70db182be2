//go:build !linux && !darwin

package store

func freeSpace(string) (bytes uint64, known bool) { return 0, false }
