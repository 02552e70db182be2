package definition

import (
	"embed"
	"time"

	"github.com/clubcade/clubcade/arcade"
	"github.com/clubcade/clubcade/games"
	"github.com/clubcade/clubcade/games/frogger"
	"github.com/clubcade/clubcade/games/internal/look"
	"github.com/clubcade/clubcade/phrase"
)

//go:embed *.json
var sentences embed.FS

var (
	book = phrase.MustLoad(sentences)

	tryEndWords = map[frogger.Event]phrase.Phrase{
		frogger.Kissed:    book.Say("kissed"),
		frogger.RunOver:   book.Say("run-over"),
		frogger.OutOfTime: book.Say("out-of-time"),
	}
	moveWords = map[games.Move]phrase.Phrase{
		games.Up:    book.Say("up"),
		games.Down:  book.Say("down"),
		games.Left:  book.Say("left"),
		games.Right: book.Say("right"),
		games.Wait:  book.Say("wait"),
	}
)

func seconds(left time.Duration) phrase.Arg { return phrase.Number("seconds", look.SecondsToGo(left)) }

func note(state frogger.State) phrase.Phrase {
	standing := book.Say("note", phrase.Number("level", state.Level()), phrase.Number("score", state.Outcome().Score),
		phrase.Number("lives", state.Lives()), seconds(state.TimeLeft()))
	if !state.Frozen() {
		return standing
	}
	return phrase.Join(" · ", standing, tryEndWords[state.Event()])
}

func caption(state frogger.State) arcade.Caption {
	outcome := state.Outcome()
	words := arcade.Caption{
		Left:  book.Say("film-score", phrase.Number("level", state.Level()), phrase.Number("score", outcome.Score)),
		Right: book.Say("seconds", seconds(state.TimeLeft())),
		Lives: state.Lives(),
	}
	if outcome.Won {
		words.Right = book.Say("film-won")
	} else if outcome.Over {
		words.Right = book.Say("film-lost")
	}
	return words
}
