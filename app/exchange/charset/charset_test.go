package charset_test

import (
	"bytes"
	"errors"
	"runtime"
	"strings"
	"testing"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/encoding/unicode/utf32"

	"yesand/app/exchange/charset"
)

var readable = map[string]encoding.Encoding{
	"UTF-8":          unicode.UTF8,
	"UTF-8 with BOM": unicode.UTF8BOM,
	"UTF-16LE":       unicode.UTF16(unicode.LittleEndian, unicode.UseBOM),
	"UTF-16BE":       unicode.UTF16(unicode.BigEndian, unicode.UseBOM),
}

func encode(t *testing.T, e encoding.Encoding, text string) []byte {
	t.Helper()
	data, err := e.NewEncoder().Bytes([]byte(text))
	if err != nil {
		t.Fatalf("encoding %.40q: got %v, want no error", text, err)
	}
	return data
}

func TestUnicodeIsReadAndTidied(t *testing.T) {
	for saved, want := range map[string]string{
		"":                     "",
		"a":                    "a",
		"Écu 語 \U0001F3B2":     "Écu 語 \U0001F3B2",
		"a\r\nb\rc\n\r\r\n\nd": "a\nb\nc\n\n\n\nd",
		"\ufeffmarked twice":   "marked twice",
		"padded\n\x1a\x00\x00": "padded\n",
		// Three bytes a line put some \r\n across the end of a buffer.
		strings.Repeat("a\r\n", 20_000): strings.Repeat("a\n", 20_000),
	} {
		for name, e := range readable {
			got, err := charset.Decode(encode(t, e, saved))
			if err != nil || got != want {
				t.Errorf("%.40q in %s: got %.40q, %v; want %.40q", saved, name, got, err, want)
			}
		}
	}
}

func TestOneByteOfPaddingIsDropped(t *testing.T) {
	for name, e := range readable {
		got, err := charset.Decode(append(encode(t, e, "Owl"), 0x1a))
		if err != nil || got != "Owl" {
			t.Errorf("%s: got %q, %v; want \"Owl\"", name, got, err)
		}
	}
}

func TestAnythingElseIsRefused(t *testing.T) {
	for name, data := range map[string][]byte{
		"Windows-1252":          encode(t, charmap.Windows1252, "Écu"),
		"one accent at the end": encode(t, charmap.Windows1252, "Café"),
		"UTF-16LE with no BOM":  encode(t, unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM), "Owl"),
		"UTF-16BE with no BOM":  encode(t, unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM), "Owl"),
		"UTF-32LE":              encode(t, utf32.UTF32(utf32.LittleEndian, utf32.UseBOM), "Owl"),
		"UTF-32BE":              encode(t, utf32.UTF32(utf32.BigEndian, utf32.UseBOM), "Owl"),
		"a BOM that is untrue":  []byte("\ufeff\xc9cu"),
	} {
		if got, err := charset.Decode(data); !errors.Is(err, charset.ErrNotUnicode) {
			t.Errorf("%s: got %q, %v; want ErrNotUnicode", name, got, err)
		}
	}
}

func TestWesternTextIsReadAndTidied(t *testing.T) {
	for saved, want := range map[string]string{
		"\xc9cu \x80 \x93x\x94\r\n\x1a": "Écu € “x”\n",
		"\ufeffÉcu \xc9cu":              "Écu \ufffdcu",
	} {
		if got := charset.DecodeWestern([]byte(saved)); got != want {
			t.Errorf("%q: got %q, want %q", saved, got, want)
		}
	}
}

func TestACutCharacterIsKnown(t *testing.T) {
	for saved, want := range map[string]bool{
		"":              false,
		"é":             false,
		"\xc9cu":        false,
		"\xc9cu \xc3":   false,
		"é\xc3":         true,
		"a\xf0\x9f\x8e": true,
	} {
		if got := charset.Cut([]byte(saved)); got != want {
			t.Errorf("%q: got %t, want %t", saved, got, want)
		}
	}
}

func TestALargeFileIsCopiedOnce(t *testing.T) {
	data := bytes.Repeat([]byte("Écu\r\nOwl\r"), 500_000)
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	_, err := charset.Decode(data)
	runtime.ReadMemStats(&after)
	copies := float64(after.TotalAlloc-before.TotalAlloc) / float64(len(data))
	if err != nil || copies > 1.1 {
		t.Errorf("got %.2f copies, %v; want one", copies, err)
	}
}

func TestALongFilePausesOftenAndIsCheckedToItsEnd(t *testing.T) {
	data, pauses := bytes.Repeat([]byte("Écu\n"), 200_000), 0
	got, err := charset.DecodeLong(data, func() { pauses++ })
	if err != nil || got != string(data) || pauses < 30 {
		t.Errorf("got %d bytes and %v with %d pauses, want %d with 30 or more", len(got), err, pauses, len(data))
	}
	if _, err := charset.Decode(append(data, "\xc9cu"...)); !errors.Is(err, charset.ErrNotUnicode) {
		t.Errorf("with a bad byte at the end: got %v, want %v", err, charset.ErrNotUnicode)
	}
}
