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
	confirmLeave = interact.ButtonFor[ids.Tournament]("confirm-leave")

	youHaveLeft = locale.Say("entrant.left")
)

func (o Organiser) join(ctx context.Context, req *interact.Request, id ids.Tournament) (interact.Reply, error) {
	t, err := o.Tournaments.Join(ctx, id, board.Click(req))
	if err == nil && t.IsLeague() {
		return welcomeToLeague(req, t), nil
	}
	if err == nil && t.IsNight() && t.Phase == tournament.Lobby {
		return req.Whisper(locale.Say("night.joined")), nil
	}
	if err == nil && t.Phase != tournament.Lobby {
		return req.Whisper(locale.Say("entrant.joined-late")), nil
	}
	return req.Whisper(locale.Say("entrant.joined")), err
}

// offerToLeave asks first only if the member has anything to lose.
func (o Organiser) offerToLeave(ctx context.Context, req *interact.Request, id ids.Tournament) (interact.Reply, error) {
	t, err := o.Tournaments.Get(ctx, id)
	if err != nil {
		return interact.Reply{}, err
	}
	if caller := string(req.Caller()); !t.Over() && t.Seed(caller) > 0 && !t.Player(caller).Out {
		return req.Ask(leaveQuestion(t), confirmLeave.ID(id), locale.Say("button.confirm-leave")), nil
	}
	err = o.Tournaments.Leave(ctx, id, req.Caller())
	return req.Whisper(youHaveLeft), err
}

func leaveQuestion(t *tournament.Record) phrase.Phrase {
	if t.IsLeague() {
		return locale.Say("league.leave-question")
	}
	wayBack := locale.Say("entrant.no-way-back")
	if t.TakesLateEntries() && t.Round < t.Rounds {
		wayBack = locale.Say("entrant.way-back")
	}
	if t.IsNight() {
		return locale.Say("night.leave-question", phrase.With("wayBack", wayBack))
	}
	return locale.Say("entrant.leave-question", phrase.With("wayBack", wayBack))
}

func (o Organiser) leave(ctx context.Context, req *interact.Request, id ids.Tournament) (interact.Reply, error) {
	err := o.Tournaments.Leave(ctx, id, req.Caller())
	return req.Settle(youHaveLeft), err
}
