//go:build !js

package e2e

import (
	"encoding/json"
	"fmt"
	"net/http"
	"slices"
	"strings"
	"testing"

	"yesand/app/e2e/drive"
	"yesand/app/text"
	"yesand/app/ui"
	"yesand/static/languages"
	"yesand/static/site"
)

// phone is a tab whose browser is set to a language.
type phone struct {
	*drive.Tab
	words map[text.Message]string
}

func phoneIn(t *testing.T, origin, locale string) phone {
	tab := chromium.Profile(t, origin)
	tab.Inject(drive.JS("Object.defineProperty(navigator, 'languages', {value: ['tlh', %s, 'en']})", locale))
	tag, _, _ := strings.Cut(locale, "-")
	return phone{tab, folderOf(t, tag).Catalogue.Messages}
}

// tap takes the controls' English names.
func (p phone) tap(names ...text.Message) {
	for _, name := range names {
		p.Tap(p.words[name])
	}
}

func awaitLanguage(tab *drive.Tab, tag string) {
	tab.Wait(drive.JS("document.documentElement.lang === %s && 'ready' in document.documentElement.dataset", tag))
}

func pickLanguage(tab *drive.Tab, tag string) {
	tab.Exec(drive.JS("const list = document.querySelector('select'); list.value = %s;"+
		"list.dispatchEvent(new Event('change', {bubbles: true}))", tag))
	awaitLanguage(tab, tag)
}

// plainRows gives the longer runs of words in one of a language's files.
func plainRows(folder languages.Folder, path string) []string {
	runs := strings.FieldsFunc(folder.Lists[path], func(r rune) bool { return strings.ContainsRune("\n…{}", r) })
	return slices.DeleteFunc(runs, func(run string) bool { return len(run) < 10 })
}

func TestAGermanPhoneIsGermanFromTheFirstRollAndChangesOffline(t *testing.T) {
	t.Parallel()
	arrive, pages := make(chan struct{}), http.NewServeMux()
	pages.Handle("/", built(t))
	pages.Handle(site.WasmPath, online(t))
	server := drive.Serve(t, http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if r.URL.Path == site.WasmPath || strings.HasSuffix(r.URL.Path, "/messages.json") {
			select {
			case <-arrive:
			case <-r.Context().Done():
			}
		}
		pages.ServeHTTP(w, r)
	}))
	p := phoneIn(t, server.URL, "de-AT")
	p.Inject("{" + loadedDice + "}")
	p.Load("/")
	p.Fill(p.words["Question"], "Ist die Tür offen?")
	askEarly(p.Tab, p.words["Very Likely"], 100)
	p.See("#result", "Ja, und", p.words["Very Likely"])
	p.Wait("document.documentElement.lang === 'de'")
	var manifest struct{ Lang, Description string }
	file := builtFile(t, drive.Eval[string](p.Tab, "document.querySelector('link[rel=manifest]').getAttribute('href')"))
	err := json.Unmarshal(file, &manifest)
	if manifest.Lang != "de" || manifest.Description != p.words[ui.Description] {
		t.Errorf("got the manifest %+v and %v, want it in German", manifest, err)
	}
	p.Fill(p.words["Question"], "Und dahinter?")
	keep(t, "language-early.png", p.Screenshot())

	close(arrive)
	p.Ready()
	p.See("#result", "Ist die Tür offen?", "Ja, und")
	p.Installed()
	server.Close()
	p.NoHTTPCache()
	p.Open("/settings")
	keep(t, "language-settings.png", p.Screenshot())
	pickLanguage(p.Tab, "es")
	spanish := folderOf(t, "es")
	p.words = spanish.Catalogue.Messages
	p.See("h1", p.words["Settings"])
	p.tap("Play")
	p.See("#result", "Ist die Tür offen?", "Sí, y")
	p.Holds(p.words["Question"], "Und dahinter?")
	p.tap("Twist")
	p.Wait(drive.JS("%s.some((twist) => drive.text('main').includes(twist))", plainRows(spanish, "spark/twists.txt")))
}

func TestAPlayerOfEnglishIsOfferedTheirLanguageOnce(t *testing.T) {
	tab := visit(t, "/journal")
	write(tab, "A saved line.")
	tab.Inject("Object.defineProperty(navigator, 'languages', {value: ['fr-CA']})")
	tab.Reload()
	tab.Tap("Keep English")
	tab.Reload()
	tab.See("h1", "Journal")
	tab.Miss("body", "Français")

	tab.Exec("localStorage.removeItem('yesand:language')")
	tab.Reload()
	keep(t, "language-offer.png", tab.Screenshot())
	tab.Tap("Français")
	awaitLanguage(tab, "fr")
	tab.See("main", "A saved line.")
}

func TestAFirstVisitFitsTheSmallestPhoneInEveryLanguage(t *testing.T) {
	origin := blank(t).Origin
	for _, tag := range []string{"en", "es", "de", "fr"} {
		p := phoneIn(t, origin, tag)
		p.Size(320, 568)
		p.Open("/")
		p.Wait("drive.inView(document.querySelector('.welcome h2'))")
		p.Wait(drive.JS("drive.inView(drive.find(%s))", p.words["Join a table"]))
	}
}

func TestAGermanAndASpanishPhoneReadOneRollInTheirOwnWords(t *testing.T) {
	t.Parallel()
	gm := openDevice(t, siteWith(t, embeddedRelay(t)), "/party")
	link := startTable(gm)
	phones := []phone{phoneIn(t, gm.Origin, "de"), phoneIn(t, gm.Origin, "es-MX")}
	for i, p := range phones {
		p.Open(link)
		p.tap("Build a hero")
		p.Fill(p.words["Name"], fmt.Sprint("Mara ", i))
		p.tap("Surprise me", "Save character")
		letIn(gm, p.Tab)
	}
	gm.Open("/settings")
	gm.Tap("Use my own dice", "Play", "Very Likely*")
	gm.Roll("d100", "100")
	for i, answer := range []string{"Ja, und", "Sí, y"} {
		phones[i].tap("Journal")
		phones[i].See("main", answer)
	}
}
