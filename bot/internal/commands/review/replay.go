package review

import (
	"bytes"
	"context"

	"github.com/clubcade/clubcade/bot/internal/commands/board"
	"github.com/clubcade/clubcade/bot/internal/commands/setup"
	"github.com/clubcade/clubcade/bot/internal/discord/rest"
	"github.com/clubcade/clubcade/bot/internal/interact"
	"github.com/clubcade/clubcade/bot/internal/present"
	"github.com/clubcade/clubcade/bot/internal/words"
	"github.com/clubcade/clubcade/internal/ids"
	"github.com/clubcade/clubcade/internal/locale"
	"github.com/clubcade/clubcade/internal/picture/film"
	"github.com/clubcade/clubcade/internal/session"
	"github.com/clubcade/clubcade/phrase"
)

func (r Review) replay(ctx context.Context, req *interact.Request) (interact.Reply, error) {
	match, err := r.gameToReplay(ctx, req)
	if err != nil {
		return interact.Reply{}, err
	}
	spoiler, err := r.isTodaysDaily(ctx, req, match)
	if err != nil {
		return interact.Reply{}, err
	}
	var gif bytes.Buffer
	if err := film.Record(&gif, match.Kind, match.State.Series(), match.Rules.Seed, match.Turns); err != nil {
		return interact.Reply{}, err
	}
	title := locale.Say("replay.title", phrase.With("game", match.View().Title))
	reply := req.Say(words.Facts(words.Bold(title), players(match.Members())))
	reply.Message.Private = spoiler
	reply.Message.Files = []rest.File{{Name: "replay.gif", ContentType: "image/gif", Description: req.Reader.Plain(title), Data: gif.Bytes()}}
	reply.WithoutFiles = new(req.Private(present.NeedsFiles))
	return reply, nil
}

// players says who is who, since the film has no names.
func players(members []ids.Member) phrase.Phrase {
	last := len(members) - 1
	if last == 0 {
		return words.Mention(members[0])
	}
	numbered := make([]phrase.Phrase, len(members))
	for seat, member := range members {
		numbered[seat] = locale.Say("replay.player", phrase.Number("number", seat+1), words.Member("player", member))
	}
	return locale.Say("replay.players", phrase.With("others", phrase.Join(", ", numbered[:last]...)), phrase.With("last", numbered[last]))
}

func (r Review) gameToReplay(ctx context.Context, req *interact.Request) (*session.Match, error) {
	if id := setup.TypedGameID(req); id != "" {
		return r.Sessions.Finished(ctx, board.Click(req), ids.Match(id))
	}
	return r.Sessions.LastFinished(ctx, board.Click(req), "")
}

// isTodaysDaily reports whether a run shows the challenge that others have yet
// to play, and refuses it to a caller who is one of them.
func (r Review) isTodaysDaily(ctx context.Context, req *interact.Request, match *session.Match) (bool, error) {
	if match.Rules.Daily == "" {
		return false, nil
	}
	today, err := r.Club.Today(ctx, match.Guild, match.Rules.Kind)
	if err != nil || match.Rules.Daily < today.Day {
		return false, err
	}
	try, err := r.Club.TryAt(ctx, match.Guild, match.Rules.Kind, today.Day, req.Caller())
	if err == nil && !try.Finished {
		err = locale.Refuse("replay.spoiler")
	}
	return true, err
}
