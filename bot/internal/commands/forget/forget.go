// Package forget has /forget-me, with which a member erases themselves.
package forget

import (
	"context"

	"github.com/clubcade/clubcade/bot/internal/interact"
	"github.com/clubcade/clubcade/internal/erasure"
	"github.com/clubcade/clubcade/internal/ids"
	"github.com/clubcade/clubcade/internal/locale"
	"github.com/clubcade/clubcade/internal/match"
)

var confirm = interact.ButtonFor[ids.Member]("forget")

// Forget is what its command uses.
type Forget struct {
	Eraser *erasure.Eraser
}

// Feature returns the command and its button.
func (f Forget) Feature() interact.Feature {
	return interact.Feature{
		Commands: []interact.Command{{Name: "forget-me", Help: locale.Say("command.forget-me"), Private: true, Run: offer}},
		Buttons:  []interact.Route{confirm.On(f.forget)},
	}
}

func offer(_ context.Context, req *interact.Request) (interact.Reply, error) {
	return req.Ask(locale.Say("forget.question"), confirm.ID(req.Caller()), locale.Say("button.forget")), nil
}

func (f Forget) forget(ctx context.Context, req *interact.Request, asker ids.Member) (interact.Reply, error) {
	if asker != req.Caller() {
		return interact.Reply{}, match.ErrNotYours
	}
	done, err := f.Eraser.Member(ctx, asker)
	if !done {
		return req.Settle(locale.Say("forget.underway")), err
	}
	return req.Settle(locale.Say("forget.done")), err
}
