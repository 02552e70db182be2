// Package pngfile encodes pictures quickly, with a palette of blended colours.
package pngfile

import (
	"bytes"
	"fmt"
	"image"
	"image/png"
	"sync"
)

// pngEncoder reuses its compressors, which take about a megabyte each.
var pngEncoder = png.Encoder{CompressionLevel: png.BestSpeed, BufferPool: &pngBuffers{}}

type pngBuffers struct{ pool sync.Pool }

func (b *pngBuffers) Get() *png.EncoderBuffer {
	buffer, _ := b.pool.Get().(*png.EncoderBuffer)
	return buffer
}

func (b *pngBuffers) Put(buffer *png.EncoderBuffer) { b.pool.Put(buffer) }

// Encode takes any picture, where [Mosaic.PNG] is quicker for one made of tiles. It is safe for concurrent use.
func Encode(picture image.Image) ([]byte, error) {
	var file bytes.Buffer
	if err := pngEncoder.Encode(&file, picture); err != nil {
		return nil, fmt.Errorf("encode picture: %w", err)
	}
	return file.Bytes(), nil
}
