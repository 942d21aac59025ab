package wire_test

import (
	"encoding/json"
	"testing"

	"yesand/app/wire"
)

func TestAStoredAddressHoldsNoLogin(t *testing.T) {
	relays := wire.Relays{{URL: "wss://a.test", User: "gm", Password: "hush"}, {URL: "/mqtt"}}
	stored, err := json.Marshal(wire.Address{Code: "C", Relays: relays})
	must(t, err)
	equal(t, "the JSON", string(stored), `{"code":"C","relay":["wss://a.test","/mqtt"]}`)
	for text, want := range map[string]wire.Relays{
		string(stored):               wire.RelaysAt("wss://a.test", "/mqtt"),
		`{"relay":"wss://a.test/,"}`: wire.RelaysAt("wss://a.test/,"),
		`{"relay":""}`:               nil,
	} {
		var at wire.Address
		must(t, json.Unmarshal([]byte(text), &at))
		equal(t, text, at.Relays, want)
	}
}

func TestAListOfRelaysIsReadAsItIsTyped(t *testing.T) {
	equal(t, "the list", wire.ReadRelays(" wss://a, wss://b,wss://a,").URLs(), []string{"wss://a", "wss://b"})
	for list, want := range map[string]bool{"/a,/b,/c,/d": true, "/a,/b,/c,/d,/e": false, " , ": false, "/a,b": false} {
		equal(t, "whether "+list+" is taken", wire.ReadRelays(list).Check() == nil, want)
	}
}

func TestARelayThatThePolicyBlocksIsRefused(t *testing.T) {
	built := wire.RelaysAt("ws://built.test:9001/mqtt", "wss://tls.test")
	for _, c := range []struct {
		origin, relay string
		want          bool
	}{
		{"https://site.test", "wss://any.test", true},
		{"https://site.test", "/mqtt", true},
		{"https://site.test", "ws://site.test/mqtt", false},
		{"http://site.test", "ws://site.test/mqtt", true},
		{"http://site.test", "ws://site.test:9001/mqtt", false},
		{"http://site.test", "WS://any.test", false},
		{"http://site.test", "ws://tls.test", false},
		{"http://site.test", "ws://built.test:9001/other", true},
	} {
		err := wire.RelaysAt(c.relay).CheckPolicy(c.origin, built)
		equal(t, "whether "+c.origin+" reaches "+c.relay, err == nil, c.want)
	}
}
