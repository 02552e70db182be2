package interact

import (
	"log/slog"
	"time"

	"github.com/clubcade/clubcade/bot/internal/discord"
	"github.com/clubcade/clubcade/bot/internal/discord/rest"
	"github.com/clubcade/clubcade/bot/internal/words"
	"github.com/clubcade/clubcade/internal/display"
	"github.com/clubcade/clubcade/phrase"
)

// tokenLife is a little under Discord's 15 minutes, for the time in transit.
const tokenLife = 14*time.Minute + 30*time.Second

// Request is an interaction that is being answered.
type Request struct {
	discord.Interaction
	// Reader words the answer.
	Reader words.Reader

	log      *slog.Logger
	received time.Time
	// deferTimer fires when the answer has to be deferred.
	deferTimer *time.Timer
}

// EditToken is the token that edits this request's answer.
func (r *Request) EditToken() display.Token {
	return display.Token{Value: r.Token, Expiry: r.received.Add(tokenLife).Truncate(time.Millisecond)}
}

// Explain is what to tell the member of an error. One that is no refusal is logged, and they get an apology.
func (r *Request) Explain(err error) phrase.Phrase {
	if why, ok := phrase.Why(err); ok {
		return why
	}
	r.log.Error("a handler failed", "interaction", r.ID, "error", err)
	return ourFault
}

func (r *Request) callback() rest.Interaction { return rest.Interaction{ID: r.ID, Token: r.Token} }

// expectSlowWork defers the answer in a moment. A handler that refuses at once still needs only one request.
func (r *Request) expectSlowWork() {
	if r.deferTimer != nil && r.deferTimer.Stop() {
		r.deferTimer.Reset(deferSlowWorkAfter)
	}
}

// TimeToAnswer is how much longer a reply's delivery may wait before it sends anything.
func (r *Request) TimeToAnswer() time.Duration { return deferAfter - time.Since(r.received) }
