package painter

import (
	"context"
	"errors"
	"fmt"

	"github.com/clubcade/clubcade/bot/internal/discord/rest"
	"github.com/clubcade/clubcade/bot/internal/present"
	"github.com/clubcade/clubcade/bot/internal/words"
	"github.com/clubcade/clubcade/internal/display"
	"github.com/clubcade/clubcade/internal/ids"
	"github.com/clubcade/clubcade/internal/tournament"
)

// PaintStandings brings a tournament's message up to date, and returns its id.
func (p Painter) PaintStandings(ctx context.Context, t *tournament.Record) (ids.Message, error) {
	message := present.Tournament(p.Reader.In(t.Rules.Language), p.Games, t, p.Names.Of(ctx, t.Guild, t.Entrants()...))
	return p.editOrPost(ctx, string(t.ID), t.Channel, t.Screen, message)
}

// PaintPodium posts or corrects a tournament's podium, and returns its id.
func (p Painter) PaintPodium(ctx context.Context, t *tournament.Record) (ids.Message, error) {
	message := p.Reader.In(t.Rules.Language).Message(present.Podium(p.Games, t))
	if t.PodiumMessage == "" {
		if id, err := p.postedEarlier(ctx, t.Channel, t.Screen.ChangedAt, message.Content); id != "" || err != nil {
			return id, err
		}
	}
	screen := display.Screen{Message: t.PodiumMessage, Access: t.Screen.Access}
	id, err := p.editOrPost(ctx, string(t.ID)+" podium", t.Channel, screen, message)
	if errors.Is(err, display.ErrGone) {
		return id, nil // Someone has deleted it, and the standings name the winner.
	}
	return id, err
}

// CallToPlay pings those who have yet to finish an arcade night's round.
func (p Painter) CallToPlay(ctx context.Context, t *tournament.Record) error {
	return p.postAll(ctx, t, fmt.Sprintf("call %d", t.Night.Calls), present.CallsToPlay(p.Reader.In(t.Rules.Language), t))
}

// TellCue pings a lobby's host and entrants about its start time. It does so once, however often it is tried.
func (p Painter) TellCue(ctx context.Context, t *tournament.Record, cue tournament.Cue) error {
	pings := present.CueCalls(p.Reader.In(t.Rules.Language), t, cue)
	if len(pings) == 0 {
		return nil
	}
	// If the last is there, so are the others.
	if id, err := p.postedEarlier(ctx, t.Channel, t.Timer.Next(), pings[len(pings)-1].Content); id != "" || err != nil {
		return err
	}
	return p.postAll(ctx, t, string(cue), pings)
}

// postAll posts in a tournament's channel. The nonces keep a retry from pinging twice.
func (p Painter) postAll(ctx context.Context, t *tournament.Record, occasion string, messages []rest.Message) error {
	for i, message := range messages {
		if _, err := p.REST.Post(ctx, string(t.Channel), nonce(string(t.ID), fmt.Sprintf("%s %d", occasion, i)), message); err != nil {
			return paintFailure(err)
		}
	}
	return nil
}

// TellBlocked tells a tournament's host that its boards cannot be posted.
func (p Painter) TellBlocked(ctx context.Context, t *tournament.Record) error {
	note := p.Reader.In(t.Rules.Language).Message(words.Sentences(words.Mention(t.Host), present.Blocked))
	note.Ping = present.Pinged(t.Host)
	_, err := p.REST.FollowUp(ctx, t.OrderToken.Value, note)
	if rest.KindOf(err) == rest.Gone {
		return nil // The channel is gone, and there is no one to tell.
	}
	return err
}

// Look asks whether a message is still there.
func (p Painter) Look(ctx context.Context, channel ids.Channel, message ids.Message) error {
	return paintFailure(p.REST.Look(rest.Impatient(ctx), string(channel), string(message)))
}
