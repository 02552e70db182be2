package bot

import (
	"context"

	"github.com/clubcade/clubcade/bot/internal/rest"
	"github.com/clubcade/clubcade/internal/session"
	"github.com/clubcade/clubcade/internal/tournament"
)

func (p painter) PaintEvent(ctx context.Context, event *session.Event) (string, error) {
	id, err := p.editOrPost(ctx, event.ID, event.Channel, event.Screen, eventMessage(event))
	if err != nil || event.Draw.Phase != tournament.Finished {
		return id, err
	}
	text := podium(event)
	_, err = p.discord.Post(rest.Impatient(ctx), string(event.Channel), nonce(event.ID, text), rest.Message{Content: text})
	return id, paintFailure(err)
}
