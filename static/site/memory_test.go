package site_test

import (
	"testing"

	"yesand/static/site"
)

func TestShrinkKeepsEveryByteInItsPlace(t *testing.T) {
	const header, code = "\x00asm\x01\x00\x00\x00", "\x0a\x02hi"
	split := header + code + "\x0b\x0e\x02" + "\x00\x41\x05\x0b\x01c" + "\x00\x41\x01\x0b\x02ab"
	want := header + code + "\x0b\x0c\x01" + "\x00\x41\x00\x0b\x06\x00ab\x00\x00c"
	if got := string(site.Shrink([]byte(split))); got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}
