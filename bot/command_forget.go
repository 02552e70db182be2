package bot

import (
	"context"

	"github.com/clubcade/clubcade/internal/ids"
	"github.com/clubcade/clubcade/internal/session"
)

const forget action = "forget"

const forgetQuestion = "Erase your id from my records, in every server? Your games in progress are given up, and your ratings " +
	"and scores leave the tables. Your opponents keep their results, against \"a former member\". This cannot be undone.\n" +
	"Today's limits still hold: if you have played the daily or rated games today, " +
	"I keep a count under a keyed hash of your id until the club's day ends."

func (b *bot) forgetButtons() map[action]route {
	return map[action]route{
		forget: {b.studio.queue(b.pressForget), keepMessage},
	}
}

func (b *bot) forgetCommand() command {
	return command{
		name:    "forget-me",
		help:    "Erase yourself from my records",
		private: true,
		run: func(_ context.Context, req *request) (reply, error) {
			return ask(forgetQuestion, control{match: ids.Match(req.caller()), action: forget}, "Forget me"), nil
		},
	}
}

func (b *bot) pressForget(ctx context.Context, req *request) (reply, error) {
	if string(req.control().match) != string(req.caller()) {
		return reply{}, session.ErrNotYours
	}
	if err := b.sessions.Forget(ctx, req.caller()); err != nil {
		return reply{}, err
	}
	return settle(req, "You are forgotten. If you play again, you start afresh."), nil
}
