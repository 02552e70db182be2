package present

import (
	"github.com/clubcade/clubcade/bot/internal/words"
	"github.com/clubcade/clubcade/internal/club"
	"github.com/clubcade/clubcade/internal/locale"
	"github.com/clubcade/clubcade/internal/names"
	"github.com/clubcade/clubcade/internal/picture/typeface"
	"github.com/clubcade/clubcade/phrase"
)

// Rating is a rating, marked if it is provisional.
func Rating(points int, provisional bool) phrase.Phrase {
	if provisional {
		return locale.Say("table.provisional", phrase.Number("rating", points))
	}
	return phrase.Int(points)
}

// ProvisionalNote explains the mark on a provisional rating.
var ProvisionalNote = words.Small(locale.Say("table.provisional-note"))

// Record is wins, losses and draws in words. It leaves out those that there are none of.
func Record(wins, losses, draws int) phrase.Phrase {
	var parts []phrase.Phrase
	if wins > 0 {
		parts = append(parts, locale.Say("record.wins", phrase.Number("count", wins)))
	}
	if losses > 0 {
		parts = append(parts, locale.Say("record.losses", phrase.Number("count", losses)))
	}
	if draws > 0 {
		parts = append(parts, locale.Say("record.draws", phrase.Number("count", draws)))
	}
	return phrase.Join(", ", parts...)
}

// Placing is a row of a table.
func Placing(rank int, player, points phrase.Phrase) phrase.Phrase {
	return words.Facts(ranked(rank, player), words.Bold(points))
}

// ranked escapes its full stop, or Discord would renumber tied ranks as a list.
func ranked(rank int, player phrase.Phrase) phrase.Phrase {
	return locale.Say("table.rank", phrase.Number("rank", rank), phrase.With("player", player))
}

// Lettered is a name for a picture: the display name if our font can draw it, or else
// the username. It is empty if neither will do.
func Lettered(name names.Name) string {
	for _, text := range []string{name.Display, name.Username} {
		if typeface.CanDraw(text) {
			return text
		}
	}
	return ""
}

// Season is a season's number, and its name if it has one.
func Season(season club.Season) phrase.Phrase {
	if season.GivenName() == "" {
		return season.Numbered()
	}
	return locale.Say("season.named", phrase.Number("number", season.Number), phrase.Text("name", season.Name))
}

// What a member is told when the bot may not attach a file.
var (
	NeedsFiles        = locale.Say("files.needed")
	PictureNeedsFiles = words.Small(locale.Say("files.needed-for-picture"))
)
