// Package painter edits and posts messages for the ticker, when no click is there to answer.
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
	"github.com/clubcade/clubcade/internal/ids"
	"github.com/clubcade/clubcade/internal/session"
	"github.com/clubcade/clubcade/internal/store"
)

// Painter keeps shared messages up to date.
type Painter struct {
	REST  *rest.Client
	Games arcade.List
	// Reader words the messages.
	Reader words.Reader
	// OnPaint is told of each frame of a match.
	OnPaint func()
}

// Paint brings a match's message up to date, and returns its id.
func (p Painter) Paint(ctx context.Context, match *session.Match) (string, error) {
	id, err := p.paintMatch(ctx, match)
	if err == nil {
		p.OnPaint()
	}
	return id, err
}

func (p Painter) paintMatch(ctx context.Context, match *session.Match) (string, error) {
	message := present.Match(p.Reader, match)
	if !match.InTournament() {
		return p.edit(ctx, match.Channel, match.Screen, message)
	}
	if match.Screen.Message == "" {
		message.Ping = present.Called(match)
	}
	return p.editOrPost(ctx, match.ID, match.Channel, match.Screen, message)
}

// edit prefers the newest interaction token, whose rate limit is its own and
// which needs no permission. The channel's route is shared by all its games.
func (p Painter) edit(ctx context.Context, channel ids.Channel, screen store.Screen, message rest.Message) (string, error) {
	ctx = rest.Impatient(ctx)
	if HasLiveToken(screen) {
		id, err := p.REST.EditOriginal(ctx, screen.Token, message)
		if rest.KindOf(err) != rest.TokenExpired {
			return id, paintFailure(err)
		}
	}
	if screen.Message == "" || !screen.Access.Edit {
		return "", session.ErrUnreachable
	}
	return screen.Message, paintFailure(p.REST.EditMessage(ctx, string(channel), screen.Message, message))
}

// editOrPost posts a message that does not exist yet. If the bot died just after
// posting it, the nonce brings back that one, which may need bringing up to date.
func (p Painter) editOrPost(ctx context.Context, id ids.Match, channel ids.Channel, screen store.Screen, message rest.Message) (string, error) {
	if edited, err := p.edit(ctx, channel, screen, message); screen.Message != "" || !errors.Is(err, session.ErrUnreachable) {
		return edited, err
	}
	posted, err := p.REST.Post(rest.Impatient(ctx), string(channel), nonce(id, strconv.Itoa(screen.Reposts)), message)
	if err != nil || posted.Content == message.Content {
		return posted.ID, paintFailure(err)
	}
	return p.edit(ctx, channel, store.Screen{Message: posted.ID, Access: screen.Access}, message)
}

// nonce fits in the 25 characters that Discord allows.
func nonce(id ids.Match, which string) string {
	sum := sha256.Sum256([]byte(string(id) + " " + which))
	return hex.EncodeToString(sum[:12])
}

// HasLiveToken is true if an interaction's token can still edit a message.
func HasLiveToken(screen store.Screen) bool {
	return screen.Token != "" && time.Now().Before(screen.TokenExpiry)
}

func paintFailure(err error) error {
	var meaning error
	switch rest.KindOf(err) {
	case rest.Gone:
		meaning = session.ErrMessageGone
	case rest.Forbidden, rest.Invalid:
		meaning = session.ErrUnreachable
	case rest.ThreadClosed:
		meaning = session.ErrThreadClosed
	case rest.RateLimited:
		meaning = session.WaitError{After: rest.RetryAfter(err)}
	default:
		return err
	}
	return fmt.Errorf("%w: %w", meaning, err)
}
