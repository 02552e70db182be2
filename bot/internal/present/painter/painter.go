// Package painter edits and posts messages for the scheduler, when no click is there to answer.
package painter

import (
	"context"
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"fmt"
	"strconv"
	"time"

	"github.com/clubcade/clubcade/arcade"
	"github.com/clubcade/clubcade/bot/internal/discord/rest"
	"github.com/clubcade/clubcade/bot/internal/present"
	"github.com/clubcade/clubcade/bot/internal/words"
	"github.com/clubcade/clubcade/internal/club"
	"github.com/clubcade/clubcade/internal/display"
	"github.com/clubcade/clubcade/internal/ids"
	"github.com/clubcade/clubcade/internal/match"
	"github.com/clubcade/clubcade/internal/names"
)

// Painter keeps shared messages up to date.
type Painter struct {
	REST  *rest.Client
	Games arcade.List
	Names *names.Directory
	Club  *club.Club
	// Reader words the messages.
	Reader words.Reader
	// OnPaint is told of each frame of a match.
	OnPaint func()
}

// Paint brings a match's message up to date, and returns its id.
func (p Painter) Paint(ctx context.Context, m *match.Match) (ids.Message, error) {
	id, err := p.paintMatch(ctx, m)
	if err == nil {
		p.OnPaint()
	}
	return id, err
}

func (p Painter) paintMatch(ctx context.Context, m *match.Match) (ids.Message, error) {
	message := present.Match(p.Reader.In(m.Language()), m)
	if m.Private() {
		return p.edit(ctx, m.Channel, display.Screen{Token: m.Screen.Token}, message) // The channel's route cannot reach it.
	}
	if !m.Arranged() {
		return p.edit(ctx, m.Channel, m.Screen, message)
	}
	if m.Screen.Message == "" {
		message.Ping = present.Called(m)
	}
	return p.editOrPost(ctx, string(m.ID), m.Place(), m.Screen, message)
}

// edit prefers the newest interaction token, whose rate limit is its own and
// which needs no permission. The channel's route is shared by all its games.
func (p Painter) edit(ctx context.Context, channel ids.Channel, screen display.Screen, message rest.Message) (ids.Message, error) {
	ctx = rest.Impatient(ctx)
	if screen.Token.Works(time.Now()) {
		id, err := p.REST.EditOriginal(ctx, screen.Token.Value, message)
		if rest.KindOf(err) != rest.TokenExpired {
			return ids.Message(id), paintFailure(err)
		}
	}
	if screen.Message == "" || !screen.Access.Edit {
		return "", display.ErrUnreachable
	}
	return screen.Message, paintFailure(p.REST.EditMessage(ctx, string(channel), string(screen.Message), message))
}

// editOrPost posts a message that does not exist yet. If the bot died just after
// posting it, the nonce brings back that one, which may need bringing up to date.
func (p Painter) editOrPost(ctx context.Context, id string, channel ids.Channel, screen display.Screen, message rest.Message) (ids.Message, error) {
	if edited, err := p.edit(ctx, channel, screen, message); screen.Message != "" || !errors.Is(err, display.ErrUnreachable) {
		return edited, err
	}
	posted, err := p.REST.Post(rest.Impatient(ctx), string(channel), nonce(id, strconv.Itoa(screen.Reposts)), message)
	if err != nil || posted.Content == message.Content {
		return ids.Message(posted.ID), paintFailure(err)
	}
	return p.edit(ctx, channel, display.Screen{Message: ids.Message(posted.ID), Access: screen.Access}, message)
}

// nonce fits in the 25 characters that Discord allows.
func nonce(id string, which string) string {
	sum := sha256.Sum256([]byte(id + " " + which))
	return hex.EncodeToString(sum[:12])
}

func paintFailure(err error) error {
	var meaning error
	switch rest.KindOf(err) {
	case rest.Gone:
		meaning = display.ErrGone
	case rest.Forbidden, rest.Invalid:
		meaning = display.ErrUnreachable
	case rest.ThreadClosed:
		meaning = display.ErrThreadClosed
	case rest.RateLimited:
		meaning = display.WaitError{After: rest.RetryAfter(err)}
	default:
		return err
	}
	return fmt.Errorf("%w: %w", meaning, err)
}
