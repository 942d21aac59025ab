//go:build !js

package drive

import (
	"cmp"
	"context"
	_ "embed"
	"encoding/json"
	"os"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/network"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"
)

// FindJS defines window.drive, the page's side of this package.
//
//go:embed find.js
var FindJS string

// patience is how long to wait for something that should happen. It is a guard
// against hanging and no measure of speed.
var patience = cmp.Or(fromEnv("PATIENCE"), 60*time.Second)

func fromEnv(name string) time.Duration {
	d, _ := time.ParseDuration(os.Getenv(name)) // Zero if unset.
	return d
}

// Tab is a browser tab. Its methods fail the test when they cannot do as asked,
// and so does a console error or a request to another origin.
type Tab struct {
	Origin string
	// Patience is how long the tab waits for something that should happen.
	Patience time.Duration

	t         testing.TB
	ctx       context.Context
	downloads string
	faults    faultLog
}

func newTab(ctx context.Context, t testing.TB, origin, downloads string) *Tab {
	t.Helper()
	tab := &Tab{Origin: origin, Patience: patience, t: t, ctx: ctx, downloads: downloads}
	tab.Size(390, 844)
	tab.Inject(FindJS)
	tab.watchForFaults()
	return tab
}

func (tab *Tab) must(err error) {
	tab.t.Helper()
	if err != nil {
		tab.t.Fatal(err)
	}
}

// Do runs chromedp actions.
func (tab *Tab) Do(actions ...chromedp.Action[chromedp.Void]) {
	tab.t.Helper()
	tab.must(chromedp.Do(tab.ctx, actions...))
}

// Run runs a chromedp action that has a result.
func Run[T any](tab *Tab, action chromedp.Action[T]) T {
	tab.t.Helper()
	value, err := chromedp.Run(tab.ctx, action)
	tab.must(err)
	return value
}

// Call sends a DevTools command.
func Call[P, R any](tab *Tab, command cdp.Command[P, R], params P) R {
	tab.t.Helper()
	result, err := chromedp.Call(tab.ctx, command, params)
	tab.must(err)
	return result
}

// JS fills each %s of a script with an argument as JSON.
func JS(script string, args ...any) string {
	parts := strings.SplitN(script, "%s", len(args)+1)
	for i, arg := range args {
		text, _ := json.Marshal(arg)
		parts[i] += string(text)
	}
	return strings.Join(parts, "")
}

// Eval gives the value of an expression, awaited if it is a promise.
func Eval[T any](tab *Tab, expression string) T {
	tab.t.Helper()
	return Run(tab, chromedp.Evaluate[T](expression, chromedp.EvalAwaitPromise))
}

// Exec runs statements in the page, and lets the app draw.
func (tab *Tab) Exec(statements string) {
	tab.t.Helper()
	Eval[bool](tab, "(async () => {"+statements+"; return true})()")
	tab.settle()
}

// Inject runs a script at the start of every page from now on.
func (tab *Tab) Inject(script string) {
	tab.t.Helper()
	Call(tab, page.AddScriptToEvaluateOnNewDocument, page.AddScriptToEvaluateOnNewDocumentParams{Source: script})
}

// Wait waits for an expression to be true.
func (tab *Tab) Wait(condition string) {
	tab.t.Helper()
	for end := time.Now().Add(tab.Patience); ; time.Sleep(20 * time.Millisecond) {
		test := "(async () => Boolean(" + condition + "))()"
		met, err := chromedp.Run(tab.ctx, chromedp.Evaluate[bool](test, chromedp.EvalAwaitPromise))
		if met {
			return
		}
		if time.Now().After(end) {
			tab.t.Fatalf("never true: %s (%v)\nthe page says: %.2500s", condition, err, tab.Text("body"))
		}
	}
}

// settle outwaits the frame in which go-app draws. Timers fire in order, so
// this holds on a slow machine too.
func (tab *Tab) settle() {
	_, _ = chromedp.Run(tab.ctx, chromedp.Evaluate[bool]( // It fails if the page is reloading, as it may.
		"new Promise(done => setTimeout(() => setTimeout(done, 12, true), 12))", chromedp.EvalAwaitPromise))
}

// Size sets the viewport.
func (tab *Tab) Size(width, height int64) {
	tab.t.Helper()
	tab.Do(chromedp.EmulateViewport(width, height))
	// The page hears of it with its next frame, which a tab in the background never has.
	tab.Exec("if (!document.hidden) await new Promise(requestAnimationFrame)")
}

// BrowserFont sets the size of text as the browser's own settings do.
func (tab *Tab) BrowserFont(pixels int) {
	tab.t.Helper()
	Call(tab, page.SetFontSizes, page.SetFontSizesParams{FontSizes: &page.FontSizes{Standard: int64(pixels)}})
}

// Dark sets the system's colour scheme.
func (tab *Tab) Dark(on bool) {
	tab.t.Helper()
	scheme := map[bool]string{false: "light", true: "dark"}[on]
	features := []*emulation.MediaFeature{{Name: "prefers-color-scheme", Value: scheme}}
	Call(tab, emulation.SetEmulatedMedia, emulation.SetEmulatedMediaParams{Features: features})
}

// Load goes to a path or a whole link, and does not wait for the app.
func (tab *Tab) Load(path string) {
	tab.t.Helper()
	tab.Do(chromedp.Navigate(tab.Origin + strings.TrimPrefix(path, tab.Origin)))
}

// Open goes to a path or a whole link, and waits for the app.
func (tab *Tab) Open(path string) {
	tab.t.Helper()
	tab.Load(path)
	tab.Ready()
}

// Ready waits until the app takes input.
func (tab *Tab) Ready() {
	tab.t.Helper()
	tab.Wait("'ready' in document.documentElement.dataset")
	tab.settle()
}

// OpenWith starts the app at a path with the given localStorage and no other.
func (tab *Tab) OpenWith(storage map[string]string, path string) {
	tab.t.Helper()
	tab.Do(chromedp.Navigate("about:blank"))
	fill := page.AddScriptToEvaluateOnNewDocumentParams{
		Source: JS("localStorage.clear(); Object.assign(localStorage, %s)", storage),
	}
	added := Call(tab, page.AddScriptToEvaluateOnNewDocument, fill)
	tab.Open(path)
	remove := page.RemoveScriptToEvaluateOnNewDocumentParams(added)
	Call(tab, page.RemoveScriptToEvaluateOnNewDocument, remove)
}

// Reload restarts the app.
func (tab *Tab) Reload() {
	tab.t.Helper()
	tab.Do(chromedp.Reload())
	tab.Ready()
}

// Installed waits until the service worker serves the page.
func (tab *Tab) Installed() {
	tab.t.Helper()
	tab.Wait("navigator.serviceWorker.controller?.state === 'activated'")
}

// NoHTTPCache leaves the service worker's cache as the only one.
func (tab *Tab) NoHTTPCache() {
	tab.t.Helper()
	Call(tab, network.ClearBrowserCache, cdp.Empty{})
	Call(tab, network.SetCacheDisabled, network.SetCacheDisabledParams{CacheDisabled: true})
}
