package tablefile_test

import (
	"errors"
	"strings"
	"testing"

	"yesand/app/exchange/tablefile"
)

func TestOnlyWesternTextBringsANote(t *testing.T) {
	for saved, wantNote := range map[string]bool{
		"Café":                            false,
		"\xff\xfeC\x00a\x00f\x00\xe9\x00": false,
		"Caf\xe9":                         true,
	} {
		text, note, err := tablefile.Text([]byte(saved))
		if err != nil || text != "Café" || strings.Contains(note, "Western European") != wantNote {
			t.Errorf("%q: got %q, note %q, %v; want Café, with a note: %t", saved, text, note, err, wantNote)
		}
	}
}

func TestAFileThatCannotBeDecodedGetsItsCauseNamed(t *testing.T) {
	for saved, want := range map[string]error{
		"O\x00w\x00l\x00":          tablefile.ErrUnmarked,
		"\x00O\x00w\x00l":          tablefile.ErrUnmarked,
		"\xc9\x00c\x00u\x00":       tablefile.ErrUnmarked,
		"PK\x03\x04\x14\x00\x06":   tablefile.ErrBinary,
		"\xd0\xcf\x11\xe0\x00\x3e": tablefile.ErrBinary,
		"%PDF-1.7":                 tablefile.ErrBinary,
		"\x89PNG\r\n\x1a\n\x00\r":  tablefile.ErrBinary,
	} {
		if text, _, err := tablefile.Text([]byte(saved)); !errors.Is(err, want) {
			t.Errorf("%q: got %q, %v; want %v", saved, text, err, want)
		}
	}
}
