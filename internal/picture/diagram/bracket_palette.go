package diagram

import (
	"image"
	"image/color"

	"github.com/fogleman/gg"

	"github.com/clubcade/clubcade/internal/picture/pngfile"
	"github.com/clubcade/clubcade/internal/picture/quantize"
)

// bracketBlends lists each colour that a bracket paints, after the one under it.
var bracketBlends = [][2]string{
	{diagramPaper, diagramGrid},
	{diagramPaper, diagramAxis},
	{diagramPaper, diagramStep},
	{diagramPaper, diagramResultant},
	{diagramPaper, bracketWire},
	{diagramGrid, diagramAxis},
	{diagramGrid, diagramStep},
	{diagramGrid, diagramText},
	{diagramGrid, bracketLoser},
}

// encodeBracket uses a palette: in full colour, encoding takes longer than drawing.
func encodeBracket(picture *image.RGBA) ([]byte, error) {
	var used pngfile.Blends
	for _, pair := range bracketBlends {
		used = append(used, pngfile.Blend{Under: bracketColor(pair[0]), Over: bracketColor(pair[1])})
	}
	palette, err := used.Palette()
	if err != nil {
		return nil, err
	}
	indexed := image.NewPaletted(picture.Rect, palette)
	quantize.New(palette).Map(indexed.Pix, picture.Pix)
	return pngfile.Encode(indexed)
}

// bracketColor paints one pixel, since gg does not export its parser of colours.
func bracketColor(hex string) color.RGBA {
	pixel := image.NewRGBA(image.Rect(0, 0, 1, 1))
	canvas := gg.NewContextForRGBA(pixel)
	canvas.SetHexColor(hex)
	canvas.Clear()
	return pixel.RGBAAt(0, 0)
}
