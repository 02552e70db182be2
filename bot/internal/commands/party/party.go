// Package party has /party, which opens a lobby for any game that seats more than two.
package party

import (
	"context"
	"slices"

	"github.com/clubcade/clubcade/arcade"
	"github.com/clubcade/clubcade/bot/internal/commands/board"
	"github.com/clubcade/clubcade/bot/internal/commands/setup"
	"github.com/clubcade/clubcade/bot/internal/discord"
	"github.com/clubcade/clubcade/bot/internal/interact"
	"github.com/clubcade/clubcade/bot/internal/words"
	"github.com/clubcade/clubcade/internal/locale"
	"github.com/clubcade/clubcade/internal/match"
	"github.com/clubcade/clubcade/internal/matches"
	"github.com/clubcade/clubcade/phrase"
)

// Name is the command's.
const Name = "party"

// Party is what its command uses.
type Party struct {
	Games    arcade.List
	Matches  *matches.Service
	Settings setup.Settings
	Board    board.Board
}

// Feature returns the command, if there is a game for it. The buttons are those of any match.
func (p Party) Feature() interact.Feature {
	offered := p.Games.Parties()
	if len(offered) == 0 {
		return interact.Feature{}
	}
	return interact.Feature{Commands: []interact.Command{{
		Name:    Name,
		Help:    locale.Say("command.party"),
		Guide:   words.Lines(locale.Say("help.party"), words.Lines(words.Each(offered, summary)...)),
		Options: append([]discord.Option{choice(offered).Option()}, setup.GameOptions(offered...)...),
		Run:     p.open,
	}}}
}

func summary(game *arcade.Definition) phrase.Phrase {
	return locale.Say("help.party-game", words.Name("game", game.PartyName()), phrase.With("summary", game.Summary), words.Name("topic", game.Name))
}

func choice(offered arcade.List) interact.OneOf[string] {
	option := interact.OneOf[string]{Name: "game", Help: locale.Say("command.party.game"), Default: offered[0].PartyName()}
	for _, game := range offered {
		option.Values = append(option.Values, game.PartyName())
	}
	return option
}

func (p Party) open(ctx context.Context, req *interact.Request) (interact.Reply, error) {
	settings, err := p.Settings.ForNewGame(ctx, req)
	if err != nil {
		return interact.Reply{}, err
	}
	game, err := p.chosen(req)
	if err != nil {
		return interact.Reply{}, err
	}
	rules, err := setup.ReadRules(req, game, settings)
	if err != nil {
		return interact.Reply{}, err
	}
	m, err := p.Matches.Open(ctx, board.Click(req), match.Plan{Rules: rules})
	return p.Board.Post(req, m, err), nil
}

// chosen also refuses another game's option, which would otherwise be ignored.
func (p Party) chosen(req *interact.Request) (*arcade.Definition, error) {
	offered := p.Games.Parties()
	option := choice(offered)
	name, err := option.Read(req)
	if err != nil {
		return nil, err
	}
	game := offered[slices.Index(option.Values, name)]
	for _, own := range setup.GameOptions(offered...) {
		if req.Text(own.Name) != "" && !setup.HasOption(game, own.Name) {
			return nil, locale.Refuse("party.no-such-option", phrase.Text("game", name), phrase.Text("option", own.Name))
		}
	}
	return game, nil
}
