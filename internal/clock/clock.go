// Package clock has the two facts about time that stored deadlines share.
package clock

import "time"

// Now is the time at the precision that the store keeps.
func Now() time.Time { return time.Now().Truncate(time.Millisecond) }

// Reached reports whether a deadline has come. The zero time stands for never.
func Reached(deadline, now time.Time) bool { return !deadline.IsZero() && !deadline.After(now) }

// Earliest is the first of some deadlines, or zero if all are.
func Earliest(deadlines ...time.Time) (first time.Time) {
	for _, deadline := range deadlines {
		if !deadline.IsZero() && (first.IsZero() || deadline.Before(first)) {
			first = deadline
		}
	}
	return first
}
