package render

import (
	"bytes"
	"image"
	"image/color"
	"image/png"
	"math/rand/v2"
	"sync"
	"testing"
)

// busyScene is a game in full swing, with a winning line and a latest move.
func busyScene(width, height int) Scene {
	scene := numberedScene(width, height)
	chance := rand.New(rand.NewPCG(1, 2))
	for i := range scene.Cells {
		scene.Cells[i].Sprite = []*Sprite{emptySprite, emptySprite, crossSprite, ringSprite}[chance.IntN(4)]
	}
	for i := 1; i <= min(width, height, 5); i++ {
		*scene.At(i, i) = Cell{crossSprite, Winning}
	}
	*scene.At(width-1, height) = Cell{ringSprite, Latest}
	return scene
}

// squaresOf draws a scene and returns a way to cut a square out of the decoded file.
func squaresOf(t *testing.T, scene Scene) func(x, y int) *image.Paletted {
	t.Helper()
	file, err := PNG(scene)
	if err != nil {
		t.Fatal(err)
	}
	decoded, err := png.Decode(bytes.NewReader(file))
	if err != nil {
		t.Fatal(err)
	}
	layout := newPicture(scene)
	end, square := layout.Size.Sub(image.Pt(marginPixels, marginPixels)), layout.Side
	corner := func(x, y int) image.Point { return end.Add(image.Pt(x-1-scene.Width, y-1-scene.Height).Mul(square)) }
	return func(x, y int) *image.Paletted {
		area := image.Rectangle{corner(x, y), corner(x+1, y+1)}
		if !area.In(decoded.Bounds()) {
			t.Fatalf("square %d,%d is outside the picture", x, y)
		}
		return decoded.(*image.Paletted).SubImage(area).(*image.Paletted)
	}
}

// silhouette is a square with its colours taken away: '#' where it is dark.
func silhouette(square *image.Paletted) []byte {
	var pixels []byte
	for y := square.Rect.Min.Y; y < square.Rect.Max.Y; y++ {
		for x := square.Rect.Min.X; x < square.Rect.Max.X; x++ {
			pixel := byte(' ')
			if color.GrayModel.Convert(square.At(x, y)).(color.Gray).Y < 160 {
				pixel = '#'
			}
			pixels = append(pixels, pixel)
		}
	}
	return pixels
}

func TestPNGPutsEachMarkInItsSquare(t *testing.T) {
	for _, scene := range []Scene{busyScene(19, 19), busyScene(7, 4), busyScene(3, 19)} {
		square := squaresOf(t, scene)
		for i, cell := range scene.Cells {
			s := square(i%scene.Width+1, i/scene.Width+1)
			size := s.Rect.Dx()
			inked := func(x int) bool { return s.At(s.Rect.Min.X+x, s.Rect.Min.Y+size/2) == cell.Sprite.Color }
			isCross, isRing := cell.Sprite == crossSprite && cell.Emphasis != Winning, cell.Sprite == ringSprite
			if inked(size/2) != isCross || inked(size/4) != (isRing || cell.Emphasis == Winning) {
				t.Fatalf("%d×%d: cell %d is not drawn as %+v", scene.Width, scene.Height, i, cell)
			}
		}
	}
}

func TestPNGLooksDifferInShapeAlone(t *testing.T) {
	scene := numberedScene(19, 19)
	cells := []Cell{{}}
	for _, emphasis := range []Emphasis{Plain, Latest, Winning} {
		cells = append(cells, Cell{crossSprite, emphasis}, Cell{ringSprite, emphasis}, Cell{&Sprite{Shape: Disc, Color: ringSprite.Color}, emphasis})
	}
	copy(scene.Cells, cells)
	square := squaresOf(t, scene)
	for i := range cells {
		for j := range i {
			a, b := silhouette(square(i+1, 1)), silhouette(square(j+1, 1))
			different := 0
			for k := range a {
				if a[k] != b[k] {
					different++
				}
			}
			if different < len(a)/10 {
				t.Errorf("cells %d and %d differ in only %d of %d pixels", j, i, different, len(a))
			}
		}
	}
}

