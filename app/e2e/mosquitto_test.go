//go:build !js

package e2e

import (
	"crypto/x509"
	"encoding/pem"
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"os/user"
	"path/filepath"
	"strings"
	"testing"

	"yesand/app/e2e/drive"
	"yesand/static/relay"
)

// mosquitto is a broker on loopback, with a plain listener and one for WebSockets.
type mosquitto struct {
	t               testing.TB
	dir             string
	plain, webSocks int
	process         *exec.Cmd
}

func newMosquitto(t testing.TB) *mosquitto {
	m := &mosquitto{t: t, dir: t.TempDir(), plain: closedPort(t), webSocks: closedPort(t)}
	t.Cleanup(m.stop)
	return m
}

func (m *mosquitto) must(err error) {
	m.t.Helper()
	if err != nil {
		m.t.Fatal(err)
	}
}

func (m *mosquitto) write(name, content string) {
	m.must(os.WriteFile(filepath.Join(m.dir, name), []byte(content), 0o600))
}

// configure takes settings in which the ports are 1883 and 8884, and the files are under /etc/mosquitto.
func (m *mosquitto) configure(settings string) {
	self, err := user.Current()
	m.must(err)
	here := strings.NewReplacer(
		"/etc/mosquitto/certs", m.dir, "/etc/mosquitto", m.dir,
		"1883", fmt.Sprint(m.plain), "8884", fmt.Sprint(m.webSocks, " 127.0.0.1"),
	)
	m.write("mosquitto.conf", "user "+self.Username+"\n"+here.Replace(settings))
}

func (m *mosquitto) host() string { return fmt.Sprint("127.0.0.1:", m.webSocks) }

func (m *mosquitto) url() string { return "wss://" + m.host() + "/mqtt" }

func (m *mosquitto) start() {
	m.t.Helper()
	program, err := exec.LookPath("mosquitto")
	if err != nil {
		program, err = exec.LookPath("/usr/sbin/mosquitto")
	}
	if err != nil {
		m.t.Fatalf("got %v, want Mosquitto installed (app/e2e/need.sh mosquitto)", err)
	}
	process := exec.Command(program, "-c", filepath.Join(m.dir, "mosquitto.conf"))
	m.must(process.Start())
	m.process = process
	awaitListener(m.t, m.host())
}

func (m *mosquitto) stop() {
	if m.process != nil {
		_ = m.process.Process.Kill()
		_ = m.process.Wait()
		m.process = nil
	}
}

// mosquittoRelay runs Mosquitto with no TLS until the test ends.
func mosquittoRelay(t testing.TB) http.Handler {
	t.Helper()
	m := newMosquitto(t)
	m.configure("allow_anonymous true\nlistener 1883 127.0.0.1\n" +
		"listener 8884\nprotocol websockets\nsocket_domain ipv4\n")
	m.start()
	return relay.Proxy(m.host())
}

// The login of a broker that follows the recipe.
const relayUser, relayPassword = "table", "Zq-correct-horse"

// recipeMosquitto runs Mosquitto as docs/live-table.md sets it up, with some more settings.
func recipeMosquitto(t testing.TB, more string) *mosquitto {
	t.Helper()
	m := newMosquitto(t)
	doc, err := os.ReadFile(filepath.Join(drive.Project, "docs", "live-table.md"))
	m.must(err)
	_, section, _ := strings.Cut(string(doc), "### Mosquitto behind TLS")
	m.configure(strings.Split(section, "```")[1] + more + "\n")
	m.write("yesand.acl", "pattern readwrite yesand/#\n")
	passwords := filepath.Join(m.dir, "passwords")
	m.must(exec.Command("mosquitto_passwd", "-c", "-b", passwords, relayUser, relayPassword).Run())

	certified := httptest.NewTLSServer(nil)
	certified.Close()
	key, err := x509.MarshalPKCS8PrivateKey(certified.TLS.Certificates[0].PrivateKey)
	m.must(err)
	m.write("privkey.pem", string(pem.EncodeToMemory(&pem.Block{Type: "PRIVATE KEY", Bytes: key})))
	certificate := &pem.Block{Type: "CERTIFICATE", Bytes: certified.Certificate().Raw}
	m.write("fullchain.pem", string(pem.EncodeToMemory(certificate)))
	m.start()
	return m
}
