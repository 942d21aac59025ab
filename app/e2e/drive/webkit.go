//go:build !js

package drive

import (
	"bytes"
	"encoding/json"
	"fmt"
	"net"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
)

// inEnglish overrides the machine's locale, which a browser would pass on to the app.
const inEnglish = "LC_ALL=C.UTF-8"

// StartWebKit launches WebKitGTK's MiniBrowser until the test ends. It needs a
// display, which xvfb-run gives.
func StartWebKit(t testing.TB) *Remote {
	t.Helper()
	r := &Remote{t: t}
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	r.must(err)
	url, port := "http://"+listener.Addr().String(), listener.Addr().(*net.TCPAddr).Port
	_ = listener.Close() // The port is for the driver.
	driver := exec.Command("WebKitWebDriver", fmt.Sprint("--port=", port))
	driver.Env = append(os.Environ(), "WEBKIT_DISABLE_COMPOSITING_MODE=1", "NO_AT_BRIDGE=1", inEnglish)
	if err := driver.Start(); err != nil {
		t.Fatal("make audit installs WebKitWebDriver:", err)
	}
	t.Cleanup(func() {
		_ = webDriver(http.MethodDelete, url, nil, nil)
		_ = driver.Process.Kill()
		_ = driver.Wait()
	})
	r.await("the driver", func() error { return webDriver(http.MethodGet, url+"/status", nil, nil) })

	options := params{"args": []string{"--automation"}}
	if found, _ := filepath.Glob("/usr/lib/*/webkit2gtk-*/MiniBrowser"); found != nil {
		options["binary"] = found[0]
	}
	var session struct {
		SessionID    string
		Capabilities capabilities
	}
	wanted := params{"capabilities": params{"alwaysMatch": params{"webkitgtk:browserOptions": options}}}
	r.must(webDriver(http.MethodPost, url+"/session", wanted, &session))
	url += "/session/" + session.SessionID
	r.Version = session.Capabilities.String()
	r.send = func(c command, p params, value any) error {
		if c == screenshot {
			return webDriver(http.MethodGet, url+c.path, nil, value)
		}
		id, _ := p["id"].(string)
		return webDriver(http.MethodPost, url+strings.Replace(c.path, "{id}", id, 1), p, value)
	}
	return r
}

func webDriver(method, url string, body, value any) error {
	var text []byte
	if body != nil {
		text, _ = json.Marshal(body)
	}
	request, err := http.NewRequest(method, url, bytes.NewReader(text))
	if err != nil {
		return err
	}
	response, err := (&http.Client{Timeout: 2 * patience}).Do(request)
	if err != nil {
		return err
	}
	defer func() { _ = response.Body.Close() }()
	var reply struct{ Value json.RawMessage }
	if err := json.NewDecoder(response.Body).Decode(&reply); err != nil || response.StatusCode != http.StatusOK {
		return fmt.Errorf("%s: %s %s", url, response.Status, reply.Value)
	}
	if value == nil {
		return nil
	}
	return json.Unmarshal(reply.Value, value)
}
