package rest

import (
	"context"
	"net/http"
	"time"

	"github.com/bwmarrin/discordgo"
)

const (
	attemptTimeout = 15 * time.Second
	userAgent      = "DiscordBot (https://github.com/clubcade/clubcade, discordgo " + discordgo.VERSION + ")"
	logNothing     = discordgo.LogError - 1 // discordgo's log lines hold URLs, and URLs hold tokens
)

// An answer is what one attempt brought back. Its status is 0 if nothing came.
type answer struct {
	status int
	header http.Header
	body   []byte
	err    error // discordgo's own, which may hold a token
}

// attempt sends a request once, through a Session made for it alone. A lasting
// Session makes the edits of all games queue behind one lock, and keeps a
// bucket for every interaction for ever. Its retries stay off: they are
// unbounded, and sleep without heeding the context.
func (c *Client) attempt(ctx context.Context, r request) *answer {
	session := discordgo.Session{Client: c.http, UserAgent: userAgent, LogLevel: logNothing}
	if r.asBot() {
		session.Token = "Bot " + c.token
	}
	ctx, cancel := context.WithTimeout(ctx, attemptTimeout+uploadTime(len(r.body.data)))
	defer cancel()

	a := new(answer)
	bucket := discordgo.NewRatelimiter().LockBucket("")
	a.body, a.err = session.RequestWithLockedBucket(r.method, r.url, r.body.contentType, r.body.data,
		bucket, 0, discordgo.WithContext(noting(ctx, a)))
	return a
}
