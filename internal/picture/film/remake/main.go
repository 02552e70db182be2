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
	"github.com/clubcade/clubcade/internal/autopilot"
	"github.com/clubcade/clubcade/internal/picture/film"
	"github.com/clubcade/clubcade/render"
)

// A take is short, to keep its file small, and so it needs a lucky seed.
const (
	longestTake = 12 // beats
	seedsToTry  = 1000
)

// take is a run to film, which ends when the pilot reaches a score.
type take struct {
	game     string
	newPilot func() autopilot.Pilot
	score    int
}

func main() {
	log.SetFlags(0)
	if len(os.Args) != 2 {
		log.Fatal("usage: remake DIRECTORY")
	}
	for _, t := range []take{
		{game: "frogger", newPilot: autopilot.Frogger, score: 100}, // a kiss
		{game: "goblins", newPilot: autopilot.Goblins, score: 300}, // two diamonds
	} {
		if err := t.save(filepath.Join(os.Args[1], t.game+".gif")); err != nil {
			log.Fatal(err)
		}
	}
}

func (t take) save(path string) error {
	kind := builtin.Games().Find(t.game)
	ok := kind != nil
	if !ok {
		return fmt.Errorf("the catalog has no game called %s", t.game)
	}
	game, err := kind.New(arcade.Setup{Beat: arcade.ChatBeat})
	if err != nil {
		return err
	}
	for seed := range uint64(seedsToTry) {
		turns, score, err := t.play(kind, game, seed)
		if err != nil {
			return err
		}
		if score < t.score {
			continue
		}
		var file bytes.Buffer
		if err := film.Record(&file, kind, game, seed, turns); err != nil {
			return err
		}
		return os.WriteFile(path, file.Bytes(), 0o644)
	}
	return fmt.Errorf("the %s pilot never scored %d in %d beats", t.game, t.score, longestTake)
}

func (t take) play(kind *arcade.Definition, game games.Game, seed uint64) (turns []games.Turn, score int, err error) {
	state, err := game.Start(seed)
	if err != nil {
		return nil, 0, err
	}
	for pilot := t.newPilot(); len(turns) < longestTake && score < t.score && !state.Outcome().Over; {
		view := kind.View(state)
		frame, _ := render.Emoji(*view.Scene)
		move := pilot.See(frame + "\n" + view.Note.String())
		if state, err = state.Play(games.First, move); err != nil {
			return nil, 0, err
		}
		turns, score = append(turns, games.Turn{Move: move}), state.Outcome().Score
	}
	return turns, score, nil
}
