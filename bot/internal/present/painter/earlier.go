package painter

import (
	"context"
	"strings"
	"time"

	"github.com/clubcade/clubcade/bot/internal/discord/rest"
	"github.com/clubcade/clubcade/internal/ids"
)

// postedEarlier looks for a post that has been owed since some time, by how it begins. If the bot died before
// it could note the post, and stayed down until Discord forgot the nonce, the channel is the only record.
// It returns no id where there is no such post, or no way to tell.
func (p Painter) postedEarlier(ctx context.Context, channel ids.Channel, owedSince time.Time, beginning string) (ids.Message, error) {
	if time.Since(owedSince) <= nonceLasts {
		return "", nil
	}
	posts, err := p.REST.BotPostsSince(ctx, string(channel), owedSince.Add(-clockSkew))
	for _, post := range posts {
		if strings.HasPrefix(post.Content, beginning) {
			return ids.Message(post.ID), nil
		}
	}
	if kind := rest.KindOf(err); kind == rest.Transient || kind == rest.RateLimited {
		return "", paintFailure(err)
	}
	return "", nil
}

// firstLines is the part of a post that stays the same from one try to the next.
func firstLines(message rest.Message, count int) string {
	lines := strings.SplitAfter(message.Content, "\n")
	return strings.Join(lines[:min(count, len(lines))], "")
}
