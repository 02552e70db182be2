package setup

import (
	"cmp"
	"time"

	"github.com/clubcade/clubcade/arcade"
	"github.com/clubcade/clubcade/bot/internal/interact"
	"github.com/clubcade/clubcade/games"
	"github.com/clubcade/clubcade/internal/club"
	"github.com/clubcade/clubcade/internal/locale"
	"github.com/clubcade/clubcade/internal/session"
	"github.com/clubcade/clubcade/internal/store"
	"github.com/clubcade/clubcade/phrase"
)

// ReadChallenge reads the terms of a duel, but not who is to play it.
func ReadChallenge(req *interact.Request, game *arcade.Definition, settings club.Settings) (session.Challenge, error) {
	challenge := session.Challenge{Kind: game, Style: settings.Style}
	seconds, err := Clock.Read(req)
	if err != nil {
		return challenge, err
	}
	challenge.Clock = cmp.Or(time.Duration(seconds)*time.Second, UsualClock(settings))
	if challenge.BestOf, err = bestOf.Read(req); err != nil || challenge.BestOf%2 == 0 {
		return challenge, locale.Refuse("setup.best-of", phrase.Number("min", bestOf.Min), phrase.Number("max", bestOf.Max))
	}
	challenge.Game, err = readGame(req, game, settings)
	return challenge, err
}

// ReadRun reads the terms of a real-time game.
func ReadRun(req *interact.Request, game *arcade.Definition, settings club.Settings) (run session.Run, err error) {
	run.Kind = game
	if run.Style, err = Style.Read(req); err != nil {
		return run, err
	}
	if run.Mode, err = Mode.Read(req); err != nil {
		return run, err
	}
	usual := store.Live
	if run.Style == store.Words {
		usual = store.Step // A second is too short to listen to a frame.
	}
	run.Mode, run.Style = cmp.Or(run.Mode, usual), cmp.Or(run.Style, settings.Style)
	run.Game, err = readGame(req, game, settings)
	return run, err
}

func readGame(req *interact.Request, game *arcade.Definition, settings club.Settings) (games.Game, error) {
	chosen := game.UsualSetup()
	chosen.Moves = settings.RPSMoves
	for _, own := range game.Options {
		value, err := wholeNumber(own).Read(req)
		if err != nil {
			return nil, err
		}
		chosen.Options[own.Name] = value
	}
	return game.New(chosen)
}
