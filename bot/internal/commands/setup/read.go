package setup

import (
	"cmp"
	"time"

	"github.com/clubcade/clubcade/arcade"
	"github.com/clubcade/clubcade/bot/internal/discord"
	"github.com/clubcade/clubcade/bot/internal/interact"
	"github.com/clubcade/clubcade/internal/club"
	"github.com/clubcade/clubcade/internal/locale"
	"github.com/clubcade/clubcade/internal/match"
	"github.com/clubcade/clubcade/phrase"
)

// ReadRules reads how a game is to be played, but not who is to play it.
func ReadRules(req *interact.Request, game *arcade.Definition, settings club.Settings) (match.Rules, error) {
	chosen := game.UsualSetup()
	chosen.Moves = settings.RPSMoves
	for _, own := range game.Options {
		value, err := wholeNumber(own).Read(req)
		if err != nil {
			return match.Rules{}, err
		}
		chosen.Options[own.Name] = value
	}
	rules, err := match.NewRules(game, chosen)
	rules.Style, rules.Language = settings.Style, settings.SharedLanguage(req.Reader.Language())
	switch {
	case err != nil:
	case game.RealTime != nil && !game.Seats.IsSolo(): // A group has no step mode, and no clock.
	case game.RealTime != nil:
		err = readPace(req, &rules)
	case !game.Seats.IsSolo():
		err = cmp.Or(readLength(req, &rules, settings), readBoardStyle(req, &rules))
	default:
		err = readBoardStyle(req, &rules)
	}
	return rules, err
}

// HostOptions lists what ReadRules reads for a game, beyond the game's own options.
func HostOptions(game *arcade.Definition) []discord.Option {
	switch {
	case game.RealTime != nil && !game.Seats.IsSolo():
		return nil
	case game.RealTime != nil:
		return []discord.Option{Mode.Option(), Style.Option()}
	case game.Seats.IsSolo():
		return boardOptions(game)
	case game.Seats.IsDuel():
		return append([]discord.Option{BestOf(), Clock.Option()}, boardOptions(game)...)
	default:
		return append([]discord.Option{Clock.Option()}, boardOptions(game)...)
	}
}

// boardOptions offers a style if the game opens with something to draw.
func boardOptions(game *arcade.Definition) []discord.Option {
	usual, err := game.New(game.UsualSetup())
	if err != nil {
		return nil
	}
	if opening, err := usual.Start(0); err != nil || game.View(opening).Scene == nil {
		return nil
	}
	return []discord.Option{boardStyle.Option()}
}

func readBoardStyle(req *interact.Request, rules *match.Rules) error {
	style, err := boardStyle.Read(req)
	rules.Style = cmp.Or(style, rules.Style)
	return err
}

func readLength(req *interact.Request, rules *match.Rules, settings club.Settings) error {
	seconds, err := Clock.Read(req)
	if err != nil {
		return err
	}
	rules.Clock = cmp.Or(time.Duration(seconds)*time.Second, rules.Clock, UsualClock(settings))
	if rules.BestOf, err = bestOf.Read(req); err != nil || rules.BestOf%2 == 0 {
		return locale.Refuse("setup.best-of", phrase.Number("min", bestOf.Min), phrase.Number("max", bestOf.Max))
	}
	return nil
}

func readPace(req *interact.Request, rules *match.Rules) error {
	style, badStyle := Style.Read(req)
	mode, badMode := Mode.Read(req)
	usual := match.Live
	if style == match.Words {
		usual = match.Step // A second is too short to listen to a frame.
	}
	rules.Mode, rules.Style = cmp.Or(mode, usual), cmp.Or(style, rules.Style)
	return cmp.Or(badStyle, badMode)
}
