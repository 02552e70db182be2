package playground_test

import (
	"context"
	"fmt"
	"log"
	"strings"

	"github.com/clubcade/clubcade/games/builtin"
	"github.com/clubcade/clubcade/playground"
)

func Example() {
	ctx, stop := context.WithCancel(context.Background())
	defer stop()
	err := playground.Run(ctx, playground.Config{
		Games: builtin.Games(), // Append a game of your own.
		Addr:  ":0",
		Ready: func(url string) {
			fmt.Println("On this machine only:", strings.HasPrefix(url, "http://127.0.0.1:"))
			stop()
		},
	})
	if err != nil {
		log.Print(err)
	}
	// Output: On this machine only: true
}
