package bot

import (
	"bytes"
	"context"

	"github.com/bwmarrin/discordgo"

	"github.com/clubcade/clubcade/bot/internal/rest"
	"github.com/clubcade/clubcade/games"
	"github.com/clubcade/clubcade/internal/ids"
	"github.com/clubcade/clubcade/internal/picture/film"
	"github.com/clubcade/clubcade/internal/session"
)

func (b *bot) replayCommand() command {
	return command{
		name: "replay",
		help: "Watch a finished game as a GIF",
		options: []*discordgo.ApplicationCommandOption{
			optional(discordgo.ApplicationCommandOptionString, "game", "The id on its final board (default: your last game)"),
		},
		run: b.studio.queue(b.replay),
	}
}

func (b *bot) replay(ctx context.Context, req *request) (reply, error) {
	match, err := b.gameToReplay(ctx, req)
	if err != nil {
		return reply{}, err
	}
	spoiler, err := b.isTodaysDaily(ctx, req, match)
	if err != nil {
		return reply{}, err
	}
	var gif bytes.Buffer
	if err := film.Record(&gif, match.Kind, match.State.Series(), match.Rules.Seed, match.Turns); err != nil {
		return reply{}, err
	}
	title, players := "Replay: "+match.View().Title.String(), mention(match.Member(games.First))
	if !match.Solo() {
		players = "Player 1 is " + players + ", and Player 2 is " + mention(match.Member(games.Second))
	}
	response := say("**" + plain(title) + "** · " + players)
	response.message.Private = spoiler
	response.message.Files = []rest.File{{Name: "replay.gif", ContentType: "image/gif", Description: title, Data: gif.Bytes()}}
	response.withoutFiles = new(whisper(needsFiles).message)
	return response, nil
}

func (b *bot) gameToReplay(ctx context.Context, req *request) (*session.Match, error) {
	if id := gameID(req); id != "" {
		return b.sessions.Finished(ctx, req.click(), ids.Match(id))
	}
	return b.sessions.LastFinished(ctx, req.click(), "")
}

// isTodaysDaily reports whether a run shows the challenge that others have yet
// to play, and refuses it to a caller who is one of them.
func (b *bot) isTodaysDaily(ctx context.Context, req *request, match *session.Match) (bool, error) {
	if match.Rules.Daily == "" {
		return false, nil
	}
	today, err := b.club.Today(ctx, match.Guild, match.Rules.Kind)
	if err != nil || match.Rules.Daily < today.Day {
		return false, err
	}
	try, err := b.club.TryAt(ctx, match.Guild, match.Rules.Kind, today.Day, req.caller())
	if err == nil && !try.Finished {
		err = errDailySpoiler
	}
	return true, err
}
