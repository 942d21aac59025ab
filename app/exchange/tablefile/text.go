package tablefile

import (
	"bytes"
	"slices"
	"strings"

	"yesand/app/exchange/charset"
	"yesand/app/text"
)

// binaryStarts begin the files that are chosen by mistake: new and old office
// documents, PDF, PNG and JPEG.
var binaryStarts = []string{"PK\x03", "\xd0\xcf\x11\xe0", "%PDF", "\x89PNG", "\xff\xd8\xff"}

// Text decodes a file, with a note if its encoding had to be guessed.
func Text(data []byte) (decoded, note string, err error) {
	if len(data) > MaxMegabytes<<20 {
		return "", "", ErrTooLarge
	}
	if slices.ContainsFunc(binaryStarts, func(start string) bool { return bytes.HasPrefix(data, []byte(start)) }) {
		return "", "", ErrBinary
	}
	if decoded, err := charset.Decode(data); err == nil {
		return decoded, "", nil
	}
	decoded = charset.DecodeWestern(data)
	if strings.ContainsRune(decoded, 0) {
		return "", "", ErrUnmarked
	}
	note = text.T("This file is not Unicode, so it was read as Western European text. Check its accents.")
	return decoded, note, nil
}
