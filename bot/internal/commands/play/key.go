package play

import (
	"context"

	"github.com/clubcade/clubcade/bot/internal/commands/board"
	"github.com/clubcade/clubcade/bot/internal/interact"
	"github.com/clubcade/clubcade/bot/internal/present"
	"github.com/clubcade/clubcade/bot/internal/words"
	"github.com/clubcade/clubcade/internal/ids"
	"github.com/clubcade/clubcade/internal/locale"
	"github.com/clubcade/clubcade/internal/match"
)

// showKey tells anyone, in private, what a run's symbols mean. If the run is
// theirs alone and is moving, it pauses, so that looking costs no life.
func (p Play) showKey(ctx context.Context, req *interact.Request, id ids.Match) (interact.Reply, error) {
	m, err := p.Matches.Repository.Load(ctx, id)
	if err != nil {
		return interact.Reply{}, err
	}
	if m.Unplayable != nil {
		return interact.Reply{}, match.ErrUnplayable
	}
	key := present.RunKey(m)
	if m.Rules.Mode != match.Live || m.Phase != match.Playing || m.Members()[0] != req.Caller() {
		return req.Whisper(key), nil
	}
	if _, err := p.Matches.Do(ctx, id, board.Click(req), match.Pause); err != nil {
		return p.Board.Redraw(ctx, req, id, err), nil
	}
	reply := p.Board.Redraw(ctx, req, id, nil)
	reply.More = req.Aside(words.Lines(key, words.Small(locale.Say("key.paused"))))
	return reply, nil
}
