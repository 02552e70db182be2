package match_test

import (
	"slices"
	"testing"
	"time"

	"github.com/clubcade/clubcade/arcade"
	"github.com/clubcade/clubcade/games"
	"github.com/clubcade/clubcade/internal/ids"
	"github.com/clubcade/clubcade/internal/match"
)

// trio is a game of A, B and C, whose lobby has taken a while to fill.
func trio(t *testing.T, clock time.Duration) *table {
	table := open(t, arcade.Seats{Min: 3, Max: 3}, "")
	table.Rules.Clock, table.now = clock, table.now.Add(time.Minute)
	table.does("B", match.Join)
	table.does("C", match.Join)
	return table
}

func TestAPausedGroupDoesNotWaitForOneWhoHasResigned(t *testing.T) {
	table := trio(t, turn)
	table.StopClock(table.now)
	table.does("A", match.Resign)
	if waiting := table.ToMove(); !slices.Equal(waiting, []games.Seat{1}) {
		t.Fatalf("it waits for seats %v, want B's", waiting)
	}
	table.does("B", match.Play("pass"))
}

func TestAWinByTheMovesMadeForALeaverIsNobodys(t *testing.T) {
	table := trio(t, turn)
	table.does("A", match.Resign)
	for _, member := range []ids.Member{"B", "C", "B", "C"} {
		table.does(member, match.Play("pass"))
	}
	if !table.State.Outcome().Won || table.Phase != match.Finished || len(table.Winners()) > 0 {
		t.Errorf("the match is %s, with the winners %v", table.Phase, table.Winners())
	}
}

func TestOnASlowClockEachOfAGroupIsPingedAtTheirTurn(t *testing.T) {
	table, serial := trio(t, match.SlowClock), 0
	for _, member := range []ids.Member{"A", "B", "C", "A"} {
		if table.Ping.Serial == serial || !slices.Contains(table.Called(), member) {
			t.Errorf("no new ping calls %s to their turn", member)
		}
		serial = table.Ping.Serial
		table.does(member, match.Play("pass"))
	}
}
