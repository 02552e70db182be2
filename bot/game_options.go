package bot

import (
	"github.com/bwmarrin/discordgo"

	"github.com/clubcade/clubcade/games"
	"github.com/clubcade/clubcade/internal/catalog"
	"github.com/clubcade/clubcade/internal/club"
)

func gameOption(own catalog.Option) wholeNumber {
	return wholeNumber{name: own.Name, help: own.Help, min: own.Min, max: own.Max}
}

func gameOptions(kind *catalog.Kind) []*discordgo.ApplicationCommandOption {
	var options []*discordgo.ApplicationCommandOption
	for _, own := range kind.Options {
		options = append(options, gameOption(own).definition())
	}
	return options
}

// readGame makes a game from the options that its entry in the catalog lists.
func readGame(req *request, kind *catalog.Kind, settings club.Settings) (games.Game, error) {
	setup := catalog.Setup{Chosen: map[string]int{}, RPSMoves: settings.RPSMoves, Beat: catalog.ChatBeat}
	for _, own := range kind.Options {
		value, err := gameOption(own).read(req)
		if err != nil {
			return nil, err
		}
		setup.Chosen[own.Name] = value
	}
	return kind.New(setup)
}
