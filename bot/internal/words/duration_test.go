package words_test

import (
	"testing"
	"time"

	"github.com/clubcade/clubcade/bot/internal/words"
)

func TestADurationIsSaidInItsLargestUnits(t *testing.T) {
	for length, want := range map[time.Duration]string{
		0:                          "0 seconds",
		time.Minute:                "1 minute",
		90 * time.Minute:           "1 hour and 30 minutes",
		24*time.Hour - time.Second: "23 hours, 59 minutes and 59 seconds",
		1440 * time.Minute:         "1 day",
	} {
		if got := words.Duration(length).String(); got != want {
			t.Errorf("%v is %q, want %q", length, got, want)
		}
	}
}
