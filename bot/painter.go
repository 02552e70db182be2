package bot

import (
	"context"
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"fmt"
	"strconv"
	"time"

	"github.com/clubcade/clubcade/bot/internal/metrics"
	"github.com/clubcade/clubcade/bot/internal/rest"
	"github.com/clubcade/clubcade/internal/ids"
	"github.com/clubcade/clubcade/internal/session"
	"github.com/clubcade/clubcade/internal/store"
)

// painter edits messages, and posts a tournament's, for the ticker.
type painter struct {
	discord *rest.Client
	metrics *metrics.Metrics
}

func (p painter) Paint(ctx context.Context, match *session.Match) (string, error) {
	id, err := p.paintMatch(ctx, match)
	if err == nil {
		p.metrics.Painted()
	}
	return id, err
}

func (p painter) paintMatch(ctx context.Context, match *session.Match) (string, error) {
	message := matchMessage(match)
	if !match.InTournament() {
		return p.edit(ctx, match.Channel, match.Screen, message)
	}
	if match.Screen.Message == "" {
		message.Ping = called(match)
	}
	return p.editOrPost(ctx, match.ID, match.Channel, match.Screen, message)
}

// edit prefers the newest interaction token, whose rate limit is its own and
// which needs no permission. The channel's route is shared by all its games.
func (p painter) edit(ctx context.Context, channel ids.Channel, screen store.Screen, message rest.Message) (string, error) {
	ctx = rest.Impatient(ctx)
	if hasLiveToken(screen) {
		id, err := p.discord.EditOriginal(ctx, screen.Token, message)
		if rest.KindOf(err) != rest.TokenExpired {
			return id, paintFailure(err)
		}
	}
	if screen.Message == "" || !screen.Access.Edit {
		return "", session.ErrUnreachable
	}
	return screen.Message, paintFailure(p.discord.EditMessage(ctx, string(channel), screen.Message, message))
}

// editOrPost posts a message that does not exist yet. If the bot died just after
// posting it, the nonce brings back that one, which may need bringing up to date.
func (p painter) editOrPost(ctx context.Context, id ids.Match, channel ids.Channel, screen store.Screen, message rest.Message) (string, error) {
	if edited, err := p.edit(ctx, channel, screen, message); screen.Message != "" || !errors.Is(err, session.ErrUnreachable) {
		return edited, err
	}
	posted, err := p.discord.Post(rest.Impatient(ctx), string(channel), nonce(id, strconv.Itoa(screen.Reposts)), message)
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

func hasLiveToken(screen store.Screen) bool {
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
