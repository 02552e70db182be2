package painter

import (
	"context"
	"strconv"
	"time"

	"github.com/clubcade/clubcade/bot/internal/discord/rest"
	"github.com/clubcade/clubcade/bot/internal/present"
	"github.com/clubcade/clubcade/bot/internal/words"
	"github.com/clubcade/clubcade/internal/display"
	"github.com/clubcade/clubcade/internal/ids"
	"github.com/clubcade/clubcade/internal/locale"
	"github.com/clubcade/clubcade/internal/match"
	"github.com/clubcade/clubcade/phrase"
)

// Ping deletes a match's ping, and posts another if anyone is called. For a daily run it posts the result.
func (p Painter) Ping(ctx context.Context, m *match.Match) (display.Delivery, error) {
	ctx = rest.Impatient(ctx)
	if m.Rules.Daily != "" {
		return p.postDailyResult(ctx, m)
	}
	// A ping that Discord refuses to delete is left where it is.
	err := p.deletePing(ctx, m)
	if kind := rest.KindOf(err); kind == rest.Transient || kind == rest.RateLimited {
		return m.Ping.Delivery, paintFailure(err)
	}
	if len(m.Called()) == 0 {
		return display.Delivery{}, nil
	}
	ping, err := p.postPing(ctx, m)
	return ping, paintFailure(err)
}

func (p Painter) deletePing(ctx context.Context, m *match.Match) error {
	switch old := m.Ping; {
	case old.Message == "":
		return nil
	case old.Token.Works(time.Now()):
		return p.REST.DeleteFollowUp(ctx, old.Token.Value, string(old.Message))
	case m.Screen.Access.Edit:
		return p.REST.DeleteMessage(ctx, string(m.Place()), string(old.Message))
	default:
		return nil
	}
}

// postPing prefers the channel, where a nonce keeps a retry from pinging twice
// and the ping can be deleted however old it is. A follow-up needs no permission.
func (p Painter) postPing(ctx context.Context, m *match.Match) (display.Delivery, error) {
	called := m.Called()
	called = called[:min(len(called), present.MentionsThatFit)]
	text := locale.Say("ping.waiting", phrase.With("players", phrase.Join(" ", words.Each(called, words.Mention)...)))
	message := rest.Message{
		Content: p.Reader.In(m.Rules.Language).Markdown(present.Linked(text, &m.Record)),
		Ping:    present.Pinged(called...),
	}
	if m.Screen.Access.Edit {
		posted, err := p.REST.Post(ctx, string(m.Place()), nonce(string(m.ID), "ping "+strconv.Itoa(m.Ping.Serial)), message)
		if rest.KindOf(err) != rest.Forbidden {
			return display.Delivery{Message: ids.Message(posted.ID)}, err
		}
	}
	if !m.Screen.Token.Works(time.Now()) {
		return display.Delivery{}, display.ErrUnreachable
	}
	id, err := p.REST.FollowUp(ctx, m.Screen.Token.Value, message)
	if rest.KindOf(err) == rest.TokenExpired {
		err = display.ErrUnreachable
	}
	return display.Delivery{Message: ids.Message(id), Token: m.Screen.Token}, err
}
