package rest

import (
	"fmt"
	"testing"
)

func TestTheDaysLastSessionsAreKeptForBucketsThatMayBeStarting(t *testing.T) {
	for remaining, refused := range map[int]bool{65: true, 66: false} {
		limit := fmt.Sprintf(`{"total":2000,"remaining":%d,"reset_after":60000,"max_concurrency":16}`, remaining)
		play(t, always(200, `{"url":"ws://x","session_start_limit":`+limit+`}`), func(s *script) {
			if _, err := s.GatewayURL(s.Context()); (KindOf(err) == RateLimited) != refused {
				s.Errorf("with %d left: %v", remaining, err)
			}
		})
	}
}
