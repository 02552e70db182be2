package admin

import (
	"context"
	"slices"

	"github.com/clubcade/clubcade/bot/internal/discord/rest"
	"github.com/clubcade/clubcade/bot/internal/interact"
	"github.com/clubcade/clubcade/bot/internal/words"
	"github.com/clubcade/clubcade/internal/ids"
	"github.com/clubcade/clubcade/internal/locale"
)

var eraseClub = interact.ButtonFor[ids.Guild]("erase-club")

func offerToErase(_ context.Context, req *interact.Request) (interact.Reply, error) {
	return req.Ask(locale.Say("erase.question"), eraseClub.ID(req.Guild), locale.Say("button.erase")), nil
}

func (a Admin) erase(ctx context.Context, req *interact.Request, _ ids.Guild) (interact.Reply, error) {
	done, err := a.Eraser.Guild(ctx, req.Guild)
	if err != nil {
		return interact.Reply{}, err
	}
	reply := req.Settle(locale.Say("erase.done"))
	if !done {
		reply = req.Settle(locale.Say("erase.underway"))
	}
	// The log is gone too, so this is how the club learns who did it.
	reply.More = slices.Values([]rest.Message{req.Reader.Message(locale.Say("erase.announcement", words.Member("member", req.Caller())))})
	return reply, nil
}
