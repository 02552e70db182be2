package bot

import (
	"cmp"
	"context"

	"github.com/clubcade/clubcade/arcade"
	"github.com/clubcade/clubcade/internal/club"
	"github.com/clubcade/clubcade/internal/session"
	"github.com/clubcade/clubcade/internal/store"
)

var (
	modeOption = oneOf[store.Mode]{
		name: "mode", help: "live: the world moves by itself (default). step: only when you press",
		values: []store.Mode{store.Live, store.Step},
	}
	styleOption = oneOf[store.Style]{
		name: "style", help: "How to draw it. text describes your surroundings in words",
		values: []store.Style{store.Emoji, store.ASCII, store.Words},
	}
)

// runCommand derives a real-time game's command from its entry in the catalog.
func (b *bot) runCommand(kind *arcade.Definition) command {
	return command{
		name:    kind.Name,
		help:    kind.Summary.String(),
		options: append(gameOptions(kind), modeOption.definition(), styleOption.definition()),
		run: b.startingGame(func(ctx context.Context, req *request, settings club.Settings) (reply, error) {
			run, err := readRun(req, kind, settings)
			if err != nil {
				return reply{}, err
			}
			return post(b.sessions.Start(ctx, req.click(), req.token(), run))
		}),
	}
}

func readRun(req *request, kind *arcade.Definition, settings club.Settings) (run session.Run, err error) {
	run.Kind = kind
	if run.Style, err = styleOption.read(req); err != nil {
		return run, err
	}
	if run.Mode, err = modeOption.read(req); err != nil {
		return run, err
	}
	usual := store.Live
	if run.Style == store.Words {
		usual = store.Step // A second is too short to listen to a frame.
	}
	run.Mode, run.Style = cmp.Or(run.Mode, usual), cmp.Or(run.Style, settings.Style)
	run.Game, err = readGame(req, kind, settings)
	return run, err
}
