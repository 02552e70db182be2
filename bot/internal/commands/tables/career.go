package tables

import (
	"slices"

	"github.com/clubcade/clubcade/bot/internal/present"
	"github.com/clubcade/clubcade/bot/internal/words"
	"github.com/clubcade/clubcade/internal/club"
	"github.com/clubcade/clubcade/internal/locale"
	"github.com/clubcade/clubcade/internal/store"
	"github.com/clubcade/clubcade/phrase"
)

// titles counts a member's medals, and names the best few.
func (p profile) titles(listed int) phrase.Phrase {
	titles := p.career.Titles
	if len(titles) == 0 {
		return phrase.Phrase{}
	}
	var counts [present.Medals]int
	for _, title := range titles {
		counts[title.Place-1]++
	}
	var tally []phrase.Phrase
	for i, count := range counts {
		if count > 0 {
			tally = append(tally, present.WithMedal(i+1, phrase.Int(count)))
		}
	}
	named := words.Each(titles[:min(len(titles), listed)], func(title store.Honour) phrase.Phrase {
		return words.Quoted(words.Facts(present.WithMedal(title.Place, contestName(p.games, title.Contest)), present.Season(club.Season{Number: title.Season})))
	})
	return words.Lines(locale.Say("stats.titles", phrase.With("medals", words.Facts(tally...))), words.Lines(named...))
}

func (p profile) dailyStreak() phrase.Phrase {
	streak := p.career.Streak
	if streak.Best == 0 {
		return phrase.Phrase{}
	}
	return locale.Say("stats.daily-streak", phrase.Number("count", streak.Current), phrase.Number("best", streak.Best))
}

func (p profile) earlierSeasons(listed int) phrase.Phrase {
	latest := p.career.Latest
	if len(latest) == 0 {
		return phrase.Phrase{}
	}
	seasons := words.Each(latest[:min(len(latest), listed)], func(stats club.Stats) phrase.Phrase {
		return words.Quoted(words.Facts(present.Season(club.Season{Number: stats.Season.Number}), p.highlight(stats)))
	})
	heading := locale.Say("stats.earlier", phrase.Number("count", p.career.Seasons), phrase.Number("number", latest[0].Season.Number))
	return words.Lines(heading, words.Lines(seasons...))
}

// highlight is one line of a season: the most played duel, or else a high score or a party.
func (p profile) highlight(stats club.Stats) phrase.Phrase {
	played := func(duel club.DuelStats) int { return duel.Wins + duel.Losses + duel.Draws }
	switch {
	case len(stats.Duels) > 0:
		return duelRating(slices.MaxFunc(stats.Duels, func(a, b club.DuelStats) int { return played(a) - played(b) }))
	case len(stats.Runs) > 0:
		return p.runStats(stats.Runs[0])
	case len(stats.Parties) > 0:
		return partyStats(stats.Parties[0])
	default:
		return phrase.Phrase{}
	}
}
