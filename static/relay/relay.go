//go:build !js

// Package relay is an MQTT broker to serve beside the site: nats-server, embedded,
// and reached only through the site's own address.
package relay

import (
	"errors"
	"net/http"
	"net/http/httputil"
	"net/url"
	"os"
	"strings"
	"time"

	"github.com/nats-io/nats-server/v2/server"

	"yesand/static/site"
)

// Path is the broker's address within the site.
const Path = "/mqtt"

// The limits.
const (
	MaxConnections = 2000
	MaxPacket      = 64 << 10
)

// Relay is a running broker.
type Relay struct {
	http.Handler
	broker *server.Server
	dir    string
}

// Start runs a broker on loopback. Its folder holds what is retained and the bookkeeping that
// nats-server needs for MQTT, and goes when it stops.
func Start() (*Relay, error) {
	dir, err := os.MkdirTemp("", "yesand-relay")
	if err != nil {
		return nil, err
	}
	const loopback, anyPort = "127.0.0.1", -1
	broker, err := server.NewServer(&server.Options{
		ServerName: "yesand", Host: loopback, Port: anyPort, NoLog: true, NoSigs: true,
		JetStream: true, StoreDir: dir, MaxConn: MaxConnections, MaxPayload: MaxPacket,
		MQTT:      server.MQTTOpts{Host: loopback, Port: anyPort, ConsumerMemoryStorage: true},
		Websocket: server.WebsocketOpts{Host: loopback, Port: anyPort, NoTLS: true},
	})
	if err != nil {
		return nil, errors.Join(err, os.RemoveAll(dir))
	}
	r := &Relay{broker: broker, dir: dir}
	broker.Start()
	if !broker.ReadyForConnections(time.Minute) {
		r.Stop()
		return nil, errors.New("the relay did not start")
	}
	r.Handler = Proxy(strings.TrimPrefix(broker.WebsocketURL(), "ws://"))
	return r, nil
}

// Proxy passes WebSockets on to a broker at a host and port.
func Proxy(host string) http.Handler {
	proxy := httputil.NewSingleHostReverseProxy(&url.URL{Scheme: "http", Host: host})
	proxy.ErrorHandler = func(w http.ResponseWriter, _ *http.Request, _ error) { w.WriteHeader(http.StatusBadGateway) }
	return proxy
}

// Stop shuts the broker down and removes its folder.
func (r *Relay) Stop() {
	r.broker.Shutdown()
	r.broker.WaitForShutdown()
	_ = os.RemoveAll(r.dir) // It is among the temporary files anyway.
}

// Beside serves a site with a broker at Path. Invitations lead to the origin, or
// given "" to wherever the GM's own page is.
func Beside(pages, broker http.Handler, origin string) http.Handler {
	mux := http.NewServeMux()
	mux.Handle("/", pages)
	mux.Handle(Path, broker)
	mux.HandleFunc(site.HostingPath, func(w http.ResponseWriter, _ *http.Request) {
		w.Header().Set("Content-Type", "application/json")
		w.Header().Set("Cache-Control", "no-store")
		_, _ = w.Write(site.Hosting(Path, origin)) // A client that has gone needs no answer.
	})
	return mux
}
