//go:build !linux

package faults

// Only Linux can limit the file sizes of a process that is already running.
var diskFaults []fault
