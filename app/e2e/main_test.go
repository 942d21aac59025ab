//go:build !js

// Package e2e plays the built site in a real browser. Run it with make test.
package e2e

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"sync"
	"testing"

	"yesand/app/e2e/drive"
	"yesand/static/site"
)

var chromium *drive.Browser

func TestMain(m *testing.M) {
	var err error
	if chromium, err = drive.Start(); err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
	code := m.Run()
	chromium.Stop()
	os.Exit(code)
}

var (
	siteOnce    sync.Once
	siteHandler http.Handler
)

// built serves dist/. Tests share it so that the wasm is compressed once, before any page waits for it.
func built(t *testing.T) http.Handler {
	siteOnce.Do(func() {
		siteHandler = drive.Handler(t, drive.Dist)
		request := httptest.NewRequest(http.MethodGet, site.WasmPath, nil)
		request.Header.Set("Accept-Encoding", "br")
		siteHandler.ServeHTTP(httptest.NewRecorder(), request)
	})
	return siteHandler
}

// builtFile reads a file of dist/.
func builtFile(t *testing.T, path string) []byte {
	t.Helper()
	content, err := os.ReadFile(filepath.Join(drive.Dist, path))
	if err != nil {
		t.Fatal(err)
	}
	return content
}

// blank gives a new player's tab, with nothing loaded yet.
func blank(t *testing.T) *drive.Tab {
	t.Helper()
	t.Parallel()
	return chromium.Profile(t, drive.Serve(t, built(t)).URL)
}

// visit gives a new player's tab, open at a path.
func visit(t *testing.T, path string) *drive.Tab {
	t.Helper()
	tab := blank(t)
	tab.Open(path)
	return tab
}

// withOwnDice gives a new player's tab in which the test types every face.
func withOwnDice(t *testing.T, screen string) *drive.Tab {
	t.Helper()
	tab := visit(t, "/settings")
	tab.Tap("Use my own dice", screen)
	return tab
}

const alert = "[role=alert]"
