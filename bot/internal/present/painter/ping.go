package painter

import (
	"context"
	"strconv"
	"time"

	"github.com/clubcade/clubcade/bot/internal/discord/rest"
	"github.com/clubcade/clubcade/bot/internal/present"
	"github.com/clubcade/clubcade/bot/internal/words"
	"github.com/clubcade/clubcade/internal/locale"
	"github.com/clubcade/clubcade/internal/session"
	"github.com/clubcade/clubcade/internal/store"
	"github.com/clubcade/clubcade/phrase"
)

// Ping deletes a match's ping, and posts another if anyone is called.
func (p Painter) Ping(ctx context.Context, match *session.Match) (store.Ping, error) {
	ctx = rest.Impatient(ctx)
	// A ping that Discord refuses to delete is left where it is.
	err := p.deletePing(ctx, match)
	if kind := rest.KindOf(err); kind == rest.Transient || kind == rest.RateLimited {
		return match.Ping, paintFailure(err)
	}
	if len(match.Called()) == 0 {
		return store.Ping{}, nil
	}
	ping, err := p.postPing(ctx, match)
	return ping, paintFailure(err)
}

func (p Painter) deletePing(ctx context.Context, match *session.Match) error {
	switch old := match.Ping; {
	case old.Message == "":
		return nil
	case time.Now().Before(old.TokenExpiry):
		return p.REST.DeleteFollowUp(ctx, old.Token, old.Message)
	case match.Screen.Access.Edit:
		return p.REST.DeleteMessage(ctx, string(match.Channel), old.Message)
	default:
		return nil
	}
}

// postPing prefers the channel, where a nonce keeps a retry from pinging twice
// and the ping can be deleted however old it is. A follow-up needs no permission.
func (p Painter) postPing(ctx context.Context, match *session.Match) (store.Ping, error) {
	called := match.Called()
	text := locale.Say("ping.waiting", phrase.With("players", phrase.Join(" ", words.Each(called, words.Mention)...)))
	message := rest.Message{
		Content: p.Reader.Markdown(present.Linked(text, match.Match)),
		Ping:    present.Pinged(called...),
	}
	if match.Screen.Access.Edit {
		posted, err := p.REST.Post(ctx, string(match.Channel), nonce(match.ID, "ping "+strconv.Itoa(match.Ping.Serial)), message)
		if rest.KindOf(err) != rest.Forbidden {
			return store.Ping{Message: posted.ID}, err
		}
	}
	if !HasLiveToken(match.Screen) {
		return store.Ping{}, session.ErrUnreachable
	}
	id, err := p.REST.FollowUp(ctx, match.Screen.Token, message)
	if rest.KindOf(err) == rest.TokenExpired {
		err = session.ErrUnreachable
	}
	return store.Ping{Message: id, Token: match.Screen.Token, TokenExpiry: match.Screen.TokenExpiry}, err
}
