package render

import (
	"image"
	"math"
	"strconv"
	"sync"

	"golang.org/x/image/font"
	"golang.org/x/image/math/fixed"

	"github.com/clubcade/clubcade/internal/picture/pngfile"
	"github.com/clubcade/clubcade/internal/picture/typeface"
)

// stencil says how much paint each pixel of a square gets, from 0 to pngfile.Shades-1.
// It has no colour, so one serves every sprite. A nil stencil paints nothing.
type stencil []uint8

func markStencil(shape Shape, size int) stencil {
	switch shape {
	case Cross:
		return outlineStencil(cross, size)
	case Ring:
		return outlineStencil(ring, size)
	case Disc:
		return outlineStencil(disc, size)
	default:
		return nil
	}
}

var (
	outlineStencils stencilCache[outline]
	numberStencils  stencilCache[int]
	glyphStencils   stencilCache[string]
)

func outlineStencil(o outline, size int) stencil { return outlineStencils.get(o, size, cutOutline) }

func numberStencil(n, size int) stencil { return numberStencils.get(n, size, cutNumber) }

func glyphStencil(glyph string, size int) stencil { return glyphStencils.get(glyph, size, cutGlyph) }

func cutOutline(o outline, size int) stencil {
	s := make(stencil, size*size)
	half := float64(size) / 2
	for i := range s {
		x, y := float64(i%size)+0.5, float64(i/size)+0.5
		pixelsOutside := o.distance(x/half-1, y/half-1) * half
		s[i] = shadeOf(0.5 - pixelsOutside)
	}
	return s
}

func cutNumber(n, size int) stencil {
	// Numbers grow more slowly than squares: on a crowded board they need all the room.
	return cutText(strconv.Itoa(n), 19+float64(size)/5, size)
}

func cutGlyph(glyph string, size int) stencil { return cutText(glyph, 0.7*float64(size), size) }

func cutText(text string, em float64, size int) stencil {
	face := typeface.New(em)
	mask := image.NewAlpha(image.Rect(0, 0, size, size))
	bounds, advance := font.BoundString(face, text)
	start := fixed.Point26_6{X: (fixed.I(size) - advance) / 2, Y: fixed.I((size - bounds.Min.Y.Round()) / 2)}
	(&font.Drawer{Dst: mask, Src: image.Opaque, Face: face, Dot: start}).DrawString(text)
	for i, alpha := range mask.Pix {
		mask.Pix[i] = shadeOf(float64(alpha) / 0xff)
	}
	return mask.Pix
}

func shadeOf(coverage float64) uint8 {
	return uint8(math.Round(min(max(coverage, 0), 1) * (pngfile.Shades - 1)))
}

// stencilCache cuts each stencil once, when it is first needed.
type stencilCache[Figure comparable] struct {
	mu  sync.Mutex
	cut map[sized[Figure]]stencil
}

type sized[Figure comparable] struct {
	figure Figure
	size   int
}

func (c *stencilCache[Figure]) get(figure Figure, size int, cut func(Figure, int) stencil) stencil {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.cut == nil {
		c.cut = map[sized[Figure]]stencil{}
	}
	key := sized[Figure]{figure, size}
	if c.cut[key] == nil {
		c.cut[key] = cut(figure, size)
	}
	return c.cut[key]
}
