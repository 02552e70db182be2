// Nim adds a game to clubcade from outside it. Two players take one to three
// sticks in turn, and whoever takes the last one wins.
//
//	go run .            opens the arcade in a browser page: type /nim
//	go run . -terminal  plays the computer right here
//
// Read rules.go first, then view.go, opponent.go and definition.go.
package main

import (
	"context"
	"flag"
	"log"
	"os"
	"os/signal"

	"github.com/clubcade/clubcade/games/builtin"
	"github.com/clubcade/clubcade/playground"
	"github.com/clubcade/clubcade/terminal"
)

func main() {
	inTerminal := flag.Bool("terminal", false, "play the computer in this terminal")
	level := flag.String("level", "medium", "how well it plays there: easy, medium or best")
	flag.Parse()

	var err error
	if *inTerminal {
		err = terminal.Play(Nim, terminal.Config{Level: *level})
	} else {
		err = openPlayground()
	}
	if err != nil {
		log.Fatal(err)
	}
}

// openPlayground serves the usual games and Nim, until Ctrl+C.
func openPlayground() error {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt)
	defer stop()
	return playground.Run(ctx, playground.Config{Games: append(builtin.Games(), Nim)})
}
