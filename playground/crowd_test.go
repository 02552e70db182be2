package playground_test

import (
	"encoding/json"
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
	var setup struct{ Members, Channels []struct{ ID string } }
	if err := json.Unmarshal([]byte(callAPI(t, address+"/api/setup", "").body), &setup); err != nil || len(setup.Members) != 40 {
		t.Fatalf("%d members, %v", len(setup.Members), err)
	}
	callAPI(t, address+"/api/act",
		fmt.Sprintf(`{"member":%q,"channel":%q,"kind":"command","command":"help","everyone":true}`, setup.Members[0].ID, setup.Channels[0].ID))
	if trace := callAPI(t, address+"/api/trace?member="+setup.Members[39].ID, "").body; !strings.Contains(trace, "Pick a game") {
		t.Errorf("the last member's trace is %s", trace)
	}
}
