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
	"github.com/clubcade/clubcade/internal/names"
	"github.com/clubcade/clubcade/internal/picture/diagram"
	"github.com/clubcade/clubcade/phrase"
)

func (t Tables) stats(ctx context.Context, req *interact.Request) (interact.Reply, error) {
	member := cmp.Or(ids.Member(req.Text("member")), req.Caller())
	stats, err := t.Club.Stats(ctx, req.Guild, member, req.Caller())
	if err != nil {
		return interact.Reply{}, err
	}
	players := []ids.Member{member}
	var ratings []diagram.Series
	for _, duel := range stats.Duels {
		for _, rival := range duel.Rivals {
			players = append(players, rival.Member)
		}
		if len(duel.History) > 0 {
			ratings = append(ratings, diagram.Series{Name: duel.Game, Values: duel.History})
		}
	}
	known := t.Names.Of(ctx, req.Guild, players...)
	text := t.statsText(member, stats, known)
	if !req.Reader.FitsTable(words.Lines(text, present.PictureNeedsFiles)) {
		text = t.statsText(member, stats, nil) // Mentions are shorter than the longest names.
	}
	reply := req.Say(text)
	if len(ratings) == 0 {
		return reply, nil
	}
	chart, err := diagram.Chart(present.Lettered(known[member]), ratings)
	reply.Message.Files = []rest.File{req.Reader.Picture("rating.png", locale.Say("stats.chart"), chart)}
	reply.WithoutFiles = new(req.Reader.Message(words.Lines(text, present.PictureNeedsFiles)))
	return reply, err
}

func (t Tables) statsText(member ids.Member, stats club.Stats, known names.List) phrase.Phrase {
	lines := []phrase.Phrase{words.Facts(locale.Say("stats.title", phrase.With("member", words.Named(known, member))), present.Season(stats.Season))}
	for _, duel := range stats.Duels {
		lines = append(lines, duelStats(duel, known))
	}
	for _, run := range stats.Runs {
		best := locale.Say("stats.run", phrase.Text("game", run.Game), phrase.Text("mode", string(run.Mode)), phrase.Number("score", run.Best))
		lines = append(lines, words.Facts(best, present.Edition(t.Games.Find(run.Game), run.Edition)))
	}
	lines = append(lines, words.Each(stats.Parties, partyStats)...)
	if len(lines) == 1 {
		lines = append(lines, locale.Say("stats.empty"))
	}
	if slices.ContainsFunc(stats.Duels, func(duel club.DuelStats) bool { return duel.Provisional }) {
		lines = append(lines, present.ProvisionalNote)
	}
	return words.Lines(lines...)
}

func partyStats(party club.PartyStats) phrase.Phrase {
	var facts []phrase.Phrase
	if party.Played > 0 {
		facts = append(facts, partyWins(party.Wins), partiesPlayed(party.Played))
	}
	if party.Practice > 0 {
		facts = append(facts, locale.Say("record.practice", phrase.Number("count", party.Practice)))
	}
	return locale.Say("stats.party", phrase.Text("game", party.Game), phrase.With("record", words.Facts(facts...)))
}

func partyWins(wins int) phrase.Phrase {
	return locale.Say("record.wins", phrase.Number("count", wins))
}

func partiesPlayed(played int) phrase.Phrase {
	return locale.Say("record.parties", phrase.Number("count", played))
}

func duelStats(duel club.DuelStats, known names.List) phrase.Phrase {
	text := words.Facts(locale.Say("stats.duel", phrase.Text("game", duel.Game), phrase.With("rating", present.Rating(duel.Rating, duel.Provisional))),
		present.Record(duel.Wins, duel.Losses, duel.Draws))
	switch {
	case duel.Streak > 1:
		text = words.Facts(text, locale.Say("stats.winning-streak", phrase.Number("games", duel.Streak)))
	case duel.Streak < -1:
		text = words.Facts(text, locale.Say("stats.losing-streak", phrase.Number("games", -duel.Streak)))
	}
	return words.Lines(text, words.Lines(words.Each(duel.Rivals, func(rival club.Rival) phrase.Phrase {
		return locale.Say("stats.rival", phrase.With("rival", words.Named(known, rival.Member)), phrase.With("record", present.Record(rival.Wins, rival.Losses, rival.Draws)))
	})...))
}
