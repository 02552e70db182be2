package painter

import (
	"context"
	"errors"

	"github.com/clubcade/clubcade/bot/internal/discord/rest"
	"github.com/clubcade/clubcade/bot/internal/present"
	"github.com/clubcade/clubcade/bot/internal/words"
	"github.com/clubcade/clubcade/internal/ids"
	"github.com/clubcade/clubcade/internal/session"
	"github.com/clubcade/clubcade/internal/store"
)

var _ session.Steward = Painter{}

// PaintEvent brings a tournament's message up to date, and returns its id.
func (p Painter) PaintEvent(ctx context.Context, event *session.Event) (string, error) {
	return p.editOrPost(ctx, event.ID, event.Channel, event.Screen, present.Tournament(p.Reader, p.Games, event))
}

// PaintPodium posts or corrects a tournament's podium, and returns its id.
func (p Painter) PaintPodium(ctx context.Context, event *session.Event) (string, error) {
	screen := store.Screen{Message: event.Podium, Access: event.Screen.Access}
	id, err := p.editOrPost(ctx, event.ID+" podium", event.Channel, screen, p.Reader.Message(present.Podium(event)))
	if errors.Is(err, session.ErrMessageGone) {
		return id, nil // Someone has deleted it, and the standings name the winner.
	}
	return id, err
}

// TellBlocked tells a tournament's host that its boards cannot be posted.
func (p Painter) TellBlocked(ctx context.Context, event *session.Event) error {
	note := p.Reader.Message(words.Sentences(words.Mention(event.Host), present.Blocked))
	note.Ping = present.Pinged(event.Host)
	_, err := p.REST.FollowUp(ctx, event.OrderToken, note)
	if rest.KindOf(err) == rest.Gone {
		return nil // The channel is gone, and there is no one to tell.
	}
	return err
}

// Look asks whether a message is still there.
func (p Painter) Look(ctx context.Context, channel ids.Channel, message string) error {
	return paintFailure(p.REST.Look(rest.Impatient(ctx), string(channel), message))
}
