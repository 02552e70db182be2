package play

import (
	"context"
	"strconv"
	"strings"

	"github.com/clubcade/clubcade/bot/internal/commands/board"
	"github.com/clubcade/clubcade/bot/internal/interact"
	"github.com/clubcade/clubcade/bot/internal/present"
	"github.com/clubcade/clubcade/games"
	"github.com/clubcade/clubcade/internal/ids"
	"github.com/clubcade/clubcade/internal/session"
)

func (p Play) buttons() []interact.Route {
	return []interact.Route{
		present.Accept.On(p.press(p.Sessions.Accept)),
		present.Decline.On(p.press(p.Sessions.Decline)),
		present.Pause.On(p.press(p.Sessions.Pause)),
		present.Quit.On(p.press(p.Sessions.Resign)),
		present.Steer.On(p.pressMove(p.Sessions.Steer)),
		present.Play.On(p.pressMove(p.Sessions.Play)).Timed(p.missed),
		present.Pick.On(p.pick).Timed(p.missed),
		present.Rematch.On(p.rematch).Posting(),
	}
}

type pressHandler = func(context.Context, *interact.Request, ids.Match) (interact.Reply, error)

func (p Play) press(act func(context.Context, ids.Match, session.Click) (*session.Change, error)) pressHandler {
	return func(ctx context.Context, req *interact.Request, id ids.Match) (interact.Reply, error) {
		change, err := act(ctx, id, board.Click(req))
		return p.Board.Redraw(ctx, req, id, change, err), nil
	}
}

func (p Play) pressMove(act func(context.Context, ids.Match, session.Click, games.Move) (*session.Change, error)) pressHandler {
	return func(ctx context.Context, req *interact.Request, id ids.Match) (interact.Reply, error) {
		change, err := act(ctx, id, board.Click(req), games.Move(req.Argument()))
		return p.Board.Redraw(ctx, req, id, change, err), nil
	}
}

func (p Play) pick(ctx context.Context, req *interact.Request, id ids.Match) (interact.Reply, error) {
	part, err := strconv.Atoi(req.Argument())
	if err != nil {
		return interact.Reply{}, session.ErrOver
	}
	change, err := p.Sessions.Pick(ctx, id, board.Click(req), part, strings.Join(req.Data.Values, ","))
	return p.Board.Redraw(ctx, req, id, change, err), nil
}

func (p Play) rematch(ctx context.Context, req *interact.Request, id ids.Match) (interact.Reply, error) {
	if _, err := p.Settings.ForNewGame(ctx, req); err != nil {
		return interact.Reply{}, err
	}
	change, err := p.Sessions.Rematch(ctx, id, board.Click(req), board.Token(req))
	return p.Board.Post(req, change, err), nil
}
