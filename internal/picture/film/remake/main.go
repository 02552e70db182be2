// Remake films the autopilots for the README, and writes the GIFs to a directory.
//
// Run it with go generate ./internal/picture/film.
package main

import (
	"bytes"
	"fmt"
	"log"
	"os"
	"path/filepath"

	"github.com/clubcade/clubcade/arcade"
	"github.com/clubcade/clubcade/games"
	"github.com/clubcade/clubcade/games/builtin"
	"github.com/clubcade/clubcade/internal/picture/film"
	"github.com/clubcade/clubcade/render"
)

// A clip is short, to keep its file small, and so it needs a lucky seed.
const (
	longestClip = 12 // beats
	seedsToTry  = 1000
)

// clip is a run to film, which ends when the pilot reaches a score.
type clip struct {
	game  string
	score int
}

func main() {
	log.SetFlags(0)
	if len(os.Args) != 2 {
		log.Fatal("usage: remake DIRECTORY")
	}
	for _, c := range []clip{
		{game: "frogger", score: 100}, // a kiss
		{game: "goblins", score: 300}, // two diamonds
	} {
		if err := c.save(filepath.Join(os.Args[1], c.game+".gif")); err != nil {
			log.Fatal(err)
		}
	}
}

func (c clip) save(path string) error {
	definition := builtin.Games().Find(c.game)
	if definition == nil {
		return fmt.Errorf("no game is called %s", c.game)
	}
	game, err := definition.New(definition.UsualSetup())
	if err != nil {
		return err
	}
	for seed := range uint64(seedsToTry) {
		turns, score, err := c.play(definition, game, seed)
		if err != nil {
			return err
		}
		if score < c.score {
			continue
		}
		var file bytes.Buffer
		if err := film.Record(&file, definition, game, seed, turns); err != nil {
			return err
		}
		return os.WriteFile(path, file.Bytes(), 0o644)
	}
	return fmt.Errorf("the %s pilot never scored %d in %d beats", c.game, c.score, longestClip)
}

func (c clip) play(definition *arcade.Definition, game games.Game, seed uint64) (turns []games.Turn, score int, err error) {
	state, err := game.Start(seed)
	if err != nil {
		return nil, 0, err
	}
	for pilot := definition.RealTime.Autopilot(games.First); len(turns) < longestClip && score < c.score && !state.Outcome().Over; {
		view := definition.View(state)
		frame, _ := render.Emoji(*view.Scene)
		move := pilot.See(frame + "\n" + view.Note.String())
		if state, err = state.Play(games.First, move); err != nil {
			return nil, 0, err
		}
		turns, score = append(turns, games.Turn{Move: move}), state.Outcome().Score
	}
	return turns, score, nil
}
