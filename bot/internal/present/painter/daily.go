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

// postDailyResult prefers the channel, where a nonce keeps a retry from posting twice.
// A follow-up needs no permission but has no nonce, so only the first try may send one.
func (p Painter) postDailyResult(ctx context.Context, m *match.Match) (display.Delivery, error) {
	result, err := p.Club.DailyResult(ctx, &m.Record)
	if err != nil || result.Rank == 0 { // The run was given back or voided, or its player erased.
		return display.Delivery{}, err
	}
	message := present.DailyResult(p.Reader.In(m.Rules.Language), m, result)
	if m.Screen.Access.Edit && m.Ping.Serial > 1 {
		// The rank, on the third line, may have changed since the first try.
		if id, err := p.postedEarlier(ctx, m.Channel, m.CreatedAt, firstLines(message, 2)); id != "" || err != nil {
			return display.Delivery{Message: id}, err
		}
	}
	if m.Screen.Access.Edit {
		posted, err := p.REST.Post(ctx, string(m.Channel), nonce(string(m.ID), "result"), message)
		if rest.KindOf(err) != rest.Forbidden {
			return display.Delivery{Message: ids.Message(posted.ID)}, paintFailure(err)
		}
	}
	if m.Ping.Serial > 1 || !m.Screen.Token.Works(time.Now()) {
		return display.Delivery{}, display.ErrUnreachable
	}
	id, err := p.REST.FollowUp(ctx, m.Screen.Token.Value, message)
	return display.Delivery{Message: ids.Message(id)}, paintFailure(err)
}
