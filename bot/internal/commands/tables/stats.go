package tables

import (
	"cmp"
	"context"

	"github.com/clubcade/clubcade/bot/internal/discord/rest"
	"github.com/clubcade/clubcade/bot/internal/interact"
	"github.com/clubcade/clubcade/bot/internal/present"
	"github.com/clubcade/clubcade/bot/internal/words"
	"github.com/clubcade/clubcade/internal/club"
	"github.com/clubcade/clubcade/internal/ids"
	"github.com/clubcade/clubcade/internal/locale"
	"github.com/clubcade/clubcade/internal/picture/diagram"
	"github.com/clubcade/clubcade/phrase"
)

func (t Tables) stats(ctx context.Context, req *interact.Request) (interact.Reply, error) {
	member := cmp.Or(ids.Member(req.Text("member")), req.Caller())
	stats, err := t.Club.Stats(ctx, req.Guild, member, req.Caller())
	if err != nil {
		return interact.Reply{}, err
	}
	lines := []phrase.Phrase{words.Facts(locale.Say("stats.title", words.Member("member", member)), present.Season(stats.Season))}
	var ratings []diagram.Series
	for _, duel := range stats.Duels {
		lines = append(lines, duelStats(duel))
		if len(duel.History) > 0 {
			ratings = append(ratings, diagram.Series{Name: duel.Game, Values: duel.History})
		}
	}
	for _, run := range stats.Runs {
		best := locale.Say("stats.run", phrase.Text("game", run.Game), phrase.Text("mode", string(run.Mode)), phrase.Number("score", run.Best))
		lines = append(lines, words.Facts(best, present.Edition(t.Games.Find(run.Game), run.Edition)))
	}
	if len(lines) == 1 {
		lines = append(lines, locale.Say("stats.empty"))
	}
	text := words.Lines(lines...)
	reply := req.Say(text)
	if len(ratings) == 0 {
		return reply, nil
	}
	chart, err := diagram.Chart(ratings)
	reply.Message.Files = []rest.File{req.Reader.Picture("rating.png", locale.Say("stats.chart"), chart)}
	reply.WithoutFiles = new(req.Reader.Message(words.Lines(text, present.PictureNeedsFiles)))
	return reply, err
}

func duelStats(duel club.DuelStats) phrase.Phrase {
	text := locale.Say("stats.duel", phrase.Text("game", duel.Game),
		phrase.With("rating", present.Rating(duel.Rating, duel.Provisional)), phrase.With("record", present.Record(duel.Wins, duel.Losses, duel.Draws)))
	switch {
	case duel.Streak > 0:
		text = words.Facts(text, locale.Say("stats.winning-streak", phrase.Number("games", duel.Streak)))
	case duel.Streak < 0:
		text = words.Facts(text, locale.Say("stats.losing-streak", phrase.Number("games", -duel.Streak)))
	}
	return words.Lines(text, words.Lines(words.Each(duel.Rivals, func(rival club.Rival) phrase.Phrase {
		return locale.Say("stats.rival", words.Member("rival", rival.Member), phrase.With("record", present.Record(rival.Wins, rival.Losses, rival.Draws)))
	})...))
}
