package match

import (
	"time"

	"github.com/clubcade/clubcade/internal/ids"
)

// Thread is where an arranged match is played, to keep its channel tidy. It is zero if it is played in the channel.
type Thread struct {
	// ID is also that of the message in the channel from which the thread starts.
	ID ids.Channel
	// Pending is true until the thread has been started. Until that message is posted, there is no ID either.
	Pending bool
}

// Place is the channel or thread that has the match's board and pings.
func (r *Record) Place() ids.Channel {
	if r.Thread.ID == "" || r.Thread.Pending {
		return r.Channel
	}
	return r.Thread.ID
}

// moveBoard follows a refusal in the match's thread. A new board there reopens a
// thread that was only archived. If that is refused too, the board goes to the channel.
func (m *Match) moveBoard(now time.Time) {
	if m.Screen.Repost(now) {
		return
	}
	m.Thread = Thread{}
	m.Screen.Reposts++
	m.Screen.Change(now)
}
