package browser

import (
	"encoding/json"
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"
)

// Socket is a WebSocket that speaks MQTT.
type Socket struct {
	value    app.Value
	handlers map[string]app.Func
}

// OpenSocket starts to open a WebSocket, at a whole address or at a path on this site.
func OpenSocket(address string, opened func(), received func([]byte), closed func()) *Socket {
	if strings.HasPrefix(address, "/") {
		address = "ws" + strings.TrimPrefix(Origin(), "http") + address
	}
	s := &Socket{handlers: map[string]app.Func{}}
	if try(func() { s.value = app.Window().Get("WebSocket").New(address, "mqtt") }) != nil {
		return s // The browser forbids the address, so the socket never opens.
	}
	s.value.Set("binaryType", "arraybuffer")
	s.on("onopen", func(app.Value) { opened() })
	s.on("onclose", func(app.Value) { closed() })
	s.on("onmessage", func(event app.Value) { received(bytesOf(event.Get("data"))) })
	return s
}

func (s *Socket) on(name string, handle func(event app.Value)) {
	s.handlers[name] = app.FuncOf(func(_ app.Value, args []app.Value) any {
		handle(args[0])
		return nil
	})
	s.value.Set(name, s.handlers[name])
}

// Send sends a frame, if the socket is still open.
func (s *Socket) Send(data []byte) {
	const open = 1
	if s.value.Get("readyState").Int() == open {
		s.value.Call("send", arrayOf(data))
	}
}

// Close closes the socket. None of its callbacks is called afterwards.
func (s *Socket) Close() {
	for name, handler := range s.handlers {
		s.value.Set(name, nil)
		handler.Release()
	}
	if len(s.handlers) > 0 {
		s.value.Call("close")
	}
	clear(s.handlers)
}

// Hosting is what the site's host says about live tables.
type Hosting struct {
	// Relay has the site's own relays, if it has any, with commas between them.
	Relay string `json:"relay"`
	// Public are the relays that a site with none offers in their place.
	Public []string `json:"public,omitempty"`
	// Origin is where other devices reach the site, if that is not where this one does.
	Origin string `json:"origin"`
}

// AskHosting fetches the site's Hosting. With no network it gives the zero value.
func AskHosting(done func(Hosting)) {
	await(starter().Call("hosting"), func(text app.Value, ok bool) {
		var h Hosting
		if !ok || json.Unmarshal([]byte(text.String()), &h) != nil {
			h = Hosting{}
		}
		done(h)
	})
}

// SetLive marks the page with how it stands at a live table, or given "" unmarks it.
func SetLive(standing string) { markPage("data-live", standing) }

// SetSync marks the page with how it stands with its paired devices, or given "" unmarks it.
func SetSync(standing string) { markPage("data-sync", standing) }

func markPage(attribute, value string) {
	if page := document().Get("documentElement"); value == "" {
		page.Call("removeAttribute", attribute)
	} else {
		page.Call("setAttribute", attribute, value)
	}
}
