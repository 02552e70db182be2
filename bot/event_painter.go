package bot

import (
	"context"
	"errors"

	"github.com/clubcade/clubcade/bot/internal/rest"
	"github.com/clubcade/clubcade/internal/ids"
	"github.com/clubcade/clubcade/internal/session"
	"github.com/clubcade/clubcade/internal/store"
)

var _ session.Steward = painter{}

func (p painter) PaintEvent(ctx context.Context, event *session.Event) (string, error) {
	return p.editOrPost(ctx, event.ID, event.Channel, event.Screen, eventMessage(event))
}

func (p painter) PaintPodium(ctx context.Context, event *session.Event) (string, error) {
	screen := store.Screen{Message: event.Podium, Access: event.Screen.Access}
	id, err := p.editOrPost(ctx, event.ID+" podium", event.Channel, screen, rest.Message{Content: podium(event)})
	if errors.Is(err, session.ErrMessageGone) {
		return id, nil // Someone has deleted it, and the standings name the winner.
	}
	return id, err
}

func (p painter) TellBlocked(ctx context.Context, event *session.Event) error {
	note := rest.Message{Content: mention(event.Host) + " " + blockedWords}
	if !event.Host.Forgotten() {
		note.Ping = []string{string(event.Host)}
	}
	_, err := p.discord.FollowUp(ctx, event.OrderToken, note)
	if rest.KindOf(err) == rest.Gone {
		return nil // The channel is gone, and there is no one to tell.
	}
	return err
}

func (p painter) Look(ctx context.Context, channel ids.Channel, message string) error {
	return paintFailure(p.discord.Look(rest.Impatient(ctx), string(channel), message))
}
