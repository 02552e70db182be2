package present

import (
	"slices"

	"github.com/clubcade/clubcade/arcade"
	"github.com/clubcade/clubcade/bot/internal/discord/rest"
	"github.com/clubcade/clubcade/bot/internal/words"
	"github.com/clubcade/clubcade/internal/announcements"
	"github.com/clubcade/clubcade/internal/club"
	"github.com/clubcade/clubcade/internal/ids"
	"github.com/clubcade/clubcade/internal/locale"
	"github.com/clubcade/clubcade/internal/names"
	"github.com/clubcade/clubcade/internal/store"
	"github.com/clubcade/clubcade/internal/tournament"
	"github.com/clubcade/clubcade/phrase"
)

// mostTied is how many of those who share a place are named.
const mostTied = 5

// Announcement is some news as one message or more. The first line of each tells
// it from any other, which is how it is found again after a crash.
func Announcement(reader words.Reader, offered arcade.List, news announcements.News, known names.List) []rest.Message {
	switch news.Kind {
	case store.MorningPost:
		return []rest.Message{morning(reader, offered, news, known)}
	case store.SeasonPost:
		return seasonChampions(reader, offered, news, known)
	default:
		return []rest.Message{reader.Message(words.Lines(finishedIn(news.Finished), Podium(offered, news.Finished)))}
	}
}

func finishedIn(t *tournament.Record) phrase.Phrase {
	return locale.Say("announce.tournament", phrase.With("channel", words.Channels(t.Channel)), words.Date("opened", t.CreatedAt))
}

func morning(reader words.Reader, offered arcade.List, news announcements.News, known names.List) rest.Message {
	var (
		lines   []phrase.Phrase
		buttons rest.Row
	)
	for _, game := range news.Yesterday {
		buttons = append(buttons, PlayDailyButton(reader, game.Game))
		for runs := game.Runs; len(runs) > 0; {
			best := runs[0]
			var tied []phrase.Phrase
			for ; len(runs) > 0 && runs[0].Mode == best.Mode && runs[0].Edition == best.Edition; runs = runs[1:] {
				tied = append(tied, words.Named(known, runs[0].Member))
			}
			table := locale.Say("announce.table-of-mode", phrase.Text("game", game.Game), phrase.With("mode", locale.Choice(string(best.Mode))))
			lines = append(lines, words.Facts(medalled(1, tied, best.Score), table, Edition(offered.Find(game.Game), best.Edition)))
		}
	}
	preface := locale.Say("announce.yesterday")
	if len(lines) == 0 {
		preface = locale.Say("announce.no-winners")
	}
	lines = append([]phrase.Phrase{locale.Say("announce.morning", phrase.Text("day", news.Today)), preface}, lines...)
	for !reader.FitsTable(words.Lines(lines...)) {
		lines = lines[:len(lines)-1]
	}
	message := reader.Message(words.Lines(lines...))
	const perRow, rows = 5, 5
	message.Components = slices.Collect(slices.Chunk(buttons[:min(len(buttons), perRow*rows)], perRow))
	return message
}

// seasonChampions goes on in another message when one is full. Only champions are pinged.
func seasonChampions(reader words.Reader, offered arcade.List, news announcements.News, known names.List) (messages []rest.Message) {
	season := phrase.With("season", Season(news.Closed))
	text := locale.Say("announce.season", season)
	if len(news.Podiums) == 0 {
		text = words.Lines(text, locale.Say("announce.no-champions"))
	}
	var crowned []ids.Member
	finish := func() {
		message := reader.Message(text)
		message.Ping, crowned = Pinged(crowned...), nil
		messages = append(messages, message)
	}
	for _, podium := range news.Podiums {
		table, champions := topThree(offered, podium, known)
		if !reader.FitsTable(words.Lines(text, table)) {
			finish()
			text = locale.Say("announce.season-continued", season, phrase.Number("part", len(messages)+1))
		}
		text, crowned = words.Lines(text, table), append(crowned, champions...)
	}
	finish()
	return messages
}

func topThree(offered arcade.List, podium club.Podium, known names.List) (table phrase.Phrase, champions []ids.Member) {
	table = words.Bold(phrase.Literal(podium.Game))
	if podium.Mode != "" {
		name := locale.Say("announce.table-of-mode", phrase.Text("game", podium.Game), phrase.With("mode", locale.Choice(string(podium.Mode))))
		table = words.Facts(words.Bold(name), Edition(offered.Find(podium.Game), podium.Edition))
	}
	for places := podium.Places; len(places) > 0; {
		step := places[0]
		var tied []phrase.Phrase
		for ; len(places) > 0 && places[0].Place == step.Place; places = places[1:] {
			name := words.Named(known, places[0].Member)
			if step.Place == 1 && len(tied) < mostTied {
				name, champions = words.Mention(places[0].Member), append(champions, places[0].Member)
			}
			tied = append(tied, name)
		}
		table = words.Lines(table, medalled(step.Place, tied, step.Points))
	}
	return table, champions
}

// medalled is a line for those who share one of the first three places.
func medalled(place int, tied []phrase.Phrase, points int) phrase.Phrase {
	if more := len(tied) - mostTied; more > 0 {
		tied = append(tied[:mostTied], locale.Say("hall.others", phrase.Number("count", more)))
	}
	return words.Facts(WithMedal(place, words.And(tied...)), words.Bold(phrase.Int(points)))
}
