//go:build !js

package main

import (
	"net"
	"strings"
	"testing"
)

func TestTheRoomIsGivenTheFirstPrivateAddress(t *testing.T) {
	for had, want := range map[string]string{
		"":                                     "",
		"127.0.0.1 ::1":                        "",
		"127.0.0.1 192.168.1.20":               "192.168.1.20",
		"fe80::1 fd00::7 10.0.0.7":             "10.0.0.7",
		"169.254.3.4 203.0.113.9 100.64.0.1":   "",
		"203.0.113.9 172.20.10.2 192.168.1.20": "172.20.10.2",
	} {
		var addresses []net.Addr
		for ip := range strings.FieldsSeq(had) {
			addresses = append(addresses, &net.IPNet{IP: net.ParseIP(ip)})
		}
		if got := roomHost(addresses); got != want {
			t.Errorf("among %q: got %q, want %q", had, got, want)
		}
	}
}

func TestHostNamesTheRoomsAddress(t *testing.T) {
	for host, want := range map[string]string{"table.test": "http://table.test:80", "fd00::7": "http://[fd00::7]:80"} {
		t.Setenv("HOST", host)
		if got, err := roomOrigin("80"); got != want || err != nil {
			t.Errorf("HOST=%s: got %q and %v, want %q", host, got, err, want)
		}
	}
}

func TestTheRoomIsToldWhereAndWho(t *testing.T) {
	var out strings.Builder
	announce(&out, "http://192.168.1.20:8000", "8000")
	for _, want := range []string{"█", "http://192.168.1.20:8000", "Anyone on this network"} {
		if !strings.Contains(out.String(), want) {
			t.Errorf("got %q, want %q in it", out.String(), want)
		}
	}
}
