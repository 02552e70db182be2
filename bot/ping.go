package bot

import (
	"context"
	"fmt"
	"strconv"
	"strings"
	"time"

	"github.com/clubcade/clubcade/bot/internal/rest"
	"github.com/clubcade/clubcade/internal/ids"
	"github.com/clubcade/clubcade/internal/session"
	"github.com/clubcade/clubcade/internal/store"
)

// Ping deletes a match's ping, and posts another if anyone is called.
func (p painter) Ping(ctx context.Context, match *session.Match) (store.Ping, error) {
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

func (p painter) deletePing(ctx context.Context, match *session.Match) error {
	switch old := match.Ping; {
	case old.Message == "":
		return nil
	case time.Now().Before(old.TokenExpiry):
		return p.discord.DeleteFollowUp(ctx, old.Token, old.Message)
	case match.Screen.Access.Edit:
		return p.discord.DeleteMessage(ctx, string(match.Channel), old.Message)
	default:
		return nil
	}
}

// postPing prefers the channel, where a nonce keeps a retry from pinging twice
// and the ping can be deleted however old it is. A follow-up needs no permission.
func (p painter) postPing(ctx context.Context, match *session.Match) (store.Ping, error) {
	called := match.Called()
	message := rest.Message{
		Content: fmt.Sprintf("%s: your game is waiting for you, and its clock is running.%s", strings.Join(each(called, mention), " "), linkTo(match.Match)),
		Ping:    each(called, func(member ids.Member) string { return string(member) }),
	}
	if match.Screen.Access.Edit {
		posted, err := p.discord.Post(ctx, string(match.Channel), nonce(match.ID, "ping "+strconv.Itoa(match.Ping.Serial)), message)
		if rest.KindOf(err) != rest.Forbidden {
			return store.Ping{Message: posted.ID}, err
		}
	}
	if !hasLiveToken(match.Screen) {
		return store.Ping{}, session.ErrUnreachable
	}
	id, err := p.discord.FollowUp(ctx, match.Screen.Token, message)
	if rest.KindOf(err) == rest.TokenExpired {
		err = session.ErrUnreachable
	}
	return store.Ping{Message: id, Token: match.Screen.Token, TokenExpiry: match.Screen.TokenExpiry}, err
}
