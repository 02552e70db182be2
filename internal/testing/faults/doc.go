// Package faults holds the fault suite and the soak, which run the built binary
// against the stand-in for Discord. docs/faults.md says how to run them.
//
// A crowd plays, a fault strikes in the middle of its clicks, and an audit then
// compares what the members saw with what the database holds.
package faults
