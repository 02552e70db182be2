package animation_test

import (
	"bytes"
	"errors"
	"fmt"
	"image"
	"image/color"
	"image/color/palette"
	"image/draw"
	"image/gif"
	"io"
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"github.com/clubcade/clubcade/internal/picture/film/animation"
)

func everyRow(int) bool { return true }

func ExampleGIF() {
	var file bytes.Buffer
	animation, _ := animation.NewGIF(&file, 8, 8, color.Palette{color.Black, color.White})
	picture := image.NewRGBA(image.Rect(0, 0, 8, 8))
	for x := range 3 {
		picture.Set(x, 4, color.White)
		_ = animation.Add(picture, everyRow, 100*time.Millisecond)
	}
	animation.Hold(time.Second)
	_ = animation.Close()

	decoded, _ := gif.DecodeAll(&file)
	for i, frame := range decoded.Image {
		fmt.Println(frame.Rect, decoded.Delay[i])
	}
	// Output:
	// (0,0)-(8,8) 10
	// (1,4)-(2,5) 10
	// (2,4)-(3,5) 110
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func TestGIFPlaysBackEveryPicture(t *testing.T) {
	const width, height = 90, 70
	chance, colors := rand.New(rand.NewPCG(1, 2)), color.Palette(palette.Plan9[:255])
	var file bytes.Buffer
	animation, err := animation.NewGIF(&file, width, height, colors)
	must(t, err)
	// A part of a larger picture has its own origin and stride.
	picture := image.NewRGBA(image.Rect(0, 0, 200, 200)).SubImage(image.Rect(5, 9, 5+width, 9+height)).(*image.RGBA)
	var want []*image.RGBA
	for _, dots := range []int{20 * width * height, 1, 30, 3000, 2} {
		for range dots {
			picture.Set(5+chance.IntN(width), 9+chance.IntN(height), colors[chance.IntN(len(colors))])
		}
		before := animation.Len()
		must(t, animation.Add(picture, everyRow, time.Second))
		if grown := animation.Len() - before; grown > 2*width*height+32 {
			t.Errorf("a picture took %d bytes", grown)
		}
		snapshot := image.NewRGBA(image.Rect(0, 0, width, height))
		draw.Draw(snapshot, snapshot.Rect, picture, picture.Rect.Min, draw.Src)
		want = append(want, snapshot)
	}
	promised := animation.Len()
	must(t, animation.Close())
	if file.Len() != promised {
		t.Errorf("Len was %d for a file of %d bytes", promised, file.Len())
	}
	decoded, err := gif.DecodeAll(&file)
	must(t, err)
	if len(decoded.Image) != len(want) || decoded.LoopCount != 0 {
		t.Fatalf("%d frames, loop count %d", len(decoded.Image), decoded.LoopCount)
	}
	screen := image.NewRGBA(want[0].Rect)
	for i, frame := range decoded.Image {
		draw.Draw(screen, frame.Rect, frame, frame.Rect.Min, draw.Over)
		if !bytes.Equal(screen.Pix, want[i].Pix) {
			t.Errorf("frame %d differs from its picture", i)
		}
	}
}

func TestGIFJoinsPicturesThatLookAlikeAndKeepsTime(t *testing.T) {
	var file bytes.Buffer
	animation, err := animation.NewGIF(&file, 1, 1, color.Palette{color.Black, color.White})
	must(t, err)
	picture := image.NewRGBA(image.Rect(0, 0, 1, 1))
	for _, grey := range []uint8{0, 40, 255, 0, 220} {
		picture.Set(0, 0, color.Gray{Y: grey})
		must(t, animation.Add(picture, everyRow, 35*time.Millisecond))
	}
	must(t, animation.Close())
	decoded, err := gif.DecodeAll(&file)
	must(t, err)
	if want := []int{7, 3, 4, 3}; !slices.Equal(decoded.Delay, want) {
		t.Errorf("delays are %v, want %v", decoded.Delay, want)
	}
}

func TestGIFRefusals(t *testing.T) {
	black := color.Palette{color.Black}
	for _, bad := range []struct {
		width  int
		colors color.Palette
	}{{0, black}, {1 << 16, black}, {1, nil}, {1, palette.Plan9}} {
		if _, err := animation.NewGIF(io.Discard, bad.width, 1, bad.colors); err == nil {
			t.Errorf("a GIF %d wide with %d colours was begun", bad.width, len(bad.colors))
		}
	}
	reader, writer := io.Pipe()
	must(t, reader.Close())
	animation, err := animation.NewGIF(writer, 2, 2, black)
	must(t, err)
	if animation.Close() == nil {
		t.Error("a GIF with no picture was finished")
	}
	if animation.Add(image.NewRGBA(image.Rect(0, 0, 3, 2)), everyRow, time.Second) == nil {
		t.Error("a picture of the wrong size was added")
	}
	must(t, animation.Add(image.NewRGBA(image.Rect(0, 0, 2, 2)), everyRow, time.Second))
	if err := animation.Close(); !errors.Is(err, io.ErrClosedPipe) {
		t.Errorf("a failed write gave %v", err)
	}
}
