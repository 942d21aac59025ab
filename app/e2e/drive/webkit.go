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
	"testing"
	"time"
)

// WebKit is a session of WebKitGTK's MiniBrowser, driven by WebDriver. It needs
// a display, which xvfb-run gives.
type WebKit struct {
	// Version is the browser's own account of itself.
	Version string

	t   testing.TB
	url string
}

// StartWebKit launches the browser until the test ends.
func StartWebKit(t testing.TB) *WebKit {
	t.Helper()
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	w := &WebKit{t: t, url: "http://" + listener.Addr().String()}
	port := listener.Addr().(*net.TCPAddr).Port
	_ = listener.Close() // The port is for the driver.
	driver := exec.Command("WebKitWebDriver", fmt.Sprint("--port=", port))
	driver.Env = append(os.Environ(), "WEBKIT_DISABLE_COMPOSITING_MODE=1", "NO_AT_BRIDGE=1")
	if err := driver.Start(); err != nil {
		t.Fatal("make audit installs WebKitWebDriver:", err)
	}
	t.Cleanup(func() {
		_ = w.send(http.MethodDelete, "", nil, nil)
		_ = driver.Process.Kill()
		_ = driver.Wait()
	})
	w.until("the driver starts", func() bool { return w.send(http.MethodGet, "/status", nil, nil) == nil })

	options := map[string]any{"args": []string{"--automation"}}
	if found, _ := filepath.Glob("/usr/lib/*/webkit2gtk-*/MiniBrowser"); found != nil {
		options["binary"] = found[0]
	}
	var session struct {
		SessionID    string
		Capabilities struct{ BrowserName, BrowserVersion string }
	}
	w.post(
		"/session",
		map[string]any{
			"capabilities": map[string]any{"alwaysMatch": map[string]any{"webkitgtk:browserOptions": options}},
		},
		&session,
	)
	w.url, w.Version = w.url+"/session/"+session.SessionID, session.Capabilities.BrowserName+" "+session.Capabilities.BrowserVersion
	return w
}

func (w *WebKit) send(method, path string, body, value any) error {
	var text []byte
	if body != nil {
		text, _ = json.Marshal(body)
	}
	request, err := http.NewRequest(method, w.url+path, bytes.NewReader(text))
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
		return fmt.Errorf("%s: %s %s", path, response.Status, reply.Value)
	}
	if value == nil {
		return nil
	}
	return json.Unmarshal(reply.Value, value)
}

func (w *WebKit) post(path string, body, value any) {
	w.t.Helper()
	if err := w.send(http.MethodPost, path, body, value); err != nil {
		w.t.Fatal(err)
	}
}

func (w *WebKit) eval(expression string, value any) error {
	return w.send(
		http.MethodPost,
		"/execute/sync",
		map[string]any{"script": FindJS + "return " + expression, "args": []int{}},
		value,
	)
}

func (w *WebKit) until(what string, met func() bool) {
	w.t.Helper()
	for end := time.Now().Add(patience); !met(); time.Sleep(50 * time.Millisecond) {
		if time.Now().After(end) {
			w.t.Fatalf("never true: %s\nthe page says: %.2000s", what, w.Text("drive.text('body')"))
		}
	}
}

// Text gives the value of an expression that is a string.
func (w *WebKit) Text(expression string) (text string) {
	_ = w.eval(expression, &text) // A failure gives "", which no test expects.
	return text
}

// Wait waits for an expression to be true.
func (w *WebKit) Wait(condition string) {
	w.t.Helper()
	w.until(condition, func() (met bool) { return w.eval("Boolean("+condition+")", &met) == nil && met })
}

// See waits until the elements that match a selector show a text.
func (w *WebKit) See(selector, text string) {
	w.t.Helper()
	w.Wait(JS("drive.text(%s).includes(%s)", selector, text))
}

// Open goes to an address and waits for the app.
func (w *WebKit) Open(url string) {
	w.t.Helper()
	w.post("/url", map[string]string{"url": url}, nil)
	w.Wait("'ready' in document.documentElement.dataset")
}

// Reload restarts the app.
func (w *WebKit) Reload() {
	w.t.Helper()
	w.post("/refresh", struct{}{}, nil)
	w.Wait("'ready' in document.documentElement.dataset")
}

func (w *WebKit) element(name string) (path string) {
	w.t.Helper()
	w.Wait(JS("drive.point(%s, 0)", name))
	var reference map[string]string
	if err := w.eval(JS("drive.find(%s)", name), &reference); err != nil {
		w.t.Fatal(err)
	}
	for _, id := range reference {
		path = "/element/" + id
	}
	return path
}

// Tap clicks controls in turn by their names.
func (w *WebKit) Tap(names ...string) {
	w.t.Helper()
	for _, name := range names {
		w.post(w.element(name)+"/click", struct{}{}, nil)
		w.post(
			"/execute/async",
			map[string]any{"script": "setTimeout(() => setTimeout(arguments[0], 12), 12)", "args": []int{}},
			nil,
		)
	}
}

// Type sends keys to a field.
func (w *WebKit) Type(label, text string) {
	w.t.Helper()
	w.post(w.element(label)+"/value", map[string]string{"text": text}, nil)
}

// Screenshot gives the window as a PNG.
func (w *WebKit) Screenshot() (png []byte) {
	w.t.Helper()
	if err := w.send(http.MethodGet, "/screenshot", nil, &png); err != nil {
		w.t.Fatal(err)
	}
	return png
}
