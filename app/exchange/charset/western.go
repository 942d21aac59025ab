package charset

import (
	"unicode/utf8"

	"golang.org/x/text/transform"
)

// western decodes Windows-1252. Package charmap would add every other code page to the
// wasm with it.
var western windows1252

// unlikeLatin1 are the characters of the bytes from 0x80 to 0x9F.
var unlikeLatin1 = []rune("€\ufffd‚ƒ„…†‡ˆ‰Š‹Œ\ufffdŽ\ufffd\ufffd‘’“”•–—˜™š›œ\ufffdžŸ")

type windows1252 struct{ transform.NopResetter }

func (windows1252) Transform(dst, src []byte, _ bool) (written, read int, err error) {
	for ; read < len(src); read++ {
		r := rune(src[read])
		if r >= 0x80 && r <= 0x9f {
			r = unlikeLatin1[r-0x80]
		}
		if written+utf8.RuneLen(r) > len(dst) {
			return written, read, transform.ErrShortDst
		}
		written += utf8.EncodeRune(dst[written:], r)
	}
	return written, read, nil
}
