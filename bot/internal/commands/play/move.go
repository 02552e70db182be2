package play

import (
	"context"

	"github.com/clubcade/clubcade/bot/internal/commands/board"
	"github.com/clubcade/clubcade/bot/internal/discord"
	"github.com/clubcade/clubcade/bot/internal/interact"
	"github.com/clubcade/clubcade/internal/locale"
	"github.com/clubcade/clubcade/internal/match"
	"github.com/clubcade/clubcade/phrase"
)

func (p Play) moveCommand() interact.Command {
	return interact.Command{
		Name: "move",
		Help: locale.Say("command.move"),
		Options: []discord.Option{
			interact.Required(discord.IntegerOption, "x", locale.Say("command.move.x")),
			interact.Optional(discord.IntegerOption, "y", locale.Say("command.move.y")),
		},
		Private: true,
		Run:     p.move,
		Missed:  p.missed,
	}
}

func (p Play) move(ctx context.Context, req *interact.Request) (interact.Reply, error) {
	id, err := p.Matches.Live(ctx, board.Click(req))
	if err != nil {
		return interact.Reply{}, err
	}
	x, y := req.Text("x"), req.Text("y")
	numbers, done := x, locale.Say("move.played-x", phrase.Text("x", x))
	if y != "" {
		numbers, done = x+","+y, locale.Say("move.played", phrase.Text("x", x), phrase.Text("y", y))
	}
	m, err := p.Matches.Do(ctx, id, board.Click(req), match.PlayTyped(numbers))
	if err != nil {
		return board.Refuse(req, err), nil
	}
	return p.Board.Confirm(req, m, done), nil
}

// missed sees that a move that came too late does not cost its member their turn.
func (p Play) missed(ctx context.Context, req *interact.Request) error {
	return p.Matches.Missed(ctx, board.Click(req))
}

func (p Play) resignCommand() interact.Command {
	return interact.Command{Name: "resign", Help: locale.Say("command.resign"), Private: true, Run: p.resign}
}

func (p Play) resign(ctx context.Context, req *interact.Request) (interact.Reply, error) {
	id, err := p.Matches.Live(ctx, board.Click(req))
	if err != nil {
		return interact.Reply{}, err
	}
	m, err := p.Matches.Do(ctx, id, board.Click(req), match.Resign)
	switch {
	case err != nil:
		return board.Refuse(req, err), nil
	case m.Began():
		return p.Board.Confirm(req, m, locale.Say("move.resigned")), nil
	case m.Rules.ForGroup():
		return p.Board.Confirm(req, m, locale.Say("move.left")), nil
	default:
		return p.Board.Confirm(req, m, locale.Say("move.withdrew")), nil
	}
}
