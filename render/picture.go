package render

import (
	"encoding/binary"
	"fmt"
	"image"
	"image/color"
	"slices"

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

// PNG draws a scene as a picture on a pale ground. The latest move gets a black
// frame, and a winning line is cut out of solid discs. A scene may have up to 50
// cells a side and sprites of at least 6 colours. PNG is safe for concurrent use.
func PNG(scene Scene) ([]byte, error) {
	mosaic, err := drawScene(scene)
	if err != nil {
		return nil, err
	}
	return mosaic.PNG(), nil
}

// Image draws the picture that [PNG] encodes, for use in a larger one.
func Image(scene Scene) (*image.Paletted, error) {
	mosaic, err := drawScene(scene)
	if err != nil {
		return nil, err
	}
	return mosaic.Image(), nil
}

func drawScene(scene Scene) (mosaic pngfile.Mosaic, err error) {
	if min(scene.Width, scene.Height) < 1 || max(scene.Width, scene.Height) > maxPictureSide || len(scene.Cells) != scene.Width*scene.Height {
		return mosaic, fmt.Errorf("cannot draw %d cells as a scene of %d×%d: each side must be 1 to %d, with a cell for every square",
			len(scene.Cells), scene.Width, scene.Height, maxPictureSide)
	}
	p := newPicture(scene)
	p.drawCells()
	p.drawAxes()
	p.Palette, err = p.blends.Palette()
	return p.Mosaic, err
}

// picture is a scene being drawn, with a tile for each square and for each number on an axis.
type picture struct {
	pngfile.Mosaic
	scene  Scene
	blends pngfile.Blends
}

func newPicture(scene Scene) *picture {
	// A multiple of 8 leaves few sizes to keep stencils for.
	square := min(max(boardPixels/max(scene.Width, scene.Height)/8*8, smallestSquare), largestSquare)
	origin, tiles := image.Pt(marginPixels, marginPixels), image.Pt(scene.Width, scene.Height)
	if scene.numbersColumns() {
		origin.Y, tiles.Y = 0, tiles.Y+1
	}
	if scene.Numbered {
		origin.X, tiles.X = marginPixels/2, tiles.X+1
	}
	return &picture{
		Mosaic: pngfile.Mosaic{
			Size: origin.Add(tiles.Mul(square)).Add(image.Pt(marginPixels, marginPixels)), Origin: origin, Side: square,
			Rows: slices.Collect(slices.Chunk(make([]int, tiles.X*tiles.Y), tiles.X)),
		},
		scene:  scene,
		blends: pngfile.Blends{{Under: backdropColor, Over: axisColor}}, // so that a zero pixel is backdrop
	}
}

// place is where a square's tile is noted. The axes are column 0 and row 0.
func (p *picture) place(x, y int) *int {
	row := p.Rows[len(p.Rows)-1-p.scene.Height+y]
	return &row[len(row)-1-p.scene.Width+x]
}

// newTile adds a tile of backdrop.
func (p *picture) newTile() int {
	p.Tiles = append(p.Tiles, make([]uint8, p.Side*p.Side))
	return len(p.Tiles) - 1
}

// drawCells paints each distinct look once.
func (p *picture) drawCells() {
	tiles := map[look]int{}
	for y := 1; y <= p.scene.Height; y++ {
		for x := 1; x <= p.scene.Width; x++ {
			l := lookOf(*p.scene.At(x, y), plateColors[(x+y)%2])
			tile, isDrawn := tiles[l]
			if !isDrawn {
				tile = p.drawSquare(l)
				tiles[l] = tile
			}
			*p.place(x, y) = tile
		}
	}
}

func (p *picture) drawSquare(l look) (tile int) {
	tile, mark := p.newTile(), markStencil(l.shape, p.Side)
	if l.glyph != "" {
		mark = glyphStencil(l.glyph, p.Side)
	}
	switch l.emphasis {
	case Winning:
		p.paint(tile, outlineStencil(badge, p.Side), pngfile.Blend{Under: backdropColor, Over: l.ink})
		if l.shape == Disc {
			mark = outlineStencil(star, p.Side) // Cutting out a disc would leave a plain ring.
		}
		p.paint(tile, mark, pngfile.Blend{Under: l.ink, Over: backdropColor})
	case Latest:
		p.paint(tile, outlineStencil(frame, p.Side), pngfile.Blend{Under: backdropColor, Over: accentColor})
		p.paint(tile, mark, pngfile.Blend{Under: backdropColor, Over: l.ink})
	default:
		p.paint(tile, outlineStencil(plate, p.Side), pngfile.Blend{Under: backdropColor, Over: l.plate})
		p.paint(tile, mark, pngfile.Blend{Under: l.plate, Over: l.ink})
	}
	return tile
}

// drawAxes numbers the columns and rows, those of the latest move in black.
func (p *picture) drawAxes() {
	if !p.scene.numbersColumns() {
		return
	}
	// A grey number's stencil is its tile as it stands, since grey on backdrop is the palette's first blend.
	zero := p.newTile()
	for n := range max(p.scene.Width, p.scene.Height) {
		p.Tiles = append(p.Tiles, numberStencil(n+1, p.Side))
	}
	label := func(x, y int, isLatest bool) {
		if x == 0 && !p.scene.Numbered {
			return
		}
		tile := zero + x + y
		if isLatest {
			tile = p.newTile()
			p.paint(tile, numberStencil(x+y, p.Side), pngfile.Blend{Under: backdropColor, Over: accentColor})
		}
		*p.place(x, y) = tile
	}
	for x := range p.scene.Width + 1 {
		label(x, 0, false)
	}
	for y := 1; y <= p.scene.Height; y++ {
		label(0, y, false)
	}
	for i, cell := range p.scene.Cells {
		if cell.Emphasis == Latest {
			label(i%p.scene.Width+1, 0, true)
			label(0, i/p.scene.Width+1, true)
		}
	}
}

func (p *picture) paint(tile int, s stencil, b pngfile.Blend) {
	if s == nil {
		return
	}
	// Eight pixels at a time: adding 0x7f sets the top bit of each shade that is not 0.
	const each = 0x0101010101010101
	pixels, first := p.Tiles[tile], each*uint64(p.blends.FirstIndex(b))
	for i := 0; i < len(s); i += 8 {
		shades, under := binary.LittleEndian.Uint64(s[i:]), binary.LittleEndian.Uint64(pixels[i:])
		painted := (shades + 0x7f*each) >> 7 & each * 0xff
		binary.LittleEndian.PutUint64(pixels[i:], (first+shades)&painted|under&^painted)
	}
}
