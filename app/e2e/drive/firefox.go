//go:build !js

package drive

import (
	"bufio"
	"cmp"
	"encoding/json"
	"fmt"
	"io"
	"net"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"
)

// StartFirefox launches a headless Firefox until the test ends.
func StartFirefox(t testing.TB) *Remote {
	t.Helper()
	r, profile := &Remote{t: t}, t.TempDir()
	r.must(os.WriteFile(filepath.Join(profile, "user.js"), loopbackOnly(t), 0o600))
	program, _ := exec.LookPath("firefox-esr") // Elsewhere than Debian it has the plain name.
	firefox := exec.Command(
		cmp.Or(program, "firefox"),
		"--headless",
		"--marionette",
		"--no-remote",
		"--profile",
		profile,
	)
	firefox.Env = append(os.Environ(), "HOME="+profile, "MOZ_CRASHREPORTER_DISABLE=1", inEnglish)
	// Wait then lasts until the child processes, which share the pipe, have left the profile.
	firefox.Stderr, firefox.WaitDelay = io.Discard, patience
	if err := firefox.Start(); err != nil {
		t.Fatal("make audit installs Firefox:", err)
	}
	t.Cleanup(func() {
		_ = firefox.Process.Kill()
		_ = firefox.Wait()
	})

	var m marionette
	r.await("Marionette", func() error {
		port, err := os.ReadFile(filepath.Join(profile, "MarionetteActivePort"))
		if err == nil {
			m.conn, err = net.Dial("tcp", "127.0.0.1:"+strings.TrimSpace(string(port)))
		}
		return err
	})
	t.Cleanup(func() { _ = m.conn.Close() })
	m.in = bufio.NewReader(m.conn)
	r.must(m.read(&struct{}{})) // Its greeting.
	var session struct{ Capabilities capabilities }
	r.must(m.call("NewSession", params{}, &session))
	r.Version = session.Capabilities.String()
	r.send = func(c command, p params, value any) error { return m.call(c.name, p, &struct{ Value any }{value}) }
	return r
}

// loopbackOnly gives the preferences of a Firefox that looks up no name, and sends
// whatever is not for loopback to a proxy that refuses it.
func loopbackOnly(t testing.TB) (text []byte) {
	refuse := func(w http.ResponseWriter, _ *http.Request) { w.WriteHeader(http.StatusForbidden) }
	proxy := Serve(t, http.HandlerFunc(refuse)).Listener.Addr().(*net.TCPAddr)
	for name, value := range (params{
		"marionette.port":                          0,
		"network.dns.disabled":                     true,
		"network.trr.mode":                         5,
		"network.proxy.type":                       1,
		"network.proxy.http":                       proxy.IP,
		"network.proxy.http_port":                  proxy.Port,
		"network.proxy.ssl":                        proxy.IP,
		"network.proxy.ssl_port":                   proxy.Port,
		"network.proxy.allow_bypass":               false,
		"network.proxy.failover_direct":            false,
		"network.captive-portal-service.enabled":   false,
		"network.connectivity-service.enabled":     false,
		"datareporting.healthreport.uploadEnabled": false,
		"dom.push.connection.enabled":              false,
	}) {
		text = append(text, JS("user_pref(%s, %s);\n", name, value)...)
	}
	return text
}

// marionette speaks Firefox's protocol, in which a message is a length, a colon and JSON.
type marionette struct {
	conn net.Conn
	in   *bufio.Reader
	sent int
}

func (m *marionette) read(message any) error {
	_ = m.conn.SetDeadline(time.Now().Add(2 * patience)) // A closed connection fails the read.
	var length int
	if _, err := fmt.Fscanf(m.in, "%d:", &length); err != nil {
		return err
	}
	text := make([]byte, length)
	if _, err := io.ReadFull(m.in, text); err != nil {
		return err
	}
	return json.Unmarshal(text, message)
}

func (m *marionette) call(name string, p params, result any) error {
	m.sent++
	text := JS("[0, %s, %s, %s]", m.sent, "WebDriver:"+name, p)
	if _, err := fmt.Fprintf(m.conn, "%d:%s", len(text), text); err != nil {
		return err
	}
	var reply [4]json.RawMessage // Its kind, its id, an error and a result.
	if err := m.read(&reply); err != nil {
		return fmt.Errorf("%s: %w", name, err)
	}
	if string(reply[2]) != "null" {
		return fmt.Errorf("%s: %s", name, reply[2])
	}
	return json.Unmarshal(reply[3], result)
}
