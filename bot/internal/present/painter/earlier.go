package painter

import (
	"context"
	"strings"
	"time"

	"github.com/clubcade/clubcade/bot/internal/discord/rest"
	"github.com/clubcade/clubcade/internal/ids"
)

const (
	// nonceLasts is well inside the "few minutes" for which Discord remembers a nonce.
	nonceLasts = time.Minute
	// clockSkew allows for Discord's clock being behind ours.
	clockSkew = time.Minute
)

// postedEarlier looks for a post that has been owed since some time, by how it begins.
// It returns no id where there is no such post, or no way to tell.
func (p Painter) postedEarlier(ctx context.Context, channel ids.Channel, owedSince time.Time, beginning string) (ids.Message, error) {
	posts, err := p.postsPastTheirNonce(ctx, channel, owedSince)
	id := findPost(posts, beginning)
	if kind := rest.KindOf(err); id == "" && (kind == rest.Transient || kind == rest.RateLimited) {
		return "", paintFailure(err)
	}
	return id, nil
}

// postsPastTheirNonce lists the bot's posts since some time, unless a nonce still covers them. If the bot
// died before it could note a post, and stayed down until Discord forgot the nonce, the channel is the only record.
func (p Painter) postsPastTheirNonce(ctx context.Context, channel ids.Channel, since time.Time) ([]rest.Posted, error) {
	if time.Since(since) <= nonceLasts {
		return nil, nil
	}
	return p.REST.BotPostsSince(ctx, string(channel), since.Add(-clockSkew))
}

func findPost(posts []rest.Posted, beginning string) ids.Message {
	for _, post := range posts {
		if strings.HasPrefix(post.Content, beginning) {
			return ids.Message(post.ID)
		}
	}
	return ""
}

// firstLines is the part of a post that stays the same from one try to the next.
func firstLines(message rest.Message, count int) string {
	lines := strings.SplitAfter(message.Content, "\n")
	return strings.Join(lines[:min(count, len(lines))], "")
}
