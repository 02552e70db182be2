package organise

import (
	"cmp"
	"context"
	"time"

	"github.com/clubcade/clubcade/arcade"
	"github.com/clubcade/clubcade/bot/internal/commands/board"
	"github.com/clubcade/clubcade/bot/internal/commands/setup"
	"github.com/clubcade/clubcade/bot/internal/interact"
	"github.com/clubcade/clubcade/internal/club"
	"github.com/clubcade/clubcade/internal/ids"
	"github.com/clubcade/clubcade/internal/locale"
	"github.com/clubcade/clubcade/internal/match"
	"github.com/clubcade/clubcade/internal/tournament"
	"github.com/clubcade/clubcade/phrase"
)

// usualRound is not the club's clock, which is for one turn.
const usualRound = 5 * time.Minute

// planNight reads an arcade night, which plays a solo game with its usual options.
func (o Organiser) planNight(req *interact.Request, game *arcade.Definition, settings club.Settings, rounds int) (*tournament.Tournament, match.Rules, error) {
	for _, option := range o.duelOptions() {
		if req.Text(option.Name) != "" {
			return nil, match.Rules{}, locale.Refuse("night.refusal.duel-option", phrase.Text("game", game.Name), phrase.Text("option", option.Name))
		}
	}
	usual := game.UsualSetup()
	usual.Moves = settings.RPSMoves
	rules, err := match.NewRules(game, usual)
	seconds, badClock := setup.Clock.Read(req)
	mode, badMode := setup.Mode.Read(req)
	if err := cmp.Or(err, badClock, badMode); err != nil {
		return nil, rules, err
	}
	rules.Language = settings.SharedLanguage(req.Reader.Language())
	rules.Style, rules.Clock = settings.Style, cmp.Or(time.Duration(seconds)*time.Second, usualRound)
	if rules.Clock < tournament.ShortestRound {
		return nil, rules, locale.Refuse("night.refusal.short-round", phrase.Number("min", int(tournament.ShortestRound.Seconds())))
	}
	if game.RealTime != nil {
		rules.Mode = cmp.Or(mode, match.Live)
	}
	return tournament.NewNight(rules.Mode, rounds), rules, nil
}

func (o Organiser) play(ctx context.Context, req *interact.Request, id ids.Tournament) (interact.Reply, error) {
	run, err := o.Tournaments.Play(ctx, id, board.Click(req))
	if err != nil {
		return board.Refuse(req, err), nil
	}
	return o.Board.Reopen(req, run), nil
}