func TestPNGNumbersBothAxesAlike(t *testing.T) {
	square := squaresOf(t, numberedScene(19, 19))
	seen := map[string]bool{string(silhouette(square(0, 0))): true}
	for n := 1; n <= 19; n++ {
		column, row := string(silhouette(square(n, 0))), string(silhouette(square(0, n)))
		if column != row || seen[column] {
			t.Errorf("the label of %d is missing, repeated, or not the same on both axes", n)
		}
		seen[column] = true
	}
}

func TestPNGNumbersColumnsAlone(t *testing.T) {
	both, columns := numberedScene(5, 4), columnsScene(5, 4)
	both.At(2, 3).Emphasis, columns.At(2, 3).Emphasis = Latest, Latest
	want, got := squaresOf(t, both), squaresOf(t, columns)
	for x := 1; x <= columns.Width; x++ {
		for y := range columns.Height + 1 {
			if !bytes.Equal(silhouette(got(x, y)), silhouette(want(x, y))) {
				t.Errorf("square %d,%d is not as it is with both axes", x, y)
			}
		}
	}
	if left := got(1, 1).Rect.Min.X; left != marginPixels {
		t.Errorf("the board starts %d pixels from the left", left)
	}
}

func TestPNGDrawsSpritesThatHaveNoShape(t *testing.T) {
	blue := ringSprite.Color
	sprites := []*Sprite{
		nil, {ASCII: Glyphs{Plain: "A"}}, {ASCII: Glyphs{Plain: "B"}},
		{Color: blue}, {ASCII: Glyphs{Plain: "C"}, Color: blue},
	}
	for _, emphasis := range []Emphasis{Plain, Latest, Winning} {
		seen := map[string]bool{}
		for i, sprite := range sprites {
			scene := Scene{Width: 1, Height: 1, Cells: []Cell{{sprite, emphasis}}}
			drawn := string(silhouette(squaresOf(t, scene)(1, 1)))
			if seen[drawn] {
				t.Errorf("with emphasis %d, sprite %d looks like an earlier one", emphasis, i)
			}
			seen[drawn] = true
		}
	}
	if empty := squaresOf(t, NewScene(1, 1, emptySprite))(1, 1); bytes.ContainsRune(silhouette(empty), '#') {
		t.Error("an empty cell has a mark")
	}
}

func TestPNGIsTheSameUnderConcurrentUse(t *testing.T) {
	scenes := []Scene{busyScene(19, 19), busyScene(12, 12), busyScene(3, 3)}
	files := make([][]byte, 4*len(scenes))
	var drawing sync.WaitGroup
	for i := range files {
		drawing.Go(func() { files[i], _ = PNG(scenes[i%len(scenes)]) })
	}
	drawing.Wait()
	for i, got := range files {
		if want, err := PNG(scenes[i%len(scenes)]); err != nil || !bytes.Equal(got, want) {
			t.Errorf("picture %d differs: %v", i, err)
		}
	}
}

func TestPNGLimits(t *testing.T) {
	colourful := func(colours int) Scene {
		scene := numberedScene(4, colours)
		for i := range scene.Cells {
			scene.Cells[i] = Cell{&Sprite{Shape: Ring, Color: color.RGBA{R: uint8(i / 4), A: 0xff}}, Emphasis(max(i%4-1, 0))}
		}
		return scene
	}
	for i, scene := range []Scene{colourful(6), NewScene(50, 1, nil)} {
		if _, err := PNG(scene); err != nil {
			t.Errorf("scene %d: %v", i, err)
		}
	}
	for i, scene := range []Scene{{}, {Width: 2, Height: 2}, NewScene(51, 1, nil), colourful(20)} {
		if _, err := PNG(scene); err == nil {
			t.Errorf("scene %d was drawn", i)
		}
	}
}
