package render_test

import (
	"fmt"

	"github.com/clubcade/clubcade/render"
)

func Example() {
	grass := &render.Sprite{Emoji: render.Glyphs{Plain: "🟩"}, ASCII: render.Glyphs{Plain: "."}}
	frog := &render.Sprite{Emoji: render.Glyphs{Plain: "🐸"}, ASCII: render.Glyphs{Plain: "F"}}
	scene := render.NewScene(3, 2, grass)
	scene.At(3, 1).Sprite = frog

	if emoji, fits := render.Emoji(scene); fits {
		fmt.Println(emoji)
	}
	fmt.Println(render.ASCII(scene))
	// Output:
	// 🟩🟩🐸
	// 🟩🟩🟩
	// . . F
	// . . .
}
