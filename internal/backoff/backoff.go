// Package backoff says how long to wait before trying again.
package backoff

import "time"

// Delay is first after one failure, and doubles with each further one, up to most.
func Delay(first, most time.Duration, failures int) time.Duration {
	doublings := max(failures, 1) - 1
	if first > most>>doublings {
		return most
	}
	return first << doublings
}
