package play

import (
	"context"
	"slices"

	"github.com/clubcade/clubcade/bot/internal/commands/board"
	"github.com/clubcade/clubcade/bot/internal/discord/rest"
	"github.com/clubcade/clubcade/bot/internal/interact"
	"github.com/clubcade/clubcade/bot/internal/present"
	"github.com/clubcade/clubcade/games"
	"github.com/clubcade/clubcade/internal/ids"
	"github.com/clubcade/clubcade/internal/match"
)

// A seat's own view is in a private message, which changes only when its member
// presses something on it. Its tokens must never be taken for the board's.

// showHand answers the button on the board, and the one on the hand that refreshes it.
func (p Play) showHand(ctx context.Context, req *interact.Request, id ids.Match) (interact.Reply, error) {
	m, err := p.Matches.Repository.Load(ctx, id)
	if err != nil {
		return interact.Reply{}, err
	}
	hand, err := present.PrivateHand(req.Reader, m, req.Caller())
	if err != nil {
		return interact.Reply{}, err
	}
	if req.Argument() == present.Again {
		return interact.Reply{Form: interact.InPlace, Message: hand}, nil
	}
	if reply, behind := p.Board.CatchUp(ctx, req, id); behind {
		reply.More = slices.Values([]rest.Message{hand})
		return reply, nil
	}
	return interact.Reply{Message: hand}, nil
}

func (p Play) playFromHand(ctx context.Context, req *interact.Request, id ids.Match) (interact.Reply, error) {
	m, err := p.Matches.Do(ctx, id, board.Click(req).Elsewhere(), match.Play(games.Move(req.Argument())))
	if err != nil {
		return interact.Reply{}, err
	}
	hand, err := present.PrivateHand(req.Reader, m, req.Caller())
	return interact.Reply{Form: interact.InPlace, Message: hand}, err
}
