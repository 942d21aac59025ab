// Package site builds the static site and serves it.
package site

import (
	"bytes"
	"crypto/sha256"
	_ "embed"
	"encoding/base64"
	"encoding/json"
	"fmt"
	"html/template"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"yesand/app/ui"
	"yesand/static/languages"
)

var (
	//go:embed page.html
	pageTemplate string
	//go:embed worker.js
	worker []byte
	//go:embed manifest.webmanifest
	manifest []byte
)

// WasmPath is where the program is served.
const WasmPath = "/web/app.wasm"

// Files is a site: contents by the path they are served at. A page's path ends
// in a slash.
type Files map[string][]byte

// Build compiles the app in the project folder and writes the site to out. The
// relay lists those that its live tables use, with commas between them, or is "".
func Build(project, out, relay string) error {
	if err := checkRelays(relay, os.Getenv("URL")); relay != "" && err != nil {
		return fmt.Errorf("RELAY=%s: %w", relay, err)
	}
	files, err := Gather(project, Program{Package: App.Package, Symbols: os.Getenv("SYMBOLS") != ""})
	if err != nil {
		return err
	}
	if err := files.addAdventurePictures(project); err != nil {
		return err
	}
	folders, err := readLanguages(project)
	if err != nil {
		return err
	}
	for _, folder := range folders {
		if err := files.addLanguage(folder); err != nil {
			return err
		}
	}
	for _, route := range ui.Routes {
		path := strings.TrimSuffix(route.Path, "/") + "/"
		if err := files.addRoute(path, route, folders); err != nil {
			return err
		}
	}
	if err := files.addRoute("/404.html", ui.NotFound, folders); err != nil {
		return err
	}
	if err := files.Write(out); err != nil {
		return err
	}
	return writeExtras(project, out, relay)
}

// addRoute adds a route's page, in each language.
func (f Files) addRoute(path string, route ui.Route, folders []languages.Folder) error {
	var pages []wordedPage
	for _, folder := range folders {
		page, err := prerender(route, folder)
		if err != nil {
			return fmt.Errorf("prerendering %s in %s: %w", path, folder.Tag, err)
		}
		pages = append(pages, page)
	}
	return f.addPage(path, pages[0], pages[1:])
}

// Gather compiles a program and collects the files that go with it.
func Gather(project string, program Program) (Files, error) {
	wasm, err := program.Compile(project)
	if err != nil {
		return nil, err
	}
	files := Files{WasmPath: wasm, "/manifest.webmanifest": manifest}
	for _, pattern := range []string{"wasm_exec.js", "web/*.*", "web/css/*.css"} {
		names, _ := filepath.Glob(filepath.Join(project, pattern)) // The patterns are well formed.
		if len(names) == 0 {
			return nil, fmt.Errorf("%s is missing: build with make", pattern)
		}
		for _, name := range names {
			content, err := os.ReadFile(name)
			if err != nil {
				return nil, err
			}
			path := "/" + filepath.ToSlash(filepath.Join(filepath.Dir(pattern), filepath.Base(name)))
			if filepath.Ext(name) == ".css" {
				path = "/web/app.css" // One request. Each sheet names its cascade layer.
			}
			files[path] = append(files[path], content...)
		}
	}
	files["/web/start.js"], err = startScript(project)
	return files, err
}

// scriptParts are the files of the start-up script. Each may use those before it.
var scriptParts = []string{
	"storage", "language", "log", "page", "translate", "crash", "offline", "early", "handover", "load",
}

// startScript joins scriptParts into one script.
func startScript(project string) ([]byte, error) {
	var script []byte
	for _, part := range scriptParts {
		source, err := os.ReadFile(filepath.Join(project, "web", "start", part+".js"))
		if err != nil {
			return nil, err
		}
		script = append(script, source...)
	}
	folders, err := readLanguages(project)
	if err != nil {
		return nil, err
	}
	worded, err := scriptLanguages(folders, script)
	return fmt.Appendf(nil, "\"use strict\";\n(() => {\nconst languages = %s;\n%s})();\n", worded, script), err
}

// AddPage wraps a prerendered body in the document that starts the program.
// go-app's own document is not used: its loader hides the page, and its script
// never starts on phones whose name contains "bot".
func (f Files) AddPage(path, title, body string) error {
	return f.addPage(path, wordedPage{Title: title, Body: template.HTML(body)}, nil)
}

func (f Files) addPage(path string, english wordedPage, translations []wordedPage) error {
	t, err := template.New("page").Parse(pageTemplate)
	if err != nil {
		return err
	}
	var page bytes.Buffer
	// A link's preview needs the site's whole address, which Netlify gives as URL.
	address, wasm := strings.TrimSuffix(os.Getenv("URL"), "/"), f[WasmPath]
	err = t.Execute(&page, struct {
		English       wordedPage
		Translations  []wordedPage
		Site, WasmSum string
		WasmSize      int
	}{english, translations, address, integrityOf(wasm), len(wasm)})
	f[path] = page.Bytes()
	return err
}

// Worker makes the service worker that keeps these files. Its version is a hash
// of them all, so it changes when and only when they do.
func (f Files) Worker() []byte {
	version := sha256.New()
	version.Write(worker)
	integrity := map[string]string{}
	for _, path := range slices.Sorted(maps.Keys(f)) {
		integrity[path] = integrityOf(f[path])
		version.Write([]byte(integrity[path] + path))
		if strings.HasSuffix(path, "/") || strings.HasSuffix(path, ".html") {
			integrity[path] = "" // Some hosts rewrite pages as they serve them.
		}
	}
	list, _ := json.Marshal(integrity) // A map of strings always encodes.
	return fmt.Appendf(nil, "const version = \"%x\";\nconst files = %s;\n%s", version.Sum(nil)[:8], list, worker)
}

func integrityOf(content []byte) string {
	sum := sha256.Sum256(content)
	return "sha256-" + base64.StdEncoding.EncodeToString(sum[:])
}

// Write replaces a folder with the files and their worker. Each page becomes
// route/index.html, which any file server finds.
func (f Files) Write(out string) error {
	if err := os.RemoveAll(out); err != nil {
		return err
	}
	all := maps.Clone(f)
	all["/app-worker.js"] = f.Worker()
	for path, content := range all {
		if strings.HasSuffix(path, "/") {
			path += "index.html"
		}
		name := filepath.Join(out, filepath.FromSlash(path))
		if err := os.MkdirAll(filepath.Dir(name), 0o755); err != nil {
			return err
		}
		if err := os.WriteFile(name, content, 0o644); err != nil {
			return err
		}
	}
	return nil
}
