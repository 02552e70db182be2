package render

import (
	"fmt"
	"math/rand/v2"
	"testing"
)

// BenchmarkPNG draws the board after each move of random games, which fill half of it.
func BenchmarkPNG(b *testing.B) {
	for _, side := range []int{3, 11, 19} {
		b.Run(fmt.Sprintf("%d×%[1]d", side), func(b *testing.B) {
			b.ReportAllocs()
			var scene Scene
			var free []int
			chance, latest, size := rand.New(rand.NewPCG(1, 2)), new(Cell), 0
			for b.Loop() {
				if len(free) <= side*side/2 {
					scene, free = numberedScene(side, side), chance.Perm(side*side)
				}
				latest.Emphasis = Plain
				latest, free = &scene.Cells[free[0]], free[1:]
				*latest = Cell{[]*Sprite{crossSprite, ringSprite}[len(free)%2], Latest}
				file, err := PNG(scene)
				if err != nil {
					b.Fatal(err)
				}
				size += len(file)
			}
			b.ReportMetric(float64(size)/float64(b.N)/1000, "kB/file")
		})
	}
}
