package painter

import (
	"context"
	"time"

	"github.com/clubcade/clubcade/bot/internal/discord/rest"
	"github.com/clubcade/clubcade/bot/internal/present"
	"github.com/clubcade/clubcade/internal/display"
	"github.com/clubcade/clubcade/internal/ids"
	"github.com/clubcade/clubcade/internal/match"
)

// longestWaitForThread is as long as a rate limit on threads may hold up a match.
const longestWaitForThread = 10 * time.Second

// OpenThread posts a match's pairing in its channel or, if that is done, starts the thread from it.
// A thread with no message would leave a notice in the channel too, and has no nonce to keep it from being made twice.
func (p Painter) OpenThread(ctx context.Context, m *match.Match) (match.Thread, error) {
	ctx = rest.Impatient(ctx)
	channel, pairing := string(m.Channel), string(m.Thread.ID)
	if pairing == "" {
		posted, err := p.REST.Post(ctx, channel, nonce(string(m.ID), "pairing"), p.Reader.In(m.Rules.Language).Message(present.Pairing(m)))
		if failure := paintFailure(err); !display.IsFinal(failure) {
			return match.Thread{ID: ids.Channel(posted.ID), Pending: true}, failure
		}
		return match.Thread{}, nil // Posting the board will show what is wrong.
	}
	err := p.REST.StartThread(ctx, channel, pairing, p.Reader.In(m.Rules.Language).Plain(present.Table(m.Fixture)), archiveAfter(m))
	if failure := paintFailure(err); !display.IsFinal(failure) && rest.RetryAfter(err) <= longestWaitForThread {
		return match.Thread{ID: m.Thread.ID}, failure
	}
	_ = p.REST.DeleteMessage(ctx, channel, pairing) // The board takes its place. If it stays, it is still true.
	return match.Thread{}, nil
}

// archiveAfter is short where it can be, because a server may have only so many active threads.
func archiveAfter(m *match.Match) time.Duration {
	if m.Rules.Clock < match.SlowClock {
		return time.Hour
	}
	return 24 * time.Hour
}
