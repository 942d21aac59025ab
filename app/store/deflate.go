package store

import (
	"bytes"
	"compress/flate"
	"encoding/base64"
	"io"
)

// maxInflated is above any page or table that we write, and stops a forged one.
const maxInflated = 64 << 20

// deflater is shared because each costs most of a megabyte to make.
var deflater *flate.Writer

// deflate makes the stored value of a page or a table.
func deflate(text []byte) string {
	var packed bytes.Buffer
	if deflater == nil {
		deflater, _ = flate.NewWriter(nil, flate.DefaultCompression) // Fails only on a bad level.
	}
	deflater.Reset(&packed)
	_, _ = deflater.Write(text) // A bytes.Buffer takes everything.
	_ = deflater.Close()
	return wrap(base64.StdEncoding.AppendEncode(nil, packed.Bytes()))
}

func inflate(value string) ([]byte, error) {
	body, err := unwrap(value)
	if err != nil {
		return nil, err
	}
	packed, err := base64.StdEncoding.AppendDecode(nil, body)
	if err != nil {
		return nil, ErrDamaged
	}
	text, err := io.ReadAll(io.LimitReader(flate.NewReader(bytes.NewReader(packed)), maxInflated))
	if err != nil {
		return nil, ErrDamaged
	}
	return text, nil
}
