//go:build !js

package e2e

import (
	"bytes"
	"net/http"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"yesand/app/e2e/drive"
	"yesand/app/text"
	"yesand/static/messages"
	"yesand/static/site"
)

const pseudoPath = "/web/languages/en-XA/messages.json"

// pseudoLanguage is made from the source, and is no part of the built site.
var pseudoLanguage = sync.OnceValues(func() (text.Language, error) {
	source, err := messages.Load(drive.Project)
	if err != nil {
		return text.Language{}, err
	}
	english, err := source.English()
	return messages.Pseudo(english), err
})

// pseudoSite serves the site to players who have chosen the pseudo-language, with a script
// that each page runs first. It answers "not found" for each missing path.
func pseudoSite(t *testing.T, script string, missing ...string) (http.Handler, text.Language) {
	t.Helper()
	pseudo, err := pseudoLanguage()
	if err != nil {
		t.Fatal(err)
	}
	return siteIn(t, pseudo, script, missing...), pseudo
}

// siteIn is that site with any catalogue in the pseudo-language's place. Its lists and adventures are English.
func siteIn(t *testing.T, catalogue text.Language, script string, missing ...string) http.Handler {
	t.Helper()
	const startPath, choose = "/web/start.js", `"use strict"; localStorage.setItem("yesand:language", "en-XA");`
	start := []byte(choose + script + string(builtFile(t, startPath)))
	rest, tag := online(t), catalogue.Tag.String()
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		switch path := r.URL.Path; {
		case slices.Contains(missing, path):
			http.NotFound(w, r)
		case path == pseudoPath:
			http.ServeContent(w, r, path, time.Time{}, bytes.NewReader(messages.Encode(catalogue)))
		case strings.Contains(path, "/"+tag+"/adventures/"):
			http.Redirect(w, r, strings.Replace(path, "/"+tag+"/", "/en/", 1), http.StatusFound)
		case path == startPath:
			http.ServeContent(w, r, path, time.Time{}, bytes.NewReader(start))
		default:
			rest.ServeHTTP(w, r)
		}
	})
}

// inPseudoLanguage gives a new player's tab on that site, with nothing loaded yet.
func inPseudoLanguage(t *testing.T, missing ...string) (*drive.Tab, text.Language) {
	t.Helper()
	t.Parallel()
	handler, pseudo := pseudoSite(t, "", missing...)
	return chromium.Profile(t, drive.Serve(t, handler).URL), pseudo
}

func TestTheProgramStartsInThePlayersLanguage(t *testing.T) {
	tab, pseudo := inPseudoLanguage(t)
	tab.Open("/journal")
	tab.See("h1", pseudo.Messages["Journal"])
	tab.Wait(`document.documentElement.lang === "en-XA"`)
}

func TestALanguageThatCannotBeFetchedLeavesEnglish(t *testing.T) {
	tab, _ := inPseudoLanguage(t, pseudoPath)
	tab.Expect("404")
	tab.Open("/journal")
	tab.See("h1", "Journal")
	tab.Wait(`document.documentElement.lang === "en"`)
}

func TestTheStartUpScriptSpeaksThePlayersLanguage(t *testing.T) {
	tab, pseudo := inPseudoLanguage(t, site.WasmPath)
	tab.Expect("404")
	tab.Load("/")
	tab.See("#crash",
		pseudo.Messages["Yes, And did not finish loading. Check your connection, then reload."],
		pseudo.Messages["Download raw data"],
	)
}
