package organise

import (
	"cmp"
	"context"

	"github.com/clubcade/clubcade/bot/internal/commands/board"
	"github.com/clubcade/clubcade/bot/internal/interact"
	"github.com/clubcade/clubcade/bot/internal/present"
	"github.com/clubcade/clubcade/internal/ids"
)

func (o Organiser) standings(ctx context.Context, req *interact.Request) (interact.Reply, error) {
	which, badWhich := whichOption.Read(req)
	t, err := o.Tournaments.In(ctx, board.Click(req), which)
	if err := cmp.Or(badWhich, err); err != nil {
		return interact.Reply{}, err
	}
	return o.showStandings(ctx, req, t.ID)
}

func (o Organiser) showStandings(ctx context.Context, req *interact.Request, id ids.Tournament) (interact.Reply, error) {
	t, err := o.Tournaments.Get(ctx, id)
	if err != nil {
		return interact.Reply{}, err
	}
	known := o.Names.Of(ctx, t.Guild, t.Entrants()...)
	reply := req.Whisper(present.Standings(req.Reader, o.Games, t, known))
	if t.IsLeague() && !t.Over() {
		reply.Message.Components = present.LeagueButtons(req.Reader, t)
	}
	reply.WithoutFiles = new(reply.Message)
	reply.Message.Files = present.CSV(t, known)
	return reply, nil
}

func (o Organiser) tieBreaks(ctx context.Context, req *interact.Request, id ids.Tournament) (interact.Reply, error) {
	t, err := o.Tournaments.Get(ctx, id)
	if err != nil {
		return interact.Reply{}, err
	}
	return req.Whisper(present.TieBreakTable(req.Reader, t, o.Names.Of(ctx, t.Guild, t.Entrants()...))), nil
}
