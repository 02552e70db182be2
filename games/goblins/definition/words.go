package definition

import (
	"embed"
	"time"

	"github.com/clubcade/clubcade/arcade"
	"github.com/clubcade/clubcade/games"
	"github.com/clubcade/clubcade/games/goblins"
	"github.com/clubcade/clubcade/games/internal/look"
	"github.com/clubcade/clubcade/phrase"
)

//go:embed *.json
var sentences embed.FS

var (
	book = phrase.MustLoad(sentences)

	directions = map[games.Move]phrase.Phrase{
		games.Up:    book.Say("up"),
		games.Down:  book.Say("down"),
		games.Left:  book.Say("left"),
		games.Right: book.Say("right"),
	}
	// A kind of goblin that is not here is called by its Kind.
	goblinNames = map[string]phrase.Phrase{
		"chaser":      book.Say("chaser"),
		"interceptor": book.Say("interceptor"),
		"guard":       book.Say("guard"),
		"ghost":       book.Say("ghost"),
	}
)

func direction(heading games.Move) phrase.Arg { return phrase.With("direction", directions[heading]) }

func seconds(left time.Duration) phrase.Arg { return phrase.Number("seconds", look.SecondsToGo(left)) }

func goblinCalled(kind string) phrase.Arg {
	if name, ok := goblinNames[kind]; ok {
		return phrase.With("goblin", name)
	}
	return phrase.Text("goblin", kind)
}

func note(state goblins.State) phrase.Phrase {
	return book.Say("note", phrase.Number("level", state.Level()), phrase.Number("score", state.Outcome().Score),
		seconds(state.TimeLeft()), phrase.With("status", status(state)))
}

func status(state goblins.State) phrase.Phrase {
	kind, caught := state.CaughtBy()
	heading := state.Professor().Heading()
	news, fresh := state.News()
	switch {
	case caught:
		return book.Say("caught", goblinCalled(kind))
	case state.Outcome().Won:
		return book.Say("won")
	case state.Outcome().Over:
		return book.Say("out-of-time")
	case fresh:
		return announcement(news)
	case state.FrozenFor() > 0:
		return book.Say("frozen", seconds(state.FrozenFor()))
	case state.Asleep():
		return book.Say("asleep")
	case heading == games.Stop:
		return book.Say("standing")
	}
	return book.Say("heading", direction(heading))
}

func announcement(news goblins.News) phrase.Phrase {
	points := phrase.Number("points", news.Points)
	switch news.Event {
	case goblins.TookDiamond:
		return book.Say("took-diamond", points)
	case goblins.TookLastCoin:
		return book.Say("took-last-coin", points)
	default:
		return book.Say("took-coin", points)
	}
}

func caption(state goblins.State) arcade.Caption {
	outcome := state.Outcome()
	words := arcade.Caption{
		Left:  book.Say("film-score", phrase.Number("level", state.Level()), phrase.Number("score", outcome.Score)),
		Right: book.Say("film-seconds", seconds(state.TimeLeft())),
		Lives: 1,
	}
	if outcome.Won {
		words.Right = book.Say("film-won")
	} else if outcome.Over {
		words.Right, words.Lives = book.Say("film-lost"), 0
	}
	return words
}
