package goblins_test

import (
	"fmt"
	"log"
	"time"

	"github.com/clubcade/clubcade/games"
	"github.com/clubcade/clubcade/games/goblins"
)

func Example() {
	game, err := goblins.New(time.Second)
	if err != nil {
		log.Fatal(err)
	}
	var turns []games.Turn
	for _, move := range []games.Move{games.Up, games.Left, games.Wait, games.Wait, games.Wait, games.Wait} {
		turns = append(turns, games.Turn{Move: move})
	}
	state, err := games.Replay(game, 1, turns)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println("level", state.(goblins.State).Level(), "score", state.Outcome().Score)
	// Output: level 2 score 154
}

func ExampleProfessor_Notify() {
	professor := goblins.Professor{Body: goblins.Body{Centre: goblins.Point{X: 1000, Y: 4000}}}
	interceptor := &goblins.Interceptor{Body: goblins.Body{Centre: goblins.Point{X: 5000, Y: 2400}}, Speed: 400}
	professor.Attach(interceptor)

	professor.SetDirection(1000, 0)
	for range 4 {
		professor.Notify()
		professor.Move()
		interceptor.Move()
		fmt.Println(professor.Centre, interceptor.Centre)
	}
	// Output:
	// {2000 4000} {5000 2800}
	// {3000 4000} {5000 3200}
	// {4000 4000} {5000 3600}
	// {5000 4000} {5000 4000}
}
