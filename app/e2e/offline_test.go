//go:build !js

package e2e

import (
	"bytes"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/page"

	"yesand/app/e2e/drive"
	"yesand/app/text"
	"yesand/app/ui"
	"yesand/app/ui/session"
	"yesand/static/site"
)

func everyRouteOpensAndRolls(tab *drive.Tab, suffix string) {
	for _, route := range ui.Routes {
		tab.Open(strings.Replace(route.Path+suffix, "//", "/", 1))
		title := route.Title()
		if route.Path == session.PrintPath {
			title = text.Campaign("") // A browser names a saved PDF by it.
		}
		tab.Wait(drive.JS("document.title === %s", title))
		if route.Path == session.DisplayPath || route.Path == session.ReadPath || route.Path == session.PrintPath {
			tab.Tap("More") // It has no tabs.
		}
		tab.Tap("Play")
		seq := drive.Eval[string](tab, "result.dataset.seq")
		tab.Tap("Likely*")
		tab.Wait(drive.JS("result.dataset.seq !== %s && result.dataset.outcome", seq))
	}
}

func TestEveryRouteWorksOffline(t *testing.T) {
	t.Parallel()
	server := drive.Serve(t, built(t))
	tab := chromium.Profile(t, server.URL)
	tab.Open("/")
	tab.Installed()
	server.Close()
	tab.NoHTTPCache()
	everyRouteOpensAndRolls(tab, "")
	for path, heading := range map[string]string{"/journal/?ref=1": "Journal", "/journal.html": "Journal", "/rules#100%": "Rules", "/nowhere": "Page not found"} {
		tab.Open(path)
		tab.See("h1", heading)
	}
}

// A plain file server sets none of our headers, and redirects /journal to
// /journal/.
func TestEveryRouteOpensFromAPlainFileServer(t *testing.T) {
	t.Parallel()
	tab := chromium.Profile(t, drive.Serve(t, http.FileServer(http.Dir(drive.Dist))).URL)
	tab.Inject("delete Navigator.prototype.serviceWorker")
	everyRouteOpensAndRolls(tab, "?ref=1")
}

// nextVersion is the built site with a mark in its script and a longer program.
func nextVersion(t *testing.T) http.Handler {
	files := site.Files{}
	err := filepath.WalkDir(drive.Dist, func(name string, entry os.DirEntry, err error) error {
		if err != nil || entry.IsDir() || entry.Name() == "app-worker.js" || "/"+entry.Name() == site.HostingPath {
			return err // The worker holds neither of those.
		}
		path := filepath.ToSlash(strings.TrimPrefix(name, drive.Dist))
		files[strings.TrimSuffix(path, "index.html")], err = os.ReadFile(name)
		return err
	})
	files["/web/start.js"] = append(files["/web/start.js"], "window.nextVersion = true;"...)
	files[site.WasmPath] = append(files[site.WasmPath], 0, 2, 1, 'x') // An empty custom section.
	dir := t.TempDir()
	if err == nil {
		err = files.Write(dir)
	}
	if err != nil {
		t.Fatal(err)
	}
	return drive.Handler(t, dir)
}

func TestAnUpdateIsAllOrNothing(t *testing.T) {
	t.Parallel()
	const (
		first = iota
		cut
		down
		second
	)
	var stage atomic.Int32
	next := nextVersion(t)
	tab := chromium.Profile(t, drive.Serve(t, http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		switch stage := stage.Load(); {
		case stage == first:
			built(t).ServeHTTP(w, r)
		case stage == down:
			panic(http.ErrAbortHandler)
		case stage == cut && r.URL.Path == site.WasmPath:
			_, _ = w.Write(bytes.Repeat([]byte{0}, 1<<16))
			panic(http.ErrAbortHandler)
		default:
			next.ServeHTTP(w, r)
		}
	})).URL)
	tab.Open("/journal")
	tab.Installed()
	tab.Fill("What happens next?", "A saved line")
	tab.Tap("Add")
	tab.Fill("What happens next?", "A draft")

	stage.Store(cut)
	tab.Exec(`const registration = await navigator.serviceWorker.getRegistration();
		const found = new Promise(done => registration.onupdatefound = () => done(registration.installing));
		await registration.update();
		window.attempt = await found`)
	tab.Wait("attempt.state === 'redundant'")
	stage.Store(down)
	tab.NoHTTPCache()
	tab.Reload()
	tab.Wait("!window.nextVersion && !drive.find('Update')")
	tab.See("article", "A saved line")

	stage.Store(second)
	tab.Wait("document.dispatchEvent(new Event('visibilitychange')) && drive.find('Update')")
	tab.Wait("!window.nextVersion")
	tab.Tap("Update")
	tab.Wait("window.nextVersion")
	tab.Ready()
	tab.See("article", "A saved line")
	tab.Holds("What happens next?", "A draft")
	tab.Wait("(await caches.keys()).length === 1")
}

func TestItCanBeInstalled(t *testing.T) {
	t.Parallel()
	tab := drive.StartWhole(t).Profile(t, drive.Serve(t, built(t)).URL)
	tab.Open("/more")
	for _, fault := range drive.Call(tab, page.GetInstallabilityErrors, cdp.Empty{}).InstallabilityErrors {
		if fault.ErrorID != "in-incognito" { // Every test profile is private.
			t.Error(fault.ErrorID)
		}
	}
	tab.Exec("dispatchEvent(Object.assign(new Event('beforeinstallprompt'), {prompt() { window.prompted = true }}))")
	tab.Tap("Install")
	tab.Wait("window.prompted")

	pretend(tab, iPhone)
	tab.Reload()
	tab.See("main", "Add to Home Screen", "starts empty")
}

const iPhone = "Mozilla/5.0 (iPhone; CPU iPhone OS 18_0 like Mac OS X) AppleWebKit/605.1.15 Version/18.0 Mobile Safari/604.1"

func pretend(tab *drive.Tab, agent string) {
	drive.Call(tab, emulation.SetUserAgentOverride, emulation.SetUserAgentOverrideParams{UserAgent: agent})
}

func TestItStartsOnAPhoneWithBotInItsName(t *testing.T) {
	tab := blank(t)
	pretend(tab, "Mozilla/5.0 (Linux; Android 13; CUBOT KingKong) AppleWebKit/537.36 Chrome/120.0 Mobile Safari/537.36")
	tab.Open("/")
	tab.Tap("Likely*")
	tab.See("#result", "on Likely")
}

func TestACutDownloadOffersAReload(t *testing.T) {
	t.Parallel()
	var mended atomic.Bool
	tab := chromium.Profile(t, drive.Serve(t, http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if r.URL.Path == site.WasmPath && !mended.Load() {
			_, _ = w.Write([]byte("\x00asm\x01"))
			return
		}
		built(t).ServeHTTP(w, r)
	})).URL)
	tab.Load("/")
	tab.See(alert, "did not finish loading")
	mended.Store(true)
	tab.Tap("Reload")
	tab.Ready()
}
