package tables

import (
	"cmp"
	"context"
	"slices"

	"github.com/clubcade/clubcade/bot/internal/discord/rest"
	"github.com/clubcade/clubcade/bot/internal/interact"
	"github.com/clubcade/clubcade/bot/internal/present"
	"github.com/clubcade/clubcade/bot/internal/words"
	"github.com/clubcade/clubcade/internal/club"
	"github.com/clubcade/clubcade/internal/ids"
	"github.com/clubcade/clubcade/internal/locale"
	"github.com/clubcade/clubcade/internal/picture/diagram"
	"github.com/clubcade/clubcade/internal/store"
)

func (t Tables) stats(ctx context.Context, req *interact.Request) (interact.Reply, error) {
	p, err := t.readProfile(ctx, req)
	if err != nil {
		return interact.Reply{}, err
	}
	text := p.fitted(req.Reader)
	reply := req.Say(text)
	var ratings []diagram.Series
	for _, duel := range p.stats.Duels {
		if len(duel.History) > 0 {
			ratings = append(ratings, diagram.Series{Name: duel.Game, Values: duel.History})
		}
	}
	if len(ratings) == 0 {
		return reply, nil
	}
	chart, err := diagram.Chart(present.Lettered(p.known[p.member]), ratings, req.Reader.Language())
	reply.Message.Files = []rest.File{req.Reader.Picture("rating.png", locale.Say("stats.chart"), chart)}
	reply.WithoutFiles = new(req.Reader.Message(words.Lines(text, present.PictureNeedsFiles)))
	return reply, err
}

func (t Tables) readProfile(ctx context.Context, req *interact.Request) (profile, error) {
	p := profile{games: t.Games, member: cmp.Or(ids.Member(req.Text("member")), req.Caller()), viewer: req.Caller()}
	season, err := seasonOption.Read(req)
	if err != nil {
		return p, err
	}
	if p.stats, err = t.Club.Stats(ctx, req.Guild, season, p.member, p.viewer); err != nil {
		return p, err
	}
	if p.computer, err = t.Club.AgainstComputer(ctx, req.Guild, p.stats.Season.Number, p.member, t.Games); err != nil {
		return p, err
	}
	if p.career, err = t.Club.Career(ctx, req.Guild, p.member); err != nil {
		return p, err
	}
	if p.closed() { // It shows only what belongs to it.
		p.career = club.Career{Titles: slices.DeleteFunc(p.career.Titles, func(h store.Honour) bool { return h.Season != season })}
	}
	players := []ids.Member{p.member}
	for _, duel := range p.stats.Duels {
		for _, rival := range duel.Rivals {
			players = append(players, rival.Member)
		}
	}
	p.known = t.Names.Of(ctx, req.Guild, players...)
	return p, nil
}
