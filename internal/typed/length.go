package typed

import "unicode/utf16"

// Length counts text in UTF-16, the stricter of the ways in which Discord does.
func Length(text string) (units int) {
	for _, r := range text {
		units += utf16.RuneLen(r)
	}
	return units
}
