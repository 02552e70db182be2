package piglatin_test

import (
	"fmt"
	"os"
	"strings"

	"github.com/clubcade/clubcade/games/piglatin"
)

func Example() {
	fmt.Println(piglatin.Translate("Hello, <@42>! Don't run `go test` yet."))
	// Output: elloHay, <@42>! on'tDay unray `go test` etyay.
}

func ExampleCopy() {
	if err := piglatin.Copy(os.Stdout, strings.NewReader("quiet frog\nloud goblin\n")); err != nil {
		fmt.Println(err)
	}
	// Output:
	// ietquay ogfray
	// oudlay oblingay
}
