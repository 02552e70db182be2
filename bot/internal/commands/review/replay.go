package review

import (
	"bytes"
	"context"
	"slices"

	"github.com/clubcade/clubcade/bot/internal/commands/board"
	"github.com/clubcade/clubcade/bot/internal/commands/setup"
	"github.com/clubcade/clubcade/bot/internal/discord/rest"
	"github.com/clubcade/clubcade/bot/internal/interact"
	"github.com/clubcade/clubcade/bot/internal/present"
	"github.com/clubcade/clubcade/bot/internal/words"
	"github.com/clubcade/clubcade/games"
	"github.com/clubcade/clubcade/internal/ids"
	"github.com/clubcade/clubcade/internal/locale"
	"github.com/clubcade/clubcade/internal/match"
	"github.com/clubcade/clubcade/internal/picture/film"
	"github.com/clubcade/clubcade/internal/picture/typeface"
	"github.com/clubcade/clubcade/phrase"
)

func (r Review) replay(ctx context.Context, req *interact.Request) (interact.Reply, error) {
	m, err := r.gameToReplay(ctx, req)
	if err != nil {
		return interact.Reply{}, err
	}
	return r.film(ctx, req, m)
}

// watch is the button for a replay, which only the member who pressed it sees.
func (r Review) watch(ctx context.Context, req *interact.Request, id ids.Match) (interact.Reply, error) {
	m, err := r.Matches.History.Find(ctx, board.Click(req), id)
	if err != nil {
		return interact.Reply{}, err
	}
	reply, err := r.film(ctx, req, m)
	reply.Message.Private = true
	return reply, err
}

func (r Review) film(ctx context.Context, req *interact.Request, m *match.Match) (interact.Reply, error) {
	spoiler, err := r.isSpoiler(ctx, req, m)
	if err != nil {
		return interact.Reply{}, err
	}
	var gif bytes.Buffer
	labels := r.lettered(ctx, req.Reader, m)
	cast := film.Cast{Names: labels, Scores: m.Scores(), Language: req.Reader.Language()}
	for _, winner := range m.Winners() {
		seat, _ := m.SeatOf(winner)
		cast.Winners = append(cast.Winners, seat)
	}
	if err := cast.Record(&gif, m.Definition, m.State.Series(), m.Rules.Seed, m.Turns); err != nil {
		return interact.Reply{}, err
	}
	title := locale.Say("replay.title", phrase.With("game", m.View().Title))
	reply := req.Say(words.Facts(words.Bold(title), players(m, labels)))
	reply.Message.Private = spoiler
	reply.Message.Files = []rest.File{{Name: "replay.gif", ContentType: "image/gif", Description: req.Reader.Plain(title), Data: gif.Bytes()}}
	reply.WithoutFiles = new(req.Private(present.NeedsFiles))
	return reply, nil
}

// lettered is what the film calls each seat.
func (r Review) lettered(ctx context.Context, reader words.Reader, m *match.Match) []string {
	members := make([]ids.Member, len(m.Players))
	for seat, player := range m.Players {
		members[seat] = player.Member
	}
	known := r.Names.Of(ctx, m.Guild, members...)
	if len(known) == 0 {
		return nil
	}
	labels := make([]string, len(members))
	for seat, member := range members {
		labels[seat] = present.Lettered(known[member])
		if number := member.ComputerNumber(); number > 0 {
			labels[seat] = typeface.Word(locale.Say("replay.computer-seat", phrase.Number("number", number)), reader.Language())
		} else if m.IsComputer(games.Seat(seat)) {
			labels[seat] = typeface.Word(locale.Say("replay.computer"), reader.Language())
		}
	}
	return labels
}

// players says who is who, by number if the film has had to call anyone by theirs.
func players(m *match.Match, labels []string) phrase.Phrase {
	members := m.Players
	if len(members) > present.MostNamed {
		return locale.Say("replay.crowd", phrase.Number("count", len(members)))
	}
	last := len(members) - 1
	if last == 0 || len(labels) > 0 && !slices.Contains(labels, "") {
		return words.And(words.Each(members, func(player match.Player) phrase.Phrase { return words.Mention(player.Member) })...)
	}
	numbered := make([]phrase.Phrase, len(members))
	for seat, player := range members {
		numbered[seat] = locale.Say("replay.player", phrase.Number("number", seat+1), words.Member("player", player.Member))
	}
	return locale.Say("replay.players", phrase.With("others", phrase.Join(", ", numbered[:last]...)), phrase.With("last", numbered[last]))
}

func (r Review) gameToReplay(ctx context.Context, req *interact.Request) (*match.Match, error) {
	if id := setup.TypedGameID(req); id != "" {
		return r.Matches.History.Find(ctx, board.Click(req), ids.Match(id))
	}
	return r.Matches.History.Last(ctx, board.Click(req))
}

// isSpoiler reports whether a run shows a daily challenge that others have yet
// to play, and refuses it to a caller who is one of them.
func (r Review) isSpoiler(ctx context.Context, req *interact.Request, m *match.Match) (bool, error) {
	if m.Rules.Daily == "" {
		return false, nil
	}
	playable, err := r.Club.Playable(ctx, m.Guild, m.Rules.Game, m.Rules.Daily)
	if err != nil || !playable {
		return false, err
	}
	try, err := r.Club.TryAt(ctx, m.Guild, m.Rules.Game, m.Rules.Daily, req.Caller())
	if err == nil && !try.Finished {
		err = locale.Refuse("replay.spoiler")
	}
	return true, err
}
