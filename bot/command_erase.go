package bot

import (
	"context"
	"slices"

	"github.com/clubcade/clubcade/bot/internal/rest"
	"github.com/clubcade/clubcade/internal/ids"
)

const eraseClub action = "erase-club"

const eraseQuestion = "Erase all that I hold about this server? Its games and tournaments in progress end, and every result, rating, " +
	"score, season and setting goes, with the log. This cannot be undone, so run `/club export` first if you want the results. " +
	"Dismiss this message to keep everything."

func eraseCommand() command {
	return command{
		name:    "erase",
		help:    "Erase this server from my records",
		private: true,
		run: func(_ context.Context, req *request) (reply, error) {
			return ask(eraseQuestion, control{match: ids.Match(req.Guild), action: eraseClub}, "Erase everything"), nil
		},
	}
}

func (b *bot) pressErase(ctx context.Context, req *request) (reply, error) {
	if err := b.sessions.Erase(ctx, req.Guild); err != nil {
		return reply{}, err
	}
	response := settle(req, "This server's records are erased. If anyone plays here again, the club starts afresh.")
	// The log is gone too, so this is how the club learns who did it.
	response.more = slices.Values([]rest.Message{
		{Content: mention(req.caller()) + " has erased this server's games, ratings and settings from my records."},
	})
	return response, nil
}
