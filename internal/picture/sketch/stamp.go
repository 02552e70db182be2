package sketch

import (
	"bytes"
	"encoding/binary"
	"image"
)

// Stamp is a figure that stays in one place. To press it is quicker than to draw it again.
type Stamp struct {
	solid []solidRun
	edge  []edgePixel
}

type solidRun struct {
	at     image.Point
	pixels []uint8
}

// edgePixel has what [blend] takes.
type edgePixel struct {
	at            image.Point
	paint, amount uint64
}

// NewStamp keeps what is drawn within an area.
func NewStamp(area image.Rectangle, draw func(Pen)) *Stamp {
	stamp, picture := &Stamp{}, image.NewRGBA(area)
	draw(On(picture))
	for y := area.Min.Y; y < area.Max.Y; y++ {
		for x := area.Min.X; x < area.Max.X; x++ {
			at, pixels := image.Pt(x, y), picture.Pix[picture.PixOffset(x, y):]
			switch alpha := pixels[3]; alpha {
			case 0:
			case 0xff:
				for picture.RGBAAt(x+1, y).A == 0xff {
					x++
				}
				stamp.solid = append(stamp.solid, solidRun{at, bytes.Clone(pixels[:4*(x+1-at.X)])})
			default:
				stamp.edge = append(stamp.edge, edgePixel{at, spread(binary.LittleEndian.Uint32(pixels)) << 8, uint64(alpha) + 1})
			}
		}
	}
	return stamp
}

// Press puts a stamp on a picture that holds all of its area.
func (p Pen) Press(stamp *Stamp) {
	picture := *p.picture
	for _, run := range stamp.solid {
		copy(picture.Pix[picture.PixOffset(run.at.X, run.at.Y):], run.pixels)
	}
	for _, pixel := range stamp.edge {
		blend(picture.Pix[picture.PixOffset(pixel.at.X, pixel.at.Y):], pixel.paint, pixel.amount)
	}
}
