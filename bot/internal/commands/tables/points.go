package tables

import (
	"context"
	"strconv"

	"github.com/clubcade/clubcade/bot/internal/interact"
	"github.com/clubcade/clubcade/bot/internal/present"
	"github.com/clubcade/clubcade/bot/internal/words"
	"github.com/clubcade/clubcade/internal/ids"
	"github.com/clubcade/clubcade/internal/locale"
	"github.com/clubcade/clubcade/phrase"
)

// turnPoints has the season as its subject.
var turnPoints = interact.Button[int]{Action: "points-page", Spell: strconv.Itoa, Parse: strconv.Atoi}

func (t Tables) points(ctx context.Context, req *interact.Request) (interact.Reply, error) {
	season, err := seasonOption.Read(req)
	if err != nil {
		return interact.Reply{}, err
	}
	return t.showPoints(ctx, req, season, 1)
}

func (t Tables) turnPoints(ctx context.Context, req *interact.Request, season int) (interact.Reply, error) {
	return inPlace(t.showPoints(ctx, asShown(req), season, turnedTo(req)))
}

func (t Tables) showPoints(ctx context.Context, req *interact.Request, season, number int) (interact.Reply, error) {
	page, err := t.Club.Points(ctx, req.Guild, season, number)
	if err != nil {
		return interact.Reply{}, err
	}
	players := make([]ids.Member, len(page.Rows))
	for i, row := range page.Rows {
		players[i] = row.Member
	}
	known := t.Names.Of(ctx, req.Guild, players...)
	lines := []phrase.Phrase{words.Facts(locale.Say("points.title"), present.Season(page.Season))}
	for _, row := range page.Rows {
		placing := present.Placing(row.Rank, words.Named(known, row.Member), phrase.Int(row.Points))
		lines = append(lines, words.Facts(placing, locale.Say("points.played", phrase.Number("count", row.Played)), present.Record(row.Wins, 0, 0)))
	}
	if len(page.Rows) == 0 {
		lines = append(lines, locale.Say("points.empty"))
	}
	reply := req.Say(words.Lines(append(lines, words.Small(locale.Say("points.rule")))...))
	reply.Message.Components = pager(req, turnPoints, page.Season.Number, page.Number, page.Number < page.Last)
	return reply, nil
}
