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
	"github.com/clubcade/clubcade/internal/match"
)

func (p Play) buttons() []interact.Route {
	return []interact.Route{
		present.Accept.On(p.join),
		present.Decline.On(p.does(match.Leave)),
		present.Start.On(p.does(match.Start)),
		present.AddComputer.On(p.does(match.AddComputer)),
		present.Pause.On(p.does(match.Pause)),
		present.Key.On(p.showKey),
		present.Quit.On(p.does(match.Resign)),
		present.Steer.On(p.steer),
		present.Play.On(p.play).Timed(p.missed),
		present.Spell.On(p.spell).Timed(p.missed),
		present.Pick.On(p.pick).Timed(p.missed),
		present.Hand.On(p.showHand),
		present.PlayHand.On(p.playFromHand).Timed(p.missed),
		present.Rematch.On(p.rematch).Posting(),
	}
}

// does is the handler of a button that carries out an action, and shows the match in its place.
func (p Play) does(action match.Action) func(context.Context, *interact.Request, ids.Match) (interact.Reply, error) {
	return func(ctx context.Context, req *interact.Request, id ids.Match) (interact.Reply, error) {
		m, err := p.Matches.Do(ctx, id, board.Click(req), action)
		return p.show(ctx, req, id, m, err), nil
	}
}

func (p Play) join(ctx context.Context, req *interact.Request, id ids.Match) (interact.Reply, error) {
	m, err := p.Matches.Join(ctx, id, board.Click(req))
	return p.show(ctx, req, id, m, err), nil
}

// show answers a press with the match, unless that is left to an edit which a crowd's presses share.
func (p Play) show(ctx context.Context, req *interact.Request, id ids.Match, m *match.Match, err error) interact.Reply {
	if err == nil && m.SharesEdit() {
		return board.Acknowledge(p.Matches.Messages, id)
	}
	return p.Board.Redraw(ctx, req, id, err)
}

func (p Play) play(ctx context.Context, req *interact.Request, id ids.Match) (interact.Reply, error) {
	move := games.Move(req.Argument())
	m, err := p.Matches.Do(ctx, id, board.Click(req), match.Play(move))
	reply := p.show(ctx, req, id, m, err)
	if err != nil || m.Definition.Echo == nil || !m.WaitsForOthers(req.Caller()) {
		return reply, nil
	}
	if m.SharesEdit() {
		return req.Whisper(m.Definition.Echo(move)), nil // One request, and not two.
	}
	reply.More = req.Aside(m.Definition.Echo(move))
	return reply, nil
}

func (p Play) spell(ctx context.Context, req *interact.Request, id ids.Match) (interact.Reply, error) {
	parts := strings.FieldsFunc(req.Argument(), func(r rune) bool { return r == ',' })
	return p.does(match.Spell(parts))(ctx, req, id)
}

func (p Play) steer(ctx context.Context, req *interact.Request, id ids.Match) (interact.Reply, error) {
	if err := p.Matches.Steer(ctx, id, board.Click(req), games.Move(req.Argument())); err != nil {
		return p.Board.Redraw(ctx, req, id, err), nil
	}
	return board.Acknowledge(p.Matches.Messages, id), nil
}

func (p Play) pick(ctx context.Context, req *interact.Request, id ids.Match) (interact.Reply, error) {
	part, err := strconv.Atoi(req.Argument())
	if err != nil {
		return interact.Reply{}, match.ErrOver
	}
	return p.does(match.Pick(part, strings.Join(req.Data.Values, ",")))(ctx, req, id)
}

func (p Play) rematch(ctx context.Context, req *interact.Request, id ids.Match) (interact.Reply, error) {
	settings, err := p.Settings.ForNewGame(ctx, req)
	if err != nil {
		return interact.Reply{}, err
	}
	m, err := p.Matches.Rematch(ctx, id, board.Click(req), settings.SharedLanguage(req.Reader.Language()))
	return p.Board.Post(req, m, err), nil
}
