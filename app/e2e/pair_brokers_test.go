//go:build !js

package e2e

import (
	"net/http/httptest"
	"testing"

	"github.com/coder/websocket"

	"yesand/app/engine"
	"yesand/app/play"
	"yesand/app/play/playtest"
	"yesand/app/store"
	"yesand/app/wire"
	"yesand/app/wire/mqtt"
	"yesand/static/relay"
)

func (eventLoop) Yield() {}

// openGame opens a page, whose sockets are real.
func (l eventLoop) openGame(storage store.Memory) (game *play.Game, hangUp func()) {
	var sockets []mqtt.Socket
	open := func(address string, opened func(), received func([]byte), closed func()) mqtt.Socket {
		ctx := l.t.Context()
		conn, _, err := websocket.Dial(ctx, address, &websocket.DialOptions{Subprotocols: []string{"mqtt"}})
		if err != nil {
			l.t.Fatal(err)
		}
		socket := l.socketOver(websocket.NetConn(ctx, conn, websocket.MessageBinary), opened, received, closed)
		sockets = append(sockets, socket)
		return socket
	}
	device := playtest.Device(storage, nil)
	device.Clock, device.Dial = l, mqtt.Dialer(open, l)
	game = play.Open(device)
	return game, func() {
		game.Paired.Close()
		game.Paired.PageClosed()
		game.Suspend()
		for _, socket := range sockets {
			socket.Close()
		}
	}
}

// These run the protocol with the app's MQTT client, and no browser.
func TestPairedDevicesOnRealBrokers(t *testing.T) {
	t.Parallel()
	for name, broker := range map[string]struct {
		start   func(*testing.T) string
		retains bool
	}{
		"embedded": {func(t *testing.T) string {
			server := httptest.NewServer(embeddedRelay(t))
			t.Cleanup(server.Close)
			return server.Listener.Addr().String()
		}, true},
		"Mosquitto":    {func(t *testing.T) string { return plainMosquitto(t, "") }, true},
		"no retention": {func(t *testing.T) string { return plainMosquitto(t, "retain_available false") }, false},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			playPaired(t, wire.RelaysAt("ws://"+broker.start(t)+relay.Path), broker.retains)
		})
	}
}

func plainMosquitto(t *testing.T, setting string) (host string) {
	m := newMosquitto(t)
	m.configure(setting + `
allow_anonymous true
listener 1883 127.0.0.1
listener 8884
protocol websockets
socket_domain ipv4
`)
	m.start()
	return m.host()
}

func playPaired(t *testing.T, relays wire.Relays, retains bool) {
	must := func(err error) {
		t.Helper()
		if err != nil {
			t.Fatalf("got %v, want no error", err)
		}
	}
	loop, phoneStorage := eventLoop{t, make(chan func())}, store.Memory{}
	laptop, closeLaptop := loop.openGame(store.Memory{})
	phone, closePhone := loop.openGame(phoneStorage)
	must(laptop.Send(engine.Write{Text: "Before pairing."}))
	offer, err := laptop.Paired.Offer("Laptop", relays)
	must(err)
	_, err = phone.Paired.Accept("Phone", offer.Address)
	must(err)
	loop.await("the story on the phone", func() bool { return phone.Journal().Len() == 1 && laptop.Paired.Level() })

	closePhone()
	must(laptop.Send(engine.Write{Text: "While the phone is closed."}))
	loop.await("the phone to be missed", func() bool {
		return !laptop.Paired.Peers()[0].Open && laptop.Paired.Err() == nil
	})
	if left := laptop.Paired.Peers()[0].Left; left != retains {
		t.Fatalf("got %t for whether the change was left with the relay, want %t", left, retains)
	}
	if retains {
		closeLaptop()
	}
	phone, closePhone = loop.openGame(phoneStorage)
	loop.await("the second line on the phone", func() bool { return phone.Journal().Len() == 2 })
	closePhone()
	closeLaptop()
}
