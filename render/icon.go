package render

import "image"

// IconSide is the width and height of an icon, in pixels.
const IconSide = 128

// Icon is a small picture that a chat service can show in place of a Unicode emoji.
type Icon struct {
	// Name is 2 to 16 lower-case letters, digits or _, and no other icon has it.
	Name string
	// Paint draws on a transparent square of [IconSide], the same every time.
	Paint func(*image.RGBA)
	// Scenery, such as a floor, is the first to give way to Unicode in a message that is too long.
	Scenery bool
}

// Icons holds a sprite's icon for each emphasis. A nil one falls back to Plain.
type Icons struct {
	Plain, Latest, Winning *Icon
}

// For returns the icon for an emphasis, or nil if there is none.
func (i Icons) For(emphasis Emphasis) *Icon {
	switch {
	case emphasis == Latest && i.Latest != nil:
		return i.Latest
	case emphasis == Winning && i.Winning != nil:
		return i.Winning
	default:
		return i.Plain
	}
}

// Image paints the icon.
func (i *Icon) Image() *image.RGBA {
	picture := image.NewRGBA(image.Rect(0, 0, IconSide, IconSide))
	i.Paint(picture)
	return picture
}
