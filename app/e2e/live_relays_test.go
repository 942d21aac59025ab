//go:build !js

package e2e

import (
	"context"
	"net"
	"net/http"
	"sync"
	"testing"
	"time"

	"yesand/static/relay"
)

// embeddedRelay runs the relay of make run until the test ends.
func embeddedRelay(t testing.TB) http.Handler {
	t.Helper()
	r, err := relay.Start()
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(r.Stop)
	return r
}

// closedPort gives a port of loopback that nothing listens on.
func closedPort(t testing.TB) int {
	t.Helper()
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	defer func() { _ = listener.Close() }()
	return listener.Addr().(*net.TCPAddr).Port
}

func awaitListener(t testing.TB, host string) {
	t.Helper()
	for end := time.Now().Add(time.Minute); ; time.Sleep(20 * time.Millisecond) {
		conn, err := net.Dial("tcp", host)
		if err == nil {
			_ = conn.Close()
			return
		}
		if time.Now().After(end) {
			t.Fatalf("got %v, want a listener", err)
		}
	}
}

// relayLine is a way to a relay that a test can cut, and lead to another.
type relayLine struct {
	mu      sync.Mutex
	broker  http.Handler
	hangUps []context.CancelFunc
}

// leadTo hangs up on everyone. Given nil, the line stays dead.
func (l *relayLine) leadTo(broker http.Handler) {
	l.mu.Lock()
	defer l.mu.Unlock()
	for _, hangUp := range l.hangUps {
		hangUp()
	}
	l.broker, l.hangUps = broker, nil
}

func (l *relayLine) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	ctx, hangUp := context.WithCancel(r.Context())
	defer hangUp()
	l.mu.Lock()
	broker := l.broker
	l.hangUps = append(l.hangUps, hangUp)
	l.mu.Unlock()
	if broker == nil {
		w.WriteHeader(http.StatusBadGateway)
		return
	}
	broker.ServeHTTP(w, r.WithContext(ctx))
}
