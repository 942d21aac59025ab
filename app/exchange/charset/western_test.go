package charset_test

import (
	"bytes"
	"testing"

	"golang.org/x/text/encoding/charmap"

	"yesand/app/exchange/charset"
)

func TestEveryWesternByteReadsAsTheCodePageHasIt(t *testing.T) {
	for b := ' '; b <= 0xff; b++ {
		data := bytes.Repeat([]byte{'a', byte(b), 'z'}, 3000)
		want, _ := charmap.Windows1252.NewDecoder().Bytes(data)
		if got := charset.DecodeWestern(data); got != string(want) {
			t.Errorf("byte %#x: got %.9q, want %.9q", b, got, want)
		}
	}
}
