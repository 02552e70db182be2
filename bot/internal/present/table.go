package present

import (
	"github.com/clubcade/clubcade/bot/internal/words"
	"github.com/clubcade/clubcade/internal/club"
	"github.com/clubcade/clubcade/internal/ids"
	"github.com/clubcade/clubcade/internal/locale"
	"github.com/clubcade/clubcade/phrase"
)

// Rating is a rating, marked if it is provisional.
func Rating(points int, provisional bool) phrase.Phrase {
	if provisional {
		return locale.Say("table.provisional", phrase.Number("rating", points))
	}
	return phrase.Int(points)
}

// Record is wins, losses and draws.
func Record(wins, losses, draws int) phrase.Phrase {
	return phrase.Join("–", phrase.Int(wins), phrase.Int(losses), phrase.Int(draws))
}

// Placing is a row of a table.
func Placing(rank int, member ids.Member, points phrase.Phrase) phrase.Phrase {
	return phrase.Join(" ", ranked(rank, member), words.Bold(points))
}

// ranked escapes its full stop, or Discord would renumber tied ranks as a list.
func ranked(rank int, member ids.Member) phrase.Phrase {
	return locale.Say("table.rank", phrase.Number("rank", rank), words.Member("player", member))
}

// Season is a season's number, and its name if it has one.
func Season(season club.Season) phrase.Phrase {
	numbered := locale.Say("season.numbered", phrase.Number("number", season.Number))
	if season.Name == "" || season.Name == numbered.String() {
		return numbered
	}
	return locale.Say("season.named", phrase.Number("number", season.Number), phrase.Text("name", season.Name))
}

// What a member is told when the bot may not attach a file.
var (
	NeedsFiles        = locale.Say("files.needed")
	PictureNeedsFiles = words.Small(locale.Say("files.needed-for-picture"))
)
