package tables

import (
	"slices"
	"strings"

	"github.com/clubcade/clubcade/arcade"
	"github.com/clubcade/clubcade/bot/internal/present"
	"github.com/clubcade/clubcade/bot/internal/words"
	"github.com/clubcade/clubcade/internal/club"
	"github.com/clubcade/clubcade/internal/ids"
	"github.com/clubcade/clubcade/internal/locale"
	"github.com/clubcade/clubcade/internal/names"
	"github.com/clubcade/clubcade/phrase"
)

const (
	// phoneLines is about what a phone shows at once, given that some of them wrap.
	phoneLines = 20
	// longestList is the most rivals in a game, titles or earlier seasons that are listed.
	longestList = 3
)

// A profile is all that /stats can say of a member.
type profile struct {
	games          arcade.List
	member, viewer ids.Member
	stats          club.Stats
	computer       []club.ComputerStats
	career         club.Career
	known          names.List
}

func (p profile) closed() bool { return p.stats.Season.Name != "" }

// fitted shortens the lists until the text fits a phone. If a message is too small even then, it leaves out games.
func (p profile) fitted(reader words.Reader) phrase.Phrase {
	fits := func(text phrase.Phrase) bool { return reader.FitsTable(words.Lines(text, present.PictureNeedsFiles)) }
	for listed := longestList; listed > 0; listed-- {
		if text := p.text(listed, p.gameLines(listed)); fits(text) && strings.Count(reader.Markdown(text), "\n") < phoneLines {
			return text
		}
	}
	games := p.gameLines(0)
	text := p.text(1, games)
	for kept := len(games) - 1; kept >= 0 && !fits(text); kept-- {
		text = p.text(1, append(games[:kept], locale.Say("stats.more", phrase.Number("count", len(games)-kept))))
	}
	return text
}

func (p profile) text(listed int, games []phrase.Phrase) phrase.Phrase {
	title := words.Facts(locale.Say("stats.title", phrase.With("member", words.Named(p.known, p.member))), present.Season(p.stats.Season))
	switch {
	case len(games) > 0:
	case p.closed():
		games = append(games, locale.Say("stats.absent"))
	default:
		games = append(games, locale.Say("stats.empty"))
	}
	var note phrase.Phrase
	if slices.ContainsFunc(p.stats.Duels, func(duel club.DuelStats) bool { return duel.Provisional }) {
		note = present.ProvisionalNote
	}
	return words.Lines(title, p.titles(listed), p.dailyStreak(), words.Lines(games...), p.earlierSeasons(listed), note)
}

// gameLines has the season's games, each duel with a number of rivals.
func (p profile) gameLines(rivals int) []phrase.Phrase {
	duels := words.Each(p.stats.Duels, func(duel club.DuelStats) phrase.Phrase { return words.Lines(duelStats(duel), p.rivals(duel, rivals)) })
	return slices.Concat(duels, words.Each(p.computer, computerStats), words.Each(p.stats.Runs, p.runStats), words.Each(p.stats.Parties, partyStats))
}

// rivals always has the viewer, if they have met.
func (p profile) rivals(duel club.DuelStats, most int) phrase.Phrase {
	var lines []phrase.Phrase
	for i, rival := range duel.Rivals {
		if i < most || rival.Member == p.viewer {
			record := present.Record(rival.Wins, rival.Losses, rival.Draws)
			lines = append(lines, locale.Say("stats.rival", phrase.With("rival", words.Named(p.known, rival.Member)), phrase.With("record", record)))
		}
	}
	return words.Lines(lines...)
}

func duelStats(duel club.DuelStats) phrase.Phrase {
	var streak phrase.Phrase
	switch {
	case duel.Streak > 1:
		streak = locale.Say("stats.winning-streak", phrase.Number("games", duel.Streak))
	case duel.Streak < -1:
		streak = locale.Say("stats.losing-streak", phrase.Number("games", -duel.Streak))
	}
	return words.Facts(duelRating(duel), present.Record(duel.Wins, duel.Losses, duel.Draws), streak)
}

func duelRating(duel club.DuelStats) phrase.Phrase {
	return locale.Say("stats.duel", phrase.Text("game", duel.Game), phrase.With("rating", present.Rating(duel.Rating, duel.Provisional)))
}

func computerStats(games club.ComputerStats) phrase.Phrase {
	text := locale.Say("stats.computer", phrase.Text("game", games.Game), phrase.With("record", present.Record(games.Wins, games.Losses, games.Draws)))
	if games.Beaten == "" {
		return text
	}
	return words.Facts(text, locale.Say("stats.beaten", phrase.With("level", locale.Choice(games.Beaten))))
}

func (p profile) runStats(run club.RunStats) phrase.Phrase {
	best := locale.Say("stats.run", phrase.Text("game", run.Game), phrase.With("mode", locale.Choice(string(run.Mode))), phrase.Number("score", run.Best))
	return words.Facts(best, present.Edition(p.games.Find(run.Game), run.Edition))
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
