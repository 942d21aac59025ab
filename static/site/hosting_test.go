package site_test

import (
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"yesand/static/site"
)

func TestThePolicyAllowsTheRelayOfTheBuild(t *testing.T) {
	for relay, want := range map[string]string{
		"":                         "connect-src 'self' wss:;",
		"wss://relay.test/mqtt":    "connect-src 'self' wss:;",
		"ws://127.0.0.1:9001/mqtt": "connect-src ws://127.0.0.1:9001 'self' wss:;",
		"ws://a, wss://b,ws://c":   "connect-src ws://a ws://c 'self' wss:;",
	} {
		dir := t.TempDir()
		if err := os.WriteFile(filepath.Join(dir, site.HostingPath), site.Hosting(relay, ""), 0o600); err != nil {
			t.Fatal(err)
		}
		handler, err := site.Handler(dir, "../../netlify.toml")
		if err != nil {
			t.Fatal(err)
		}
		response := httptest.NewRecorder()
		handler.ServeHTTP(response, httptest.NewRequest(http.MethodGet, "/", nil))
		if got := response.Header().Get("Content-Security-Policy"); !strings.Contains(got, want) {
			t.Errorf("RELAY=%s: got the policy %q, want %q in it", relay, got, want)
		}
	}
}
