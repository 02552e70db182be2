//go:build !unix

package faults

// There is no SIGSTOP here.
var stops []fault
