//go:build !js

// Package drive plays the app in a real browser, for tests and benchmarks.
package drive

import (
	"context"
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"testing"

	"github.com/chromedp/cdproto/browser"
	"github.com/chromedp/chromedp"

	"yesand/static/site"
)

// Project is the top of the project, as seen from a test in app/e2e.
const Project = "../.."

// Dist is the built site.
var Dist = filepath.Join(Project, "dist")

// Browser is a running Chromium.
type Browser struct {
	ctx  context.Context
	Stop func()
}

// Start launches the browser that most tests share. Unless CHROMIUM names one, it prefers
// the headless shell: Chromium with no windows or toolbars, which take a quarter of the time.
func Start() (*Browser, error) {
	if shell, err := exec.LookPath("chromium-headless-shell"); err == nil {
		return start(optimizeLess, chromedp.ExecPath(shell))
	}
	return start(optimizeLess)
}

// StartWhole launches the Chromium that CHROMIUM names, or else one on PATH, until the test
// ends. It installs apps and compiles the program as a player's browser does.
func StartWhole(t testing.TB) *Browser { return startFor(t) }

func startFor(t testing.TB, options ...chromedp.ExecAllocatorOption) *Browser {
	t.Helper()
	b, err := start(options...)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(b.Stop)
	return b
}

// optimizeLess has V8 recompile only the hottest functions. Most tests end before the
// rest would repay it.
var optimizeLess = chromedp.Flag("js-flags", "--wasm-tiering-budget=500000000")

// unwantedFeatures has chromedp's own two, and then the processes that Chromium starts
// with each profile for its toolbar and its next page, which no test looks at.
const unwantedFeatures = "Translate,BlinkGenPropertyTrees," +
	"InitialWebUI,WebUIReloadButton,PreloadTopChromeWebUI,WebUIOmniboxPopup,WebUIOmniboxAimPopup,WebUIOmniboxFullPopup," +
	"SpareRendererForSitePerProcess"

func start(more ...chromedp.ExecAllocatorOption) (*Browser, error) {
	options := append(chromedp.DefaultExecAllocatorOptions[:],
		chromedp.DisableGPU,
		chromedp.Flag("disable-quic", true),
		chromedp.Flag("disable-component-update", true),
		chromedp.Flag("disable-features", unwantedFeatures),
		chromedp.Flag("host-resolver-rules", noHosts),
		chromedp.Flag("no-proxy-server", true),
		chromedp.Flag("accept-lang", "en-US"), // The app follows the browser, which would follow the machine.
	)
	options = append(options, more...)
	if path := os.Getenv("CHROMIUM"); path != "" {
		options = append(options, chromedp.ExecPath(path))
	}
	if os.Geteuid() == 0 {
		options = append(options, chromedp.NoSandbox) // Chromium will not start as root otherwise.
	}
	allocator, stopAllocator := chromedp.NewExecAllocator(context.Background(), options...)
	ctx, stop := chromedp.NewContext(allocator)
	b := &Browser{ctx: ctx, Stop: func() { stop(); stopAllocator() }}
	if err := chromedp.Do(ctx); err != nil {
		b.Stop()
		return nil, fmt.Errorf("starting Chromium (put it on PATH, or set CHROMIUM to its path): %w", err)
	}
	return b, nil
}

// Handler serves a built site with the production headers, and never with its real public relays.
func Handler(t testing.TB, dir string) http.Handler {
	t.Helper()
	if _, err := os.Stat(filepath.Join(dir, "index.html")); err != nil {
		t.Fatalf("no built site (run make build): %v", err)
	}
	handler, err := site.Handler(dir, filepath.Join(Project, "netlify.toml"))
	if err != nil {
		t.Fatal(err)
	}
	if site.BuiltRelay(dir) == "" {
		return WithPublicRelays(handler, NoRelay)
	}
	return handler
}

// Serve runs a server on loopback until the test ends.
func Serve(t testing.TB, handler http.Handler) *httptest.Server {
	server := httptest.NewServer(handler)
	t.Cleanup(func() {
		server.CloseClientConnections()
		server.Close()
	})
	return server
}

// Profile opens a tab in a profile of its own, with empty storage.
func (b *Browser) Profile(t testing.TB, origin string) *Tab {
	t.Helper()
	ctx, stop := chromedp.NewContext(b.ctx, chromedp.WithNewBrowserContext())
	t.Cleanup(stop)
	tab := newTab(ctx, t, origin, t.TempDir())
	_, err := chromedp.CallBrowser(ctx, browser.SetDownloadBehavior, browser.SetDownloadBehaviorParams{
		Behavior: "allow", DownloadPath: tab.downloads, BrowserContextID: chromedp.FromContext(ctx).BrowserContextID,
	})
	tab.must(err)
	return tab
}

// Sibling opens another tab in the same profile.
func (tab *Tab) Sibling() *Tab {
	ctx, stop := chromedp.NewContext(tab.ctx)
	tab.t.Cleanup(stop)
	return newTab(ctx, tab.t, tab.Origin, tab.downloads)
}
