// Package e2e tests and measures the built binary, as a process of its own,
// against the stand-in for Discord on loopback.
package e2e
