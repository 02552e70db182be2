package bot

import (
	"context"
	"fmt"
	"time"

	"github.com/clubcade/clubcade/bot/internal/rest"
	"github.com/clubcade/clubcade/internal/session"
	"github.com/clubcade/clubcade/internal/store"
)

// painter edits a match's message for the ticker.
type painter struct{ discord *rest.Client }

// Paint prefers the newest interaction token, whose rate limit is its own and
// which needs no permission. The channel's route is shared by all its games.
func (p painter) Paint(ctx context.Context, match *session.Match) (string, error) {
	ctx = rest.Impatient(ctx)
	screen, message := match.Screen, matchMessage(match)
	if hasLiveToken(screen) {
		id, err := p.discord.EditOriginal(ctx, screen.Token, message)
		if rest.KindOf(err) != rest.TokenExpired {
			return id, paintFailure(err)
		}
	}
	if screen.Message == "" || !screen.Access.Edit {
		return "", session.ErrUnreachable
	}
	return screen.Message, paintFailure(p.discord.EditMessage(ctx, string(match.Channel), screen.Message, message))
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
