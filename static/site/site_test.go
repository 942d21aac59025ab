package site_test

import (
	"bytes"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"

	"yesand/static/site"
)

func TestTheServerAnswersAsTheHostWould(t *testing.T) {
	dir := t.TempDir()
	files := site.Files{
		"/journal/":             []byte("journal"),
		"/404.html":             []byte("lost"),
		"/manifest.webmanifest": []byte("{}"),
		site.WasmPath:           []byte("wasm"),
	}
	handler, err := site.Handler(dir, "../../netlify.toml")
	if err != nil || files.Write(dir) != nil {
		t.Fatal("no site:", err)
	}
	get := func(path string, header ...string) *httptest.ResponseRecorder {
		request, response := httptest.NewRequest(http.MethodGet, path, nil), httptest.NewRecorder()
		if header != nil {
			request.Header.Set(header[0], header[1])
		}
		handler.ServeHTTP(response, request)
		return response
	}
	for path, want := range map[string]string{
		"/journal": "200 OK text/html; charset=utf-8 journal", "/journal/": "200 OK text/html; charset=utf-8 journal",
		"/web/gone.css": "404 Not Found text/html; charset=utf-8 lost", "/../go.mod": "404 Not Found text/html; charset=utf-8 lost",
		"/manifest.webmanifest": "200 OK application/manifest+json {}", site.WasmPath: "200 OK application/wasm wasm",
	} {
		r := get(path)
		if got := r.Result().Status + " " + r.Header().Get("Content-Type") + " " + r.Body.String(); got != want {
			t.Errorf("%s: %s", path, got)
		}
		if policy := r.Header().
			Get("Content-Security-Policy"); !strings.HasPrefix(policy, "default-src 'self'") ||
			strings.Contains(policy, "unsafe-inline") {
			t.Errorf("%s has the policy %q", path, policy)
		}
	}
	if r := get(site.WasmPath, "Accept-Encoding", "gzip"); !bytes.Equal(r.Body.Bytes(), site.Gzip([]byte("wasm"))) {
		t.Error("the wasm is not compressed")
	}
	if r := get(
		site.WasmPath,
		"If-None-Match",
		get(site.WasmPath).Header().Get("ETag"),
	); r.Code != http.StatusNotModified {
		t.Error("an unchanged file is sent again:", r.Code)
	}
}

func TestTheVersionChangesWithAnyFileAndNothingElse(t *testing.T) {
	version := func(page string) string {
		line, _, _ := strings.Cut(string(site.Files{"/": []byte(page), "/a.css": nil, "/b.js": nil}.Worker()), "\n")
		return line
	}
	if first, again, other := version("one"), version("one"), version("two"); first != again || first == other {
		t.Error(first, again, other)
	}
}
