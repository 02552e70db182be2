package sketch

import "encoding/binary"

// edgeStep makes an edge cover a pixel by quarters. A film's palette has no finer steps, and this leaves fewer colours to match.
const edgeStep = 256 / 4

// cover paints a row of pixels, each as far as it is covered.
func cover(row, coverage []uint8, pixel uint32) {
	paint := spread(pixel)
	for x, covered := range coverage {
		amount := (uint64(covered) + edgeStep/2) &^ (edgeStep - 1)
		blend(row[4*x:4*x+4], paint*amount, amount)
	}
}

const channels, halves = 0x00ff00ff00ff00ff, 0x0080008000800080

// spread gives each channel of a pixel 16 bits, so that all four can be multiplied at once.
func spread(pixel uint32) uint64 { return (uint64(pixel)<<24 | uint64(pixel)) & channels }

// blend hides some 256ths of a pixel, and adds a spread paint that has been multiplied by them.
func blend(pixel []uint8, paint, amount uint64) {
	mixed := (spread(binary.LittleEndian.Uint32(pixel))*(256-amount) + paint + halves) >> 8 & channels
	binary.LittleEndian.PutUint32(pixel, uint32(mixed|mixed>>24))
}
