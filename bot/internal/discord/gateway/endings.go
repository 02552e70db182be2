package gateway

import (
	"errors"
	"fmt"
	"log/slog"
	"time"

	"github.com/gorilla/websocket"

	"github.com/clubcade/clubcade/bot/internal/discord/rest"
)

// ErrBadToken means that Discord does not know the bot's token.
var ErrBadToken = errors.New("the bot token was refused by Discord: " +
	"reset it on the Bot page of the Developer Portal and put the new one in DISCORD_TOKEN")

// Endings that a new connection cures.
var (
	errReconnect      = errors.New("asked to reconnect")
	errInvalidSession = errors.New("the session is no longer valid")
	errNoAck          = errors.New("a heartbeat went unanswered")
)

// Discord's close codes. Any other leaves the session fit to resume.
const (
	closeToResume         = 4000 // ours: 1000 and 1001 would end the session
	closeNotAuthenticated = 4003
	closeInvalidSequence  = 4007
	closeSessionTimedOut  = 4009
)

var fatalCloses = map[int]error{
	4004: ErrBadToken,
	4010: errors.New("the gateway refused the bot's shard (close code 4010): " +
		"DISCORD_SHARDS must be a multiple of the number that Discord has assigned; unset, it is the count that Discord recommends"),
	4011: errors.New("the bot is in too many servers for its shards (close code 4011): " +
		"raise DISCORD_SHARDS or, if it is unset, start the bot again to get the count that Discord now recommends"),
	4012: errors.New("the gateway no longer speaks version 10: update clubcade (close code 4012)"),
	4013: errors.New("the gateway called the bot's intents invalid: update clubcade (close code 4013)"),
	4014: errors.New("the gateway refused the bot's intents, though it asks for none (close code 4014)"),
}

// fatalCause is nil if it is worth connecting again.
func fatalCause(err error) error {
	if rest.KindOf(err) == rest.BadToken {
		return ErrBadToken
	}
	if closed, ok := errors.AsType[*websocket.CloseError](err); ok {
		return fatalCloses[closed.Code]
	}
	return nil
}

func endsSession(err error) bool {
	return errors.Is(err, errInvalidSession) ||
		websocket.IsCloseError(err, closeNotAuthenticated, closeInvalidSequence, closeSessionTimedOut)
}

// demandedWait is the pause that Discord expects after an invalid session.
func demandedWait(err error) time.Duration {
	if errors.Is(err, errInvalidSession) {
		return between(time.Second, 5*time.Second)
	}
	return 0
}

// levelOf keeps Discord's routine requests to reconnect out of the warnings.
func levelOf(err error) slog.Level {
	if errors.Is(err, errReconnect) {
		return slog.LevelInfo
	}
	return slog.LevelWarn
}

// describe leaves out a close frame's text, which could quote what we sent.
func describe(err error) string {
	if closed, ok := errors.AsType[*websocket.CloseError](err); ok {
		return fmt.Sprintf("closed with code %d", closed.Code)
	}
	return err.Error()
}
