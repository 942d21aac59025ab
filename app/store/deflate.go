package store

import (
	"bytes"
	"compress/flate"
	"encoding/base64"
	"io"

	"yesand/app/archive"
	"yesand/app/campaign"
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

// inflate undoes deflate. Of a damaged value it gives what comes before the
// damage, with the error.
func inflate(value string) (text []byte, version int, err error) {
	body, version, err := unwrap(value)
	packed, badLetter := base64.StdEncoding.AppendDecode(nil, body)
	text, badBits := io.ReadAll(io.LimitReader(flate.NewReader(bytes.NewReader(packed)), maxInflated))
	if err == nil && (badLetter != nil || badBits != nil) {
		err = archive.ErrDamaged
	}
	return text, version, err
}

// Room estimates how many characters a text of entries would take once it is
// stored, from a few samples of it.
func Room(text string, progress campaign.Progress) int {
	const samples, sampleSize = 6, 24 << 10
	if len(text) <= samples*sampleSize {
		return len(deflate([]byte(text)))
	}
	stored := 0
	for i := range samples {
		progress.Pause()
		start := (len(text) - sampleSize) / samples * i
		squeezed := bytes.Join(bytes.Fields([]byte(text[start:start+sampleSize])), []byte{' '})
		stored += len(deflate(squeezed))
	}
	return int(float64(stored) / (samples * sampleSize) * float64(len(text)))
}
