package backoff_test

import (
	"testing"
	"time"

	"github.com/clubcade/clubcade/internal/backoff"
)

func TestTheDelayDoublesUpToItsLimit(t *testing.T) {
	for failures, seconds := range map[int]time.Duration{0: 1, 1: 1, 2: 2, 6: 32, 7: 60, 64: 60, 1_000_000: 60} {
		if got := backoff.Delay(time.Second, time.Minute, failures); got != seconds*time.Second {
			t.Errorf("after %d failures the delay is %v, want %v", failures, got, seconds*time.Second)
		}
	}
}
