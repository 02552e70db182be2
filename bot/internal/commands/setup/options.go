package setup

import (
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/clubcade/clubcade/arcade"
	"github.com/clubcade/clubcade/bot/internal/discord"
	"github.com/clubcade/clubcade/bot/internal/interact"
	"github.com/clubcade/clubcade/internal/locale"
	"github.com/clubcade/clubcade/internal/match"
	"github.com/clubcade/clubcade/internal/typed"
	"github.com/clubcade/clubcade/phrase"
)

// The host's options, which it adds to a game's own.
var (
	Clock = interact.WholeNumber{Name: "clock", Help: locale.Say("option.clock"), Min: 5, Max: 86400}
	Mode  = interact.OneOf[match.Mode]{Name: "mode", Help: locale.Say("option.mode"), Values: []match.Mode{match.Live, match.Step}}
	Style = interact.OneOf[match.Style]{Name: "style", Help: locale.Say("option.style"), Values: []match.Style{match.Emoji, match.ASCII, match.Words}}

	boardStyle = interact.OneOf[match.Style]{Name: "style", Help: locale.Say("option.board-style"), Values: []match.Style{match.Emoji, match.ASCII, match.Picture}}
	bestOf     = interact.WholeNumber{Name: "best-of", Help: locale.Say("option.best-of"), Min: 1, Max: 7, Default: 1}
)

// BestOf is the option for the length of a series.
func BestOf() discord.Option {
	option := bestOf.Option()
	for rounds := bestOf.Min; rounds <= bestOf.Max; rounds += 2 {
		option.Choices = append(option.Choices, discord.Choice{Name: phrase.Int(rounds), Value: strconv.Itoa(rounds)})
	}
	return option
}

// GameChoice is the option "game". Left out, it is the first of a list that is not empty.
func GameChoice(offered arcade.List, help phrase.Phrase) interact.OneOf[string] {
	return interact.OneOf[string]{Name: "game", Help: help, Values: offered.Names(), Default: offered[0].Name}
}

// TypedGameID reads the option "game" as a finished game's id, or a link that ends in one.
func TypedGameID(req *interact.Request) string {
	text := strings.TrimFunc(typed.Plain(req.Text("game")), func(r rune) bool { return unicode.IsPunct(r) || strings.ContainsRune(" <>`", r) })
	return text[strings.LastIndexAny(text, "/ ")+1:]
}

// GameOptions lists the games' own options. One that several share has the
// widest range, and each game checks its own when it is read.
func GameOptions(offered ...*arcade.Definition) (options []discord.Option) {
	for _, game := range offered {
		for _, own := range game.Options {
			i := slices.IndexFunc(options, func(option discord.Option) bool { return option.Name == own.Name })
			if i < 0 {
				options = append(options, wholeNumber(own).Option())
				continue
			}
			shared := options[i].Range
			shared.Min, shared.Max = min(shared.Min, own.Min), max(shared.Max, own.Max)
		}
	}
	return options
}

// HasOption reports whether a game has an option of its own with a name.
func HasOption(game *arcade.Definition, name string) bool {
	return slices.ContainsFunc(game.Options, func(own arcade.Option) bool { return own.Name == name })
}

func wholeNumber(own arcade.Option) interact.WholeNumber {
	return interact.WholeNumber{Name: own.Name, Help: own.Help, Min: own.Min, Max: own.Max, Default: own.Default}
}
