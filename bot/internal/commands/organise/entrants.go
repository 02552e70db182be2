package organise

import (
	"context"

	"github.com/clubcade/clubcade/bot/internal/commands/board"
	"github.com/clubcade/clubcade/bot/internal/interact"
	"github.com/clubcade/clubcade/internal/ids"
	"github.com/clubcade/clubcade/internal/locale"
	"github.com/clubcade/clubcade/internal/tournament"
	"github.com/clubcade/clubcade/phrase"
)

var (
	confirmLeave = interact.ButtonFor[ids.Match]("confirm-leave")

	youHaveLeft = locale.Say("entrant.left")
)

func (o Organiser) join(ctx context.Context, req *interact.Request, id ids.Match) (interact.Reply, error) {
	event, err := o.Sessions.Enter(ctx, id, board.Click(req), (*tournament.Tournament).Join)
	if err == nil && event.Draw.Phase != tournament.Lobby {
		return req.Whisper(locale.Say("entrant.joined-late")), nil
	}
	return req.Whisper(locale.Say("entrant.joined")), err
}

// offerToLeave asks first only if the member has anything to lose.
func (o Organiser) offerToLeave(ctx context.Context, req *interact.Request, id ids.Match) (interact.Reply, error) {
	event, err := o.Sessions.Event(ctx, id)
	if err != nil {
		return interact.Reply{}, err
	}
	if caller := string(req.Caller()); event.Live && event.Draw.Seed(caller) > 0 && !event.Draw.Player(caller).Out {
		return req.Ask(leaveQuestion(event.Draw), confirmLeave.ID(id), locale.Say("button.confirm-leave")), nil
	}
	_, err = o.Sessions.Leave(ctx, id, req.Caller())
	return req.Whisper(youHaveLeft), err
}

func leaveQuestion(t *tournament.Tournament) phrase.Phrase {
	wayBack := locale.Say("entrant.no-way-back")
	if t.Format == tournament.Swiss && t.Round < t.Rounds {
		wayBack = locale.Say("entrant.way-back")
	}
	return locale.Say("entrant.leave-question", phrase.With("wayBack", wayBack))
}

func (o Organiser) leave(ctx context.Context, req *interact.Request, id ids.Match) (interact.Reply, error) {
	_, err := o.Sessions.Leave(ctx, id, req.Caller())
	return req.Settle(youHaveLeft), err
}
