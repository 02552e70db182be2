package render

import (
	"fmt"
	"image"
	"image/color"
	"strings"
	"sync"

	"github.com/clubcade/clubcade/internal/picture/pngfile"
)

const (
	// Squares shrink from the largest size to the smallest to keep a board near boardPixels.
	boardPixels    = 760
	smallestSquare = 40
	largestSquare  = 96
	marginPixels   = 12
	maxPictureSide = 50
)

var (
	backdropColor = color.RGBA{0xfc, 0xfa, 0xf5, 0xff}
	axisColor     = color.RGBA{0x66, 0x61, 0x58, 0xff}
	accentColor   = color.RGBA{0x14, 0x14, 0x1a, 0xff}
	// Two shades, as on a chessboard, help the eye along a diagonal.
	plateColors = [2]color.RGBA{{0xe6, 0xde, 0xcd, 0xff}, {0xef, 0xe9, 0xdc, 0xff}}
)

// pixelBuffers holds the pixels of finished pictures for the next ones to use.
var pixelBuffers = sync.Pool{New: func() any { return new([]uint8) }}

// PNG draws a scene as a picture on a pale ground. The latest move gets a black
// frame, and a winning line is cut out of solid discs. A scene may have up to 50
// cells a side and sprites of at least 6 colours. PNG is safe for concurrent use.
func PNG(scene Scene) ([]byte, error) {
	pixels := pixelBuffers.Get().(*[]uint8)
	defer pixelBuffers.Put(pixels)

	drawn, err := drawScene(scene, pixels)
	if err != nil {
		return nil, err
	}
	return pngfile.Encode(drawn)
}

// Image draws the picture that [PNG] encodes, for use in a larger one.
func Image(scene Scene) (*image.Paletted, error) { return drawScene(scene, new([]uint8)) }

func drawScene(scene Scene, pixels *[]uint8) (*image.Paletted, error) {
	if min(scene.Width, scene.Height) < 1 || max(scene.Width, scene.Height) > maxPictureSide || len(scene.Cells) != scene.Width*scene.Height {
		return nil, fmt.Errorf("cannot draw %d cells as a scene of %d×%d: each side must be 1 to %d, with a cell for every square",
			len(scene.Cells), scene.Width, scene.Height, maxPictureSide)
	}
	p := newPicture(scene, pixels)
	p.drawCells()
	if scene.numbersColumns() {
		p.drawAxes()
	}
	var err error
	if p.image.Palette, err = p.blends.Palette(); err != nil {
		return nil, err
	}
	return p.image, nil
}

// picture is a scene being drawn. Its axes are column 0 and row 0.
type picture struct {
	scene  Scene
	square int
	// origin is the top left of the square in column 1, row 1.
	origin image.Point
	image  *image.Paletted
	blends pngfile.Blends
}

func newPicture(scene Scene, pixels *[]uint8) *picture {
	// A multiple of 8 leaves few sizes to keep stencils for.
	square := min(max(boardPixels/max(scene.Width, scene.Height)/8*8, smallestSquare), largestSquare)
	origin := image.Pt(marginPixels, marginPixels)
	if scene.numbersColumns() {
		origin.Y = square
	}
	if scene.Numbered {
		origin.X = square + marginPixels/2
	}
	size := origin.Add(image.Pt(scene.Width*square+marginPixels, scene.Height*square+marginPixels))
	*pixels = append((*pixels)[:0], make([]uint8, size.X*size.Y)...)
	return &picture{
		scene: scene, square: square, origin: origin,
		image:  &image.Paletted{Pix: *pixels, Stride: size.X, Rect: image.Rectangle{Max: size}},
		blends: pngfile.Blends{{Under: backdropColor, Over: axisColor}}, // so that a zero pixel is backdrop
	}
}

// look is all that decides a square's pixels.
type look struct {
	shape      Shape
	glyph      string
	emphasis   Emphasis
	ink, plate color.RGBA
}

