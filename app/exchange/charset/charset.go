// Package charset reads text files as editors and spreadsheets really save them.
package charset

import (
	"bytes"
	"encoding/binary"
	"strings"
	"unicode/utf16"
	"unicode/utf8"
)

// windows1252 are that code page's characters from 0x80 to 0x9F. The rest of it
// is Latin-1.
const windows1252 = "€\u0081‚ƒ„…†‡ˆ‰Š‹Œ\u008dŽ\u008f\u0090‘’“”•–—˜™š›œ\u009džŸ"

// Decode turns UTF-8, UTF-16 or Windows-1252 into UTF-8 with no byte-order mark
// and with \n at the ends of lines. guessed is set for Windows-1252, which
// cannot be told from other old code pages.
func Decode(data []byte) (text string, guessed bool) {
	switch order := utf16Order(data); {
	case order != nil:
		units := make([]uint16, len(data)/2)
		for i := range units {
			units[i] = order.Uint16(data[2*i:])
		}
		text = string(utf16.Decode(units))
	case utf8.Valid(data) || bytes.HasPrefix(data, []byte("\ufeff")):
		text = strings.ToValidUTF8(string(data), "\ufffd")
	default:
		text, guessed = decode1252(data), true
	}
	// Old tools pad a file with NULs or end it with Ctrl-Z.
	text = strings.TrimRight(strings.TrimLeft(text, "\ufeff"), "\x00\x1a")
	return strings.ReplaceAll(strings.ReplaceAll(text, "\r\n", "\n"), "\r", "\n"), guessed
}

// utf16Order goes by the byte-order mark, or else by which half of each pair of
// bytes holds the zeros. It is nil for anything but UTF-16.
func utf16Order(data []byte) binary.ByteOrder {
	var zeros [2]int
	for i, b := range bytes.TrimRight(data[:min(len(data), 512)], "\x00") {
		if b == 0 {
			zeros[i%2]++
		}
	}
	switch {
	case bytes.HasPrefix(data, []byte{0xFF, 0xFE}):
		return binary.LittleEndian
	case bytes.HasPrefix(data, []byte{0xFE, 0xFF}), zeros[0] > 1+2*zeros[1]:
		return binary.BigEndian
	case zeros[1] > 1+2*zeros[0]:
		return binary.LittleEndian
	}
	return nil
}

func decode1252(data []byte) string {
	high := []rune(windows1252)
	var b strings.Builder
	for _, c := range data {
		if c >= 0x80 && c < 0xA0 {
			b.WriteRune(high[c-0x80])
		} else {
			b.WriteRune(rune(c))
		}
	}
	return b.String()
}
