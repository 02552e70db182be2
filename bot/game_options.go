package bot

import (
	"github.com/bwmarrin/discordgo"

	"github.com/clubcade/clubcade/arcade"
	"github.com/clubcade/clubcade/games"
	"github.com/clubcade/clubcade/internal/club"
)

func gameOption(own arcade.Option) wholeNumber {
	return wholeNumber{name: own.Name, help: own.Help.String(), fallback: own.Default, min: own.Min, max: own.Max}
}

func gameOptions(kind *arcade.Definition) []*discordgo.ApplicationCommandOption {
	var options []*discordgo.ApplicationCommandOption
	for _, own := range kind.Options {
		options = append(options, gameOption(own).definition())
	}
	return options
}

// readGame makes a game from the options that its entry in the catalog lists.
func readGame(req *request, kind *arcade.Definition, settings club.Settings) (games.Game, error) {
	setup := kind.UsualSetup()
	setup.Moves = settings.RPSMoves
	for _, own := range kind.Options {
		value, err := gameOption(own).read(req)
		if err != nil {
			return nil, err
		}
		setup.Options[own.Name] = value
	}
	return kind.New(setup)
}
