package playground_test

import (
	"fmt"
	"strings"
	"testing"
)

func TestFortyMembersCanActAtOnce(t *testing.T) {
	address := start(t)
	for _, try := range []struct {
		total int
		want  string
	}{{41, "up to 40"}, {-1, "can only grow"}, {40, `"error":""`}} {
		if got := callAPI(t, address+"/api/act", fmt.Sprintf(`{"kind":"members","members":%d}`, try.total)); !strings.Contains(got.body, try.want) {
			t.Errorf("%d members: got %s, want %q", try.total, got.body, try.want)
		}
	}
	members, channel := setupOf(t, address)
	if len(members) != 40 {
		t.Fatalf("%d members", len(members))
	}
	callAPI(t, address+"/api/act", fmt.Sprintf(`{"member":%q,"channel":%q,"kind":"command","command":"help","everyone":true}`, members[0], channel))
	eventsUntil(t, address, members[39], "Pick a game")
}