func lookOf(cell Cell, plate color.RGBA) look {
	sprite := cell.sprite()
	l := look{shape: sprite.Shape, emphasis: cell.Emphasis, ink: sprite.Color, plate: plate}
	if l.shape != Blank {
		return l
	}
	l.glyph = strings.Trim(sprite.ASCII.For(cell.Emphasis), ". ")
	switch {
	case sprite.Color == color.RGBA{}:
		l.ink = accentColor
	case cell.Emphasis == Plain:
		l.plate, l.ink = sprite.Color, readableOn(sprite.Color)
	case l.glyph == "":
		l.shape = Disc // Emphasis takes the tile's place, so the colour needs a shape.
	}
	return l
}

func readableOn(ground color.RGBA) color.RGBA {
	if color.GrayModel.Convert(ground).(color.Gray).Y < 0x90 {
		return backdropColor
	}
	return accentColor
}

// drawCells paints each distinct look once, and copies it to the other squares that have it.
func (p *picture) drawCells() {
	painted := map[look]image.Point{}
	for y := 1; y <= p.scene.Height; y++ {
		for x := 1; x <= p.scene.Width; x++ {
			l, at := lookOf(*p.scene.At(x, y), plateColors[(x+y)%2]), p.corner(x, y)
			if from, ok := painted[l]; ok {
				p.copySquare(at, from)
				continue
			}
			p.drawSquare(at, l)
			painted[l] = at
		}
	}
}

func (p *picture) drawSquare(at image.Point, l look) {
	mark := markStencil(l.shape, p.square)
	if l.glyph != "" {
		mark = glyphStencil(l.glyph, p.square)
	}
	switch l.emphasis {
	case Winning:
		p.paint(at, outlineStencil(badge, p.square), pngfile.Blend{Under: backdropColor, Over: l.ink})
		if l.shape == Disc {
			mark = outlineStencil(star, p.square) // Cutting out a disc would leave a plain ring.
		}
		p.paint(at, mark, pngfile.Blend{Under: l.ink, Over: backdropColor})
	case Latest:
		p.paint(at, outlineStencil(frame, p.square), pngfile.Blend{Under: backdropColor, Over: accentColor})
		p.paint(at, mark, pngfile.Blend{Under: backdropColor, Over: l.ink})
	default:
		p.paint(at, outlineStencil(plate, p.square), pngfile.Blend{Under: backdropColor, Over: l.plate})
		p.paint(at, mark, pngfile.Blend{Under: l.plate, Over: l.ink})
	}
}

// drawAxes numbers the columns and rows, those of the latest move in black.
func (p *picture) drawAxes() {
	label := func(x, y int, ink color.RGBA) {
		if x == 0 && !p.scene.Numbered {
			return
		}
		p.paint(p.corner(x, y), numberStencil(x+y, p.square), pngfile.Blend{Under: backdropColor, Over: ink})
	}
	for x := 1; x <= p.scene.Width; x++ {
		label(x, 0, axisColor)
	}
	for y := 1; y <= p.scene.Height; y++ {
		label(0, y, axisColor)
	}
	for i, cell := range p.scene.Cells {
		if cell.Emphasis == Latest {
			label(i%p.scene.Width+1, 0, accentColor)
			label(0, i/p.scene.Width+1, accentColor)
		}
	}
}

func (p *picture) corner(x, y int) image.Point {
	return p.origin.Add(image.Pt(x-1, y-1).Mul(p.square))
}

// row returns one row of pixels of the square whose top left is at.
func (p *picture) row(at image.Point, y int) []uint8 {
	return p.image.Pix[p.image.PixOffset(at.X, at.Y+y):][:p.square]
}

func (p *picture) copySquare(to, from image.Point) {
	for y := range p.square {
		copy(p.row(to, y), p.row(from, y))
	}
}

func (p *picture) paint(at image.Point, s stencil, b pngfile.Blend) {
	if s == nil {
		return
	}
	first := p.blends.FirstIndex(b)
	for y := range p.square {
		row := p.row(at, y)
		for x, shade := range s[y*p.square:][:p.square] {
			if shade > 0 {
				row[x] = first + shade
			}
		}
	}
}
