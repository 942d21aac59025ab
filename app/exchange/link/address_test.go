package link_test

import (
	"errors"
	"slices"
	"testing"

	"yesand/app/exchange/link"
	"yesand/app/wire"
)

func openAddress(payload string, kind link.Kind) (wire.Address, error) {
	p, err := link.Open(payload)
	if err != nil {
		return wire.Address{}, err
	}
	return p.Address(kind)
}

func TestAnAddressKeepsItsBytes(t *testing.T) {
	at := wire.Address{Code: "0123456789ABCDEF", Relays: wire.RelaysAt("wss://relay.test/mqtt")}
	for kind, versions := range map[link.Kind][]string{
		link.Join: {
			"3jKAAgMDEyMzQ1Njc4OUFCQ0RFRip3c3M6Ly9yZWxheS50ZXN0L21xdHQa4f0fc09",
		},
		link.Transfer: {
			"2xKAAgMDEyMzQ1Njc4OUFCQ0RFRip3c3M6Ly9yZWxheS50ZXN0L21xdHQ855032f2",
			"3xKAAgMDEyMzQ1Njc4OUFCQ0RFRip3c3M6Ly9yZWxheS50ZXN0L21xdHQ9dfae096",
		},
	} {
		want := versions[len(versions)-1]
		if got, err := link.ForAddress(kind, at); got != want {
			t.Errorf("got %q and %v, want %q", got, err, want)
		}
		for _, payload := range versions {
			if got, err := openAddress(payload, kind); !got.Equal(at) || err != nil {
				t.Errorf("got %v and %v, want %v", got, err, at)
			}
		}
	}
}

func TestAVersion2InvitationIsExplained(t *testing.T) {
	_, err := openAddress("2jKAAgMDEyMzQ1Njc4OUFCQ0RFRip3c3M6Ly9yZWxheS50ZXN0L21xdHQbc5a2e6d", link.Join)
	if !errors.Is(err, link.ErrOldTable) {
		t.Errorf("got %v, want %v", err, link.ErrOldTable)
	}
}

func TestAnAddressCarriesItsRelaysAndTheirLogins(t *testing.T) {
	open, locked := wire.Relay{URL: "wss://a.test"}, wire.Relay{URL: "wss://b.test", User: "gm", Password: "p@ss, wörd"}
	for _, relays := range []wire.Relays{{locked}, {open, locked}, {locked, open}} {
		payload, _ := link.ForAddress(link.Join, wire.Address{Code: "0123456789ABCDEF", Relays: relays})
		if got, err := openAddress(payload, link.Join); !slices.Equal(got.Relays, relays) || err != nil {
			t.Errorf("got %v and %v, want %v", got.Relays, err, relays)
		}
	}
}

func TestABadAddressIsRefused(t *testing.T) {
	for _, c := range []struct {
		kind link.Kind
		at   wire.Address
	}{
		{link.Join, wire.Address{Code: "0123", Relays: wire.RelaysAt("/mqtt")}},
		{link.Join, wire.Address{Code: "0123456789ABCDEF", Relays: wire.RelaysAt("https://relay.test")}},
		{link.Transfer, wire.Address{Code: "0123456789ABCDEF", Relays: wire.RelaysAt("/mqtt")}},
	} {
		payload, _ := link.ForAddress(c.kind, c.at)
		if _, err := openAddress(payload, link.Join); err == nil {
			t.Errorf("%+v: got no error, want a refusal", c)
		}
	}
}
