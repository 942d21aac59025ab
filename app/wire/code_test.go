package wire_test

import (
	"testing"

	"yesand/app/text"
	"yesand/app/wire"
)

func TestACodeIsReadAsItIsTyped(t *testing.T) {
	for _, c := range []struct {
		typed string
		code  wire.Code
		why   string
	}{
		{"0123-4567-89AB-CDEF", "0123456789ABCDEF", ""},
		{" oi23 4567–89ab\ncdeL ", "0123456789ABCDE1", ""},
		{"0123-4567-89AB-CDEU", "", "No code has “U” in it. Check it against the other screen."},
		{"0123-4567", "", "A code has 16 letters and digits, and this has 8. Check it and try again."},
	} {
		code, err := wire.ReadCode(c.typed)
		equal(t, c.typed, code, c.code)
		equal(t, c.typed, text.Error(err), c.why)
	}
}

func TestARelayIsAWebSocketOrAPath(t *testing.T) {
	for relay, want := range map[string]bool{
		"wss://relay.test:8084/mqtt": true,
		"ws://127.0.0.1:8000/mqtt":   true,
		"/mqtt":                      true,
		"":                           false,
		"mqtt":                       false,
		"https://relay.test":         false,
		"wss://me:secret@relay.test": false,
		"wss://relay.test/#x":        false,
		"//relay.test/mqtt":          false,
		`/\relay.test/mqtt`:          false,
	} {
		equal(t, "whether "+relay+" is taken", wire.Relay{URL: relay}.Check() == nil, want)
	}
}

func FuzzReadCode(f *testing.F) {
	f.Add(wire.NewCode().String())
	f.Add("oıl0 ſ567–89ab cdef")
	f.Fuzz(func(t *testing.T, typed string) {
		if code, err := wire.ReadCode(typed); err == nil {
			again, _ := wire.ReadCode(code.String())
			equal(t, "the code, written and read", again, code)
			equal(t, "its length", len(code), 16)
		}
	})
}

// messageLimit is the largest message that the tests' sealers open.
const messageLimit = 8 << 20
