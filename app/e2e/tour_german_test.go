//go:build !js

package e2e

import (
	_ "embed"
	"net/http"
	"testing"

	"yesand/app/e2e/drive"
	"yesand/static/languages"
	"yesand/static/messages"
)

//go:embed traced.js
var tracedJS string

// TestGermanTour plays every tour with German's messages, whose words are the longest, and checks each stop at 320 px.
func TestGermanTour(t *testing.T) {
	t.Parallel()
	german, originals := messages.Traced(folderOf(t, "de").Catalogue, folderOf(t, languages.English).Catalogue)
	site := siteIn(t, german, drive.JS("window.originals = %s;", originals)+tracedJS)
	look := func(t *testing.T) lookAt {
		return func(tab *drive.Tab, stop string) {
			tab.Size(320, 568)
			checkFit(t, tab, stop, "at 320 px")
			tab.Size(390, 844)
			shoot(t, tab, "german-"+stop)
		}
	}
	for name, tour := range tours {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			tab := chromium.Profile(t, drive.Serve(t, site).URL)
			tab.Inject(habitsJS)
			tab.Open("/")
			tour(tab, func(stop string) { look(t)(tab, stop) })
		})
	}
	severalDevices := map[string]func(*testing.T, http.Handler, lookAt){
		"live": liveTour, "whispers": whisperTour, "pair": pairTour,
	}
	for name, tour := range severalDevices {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			tour(t, site, look(t))
		})
	}
}

func folderOf(t *testing.T, tag string) languages.Folder {
	t.Helper()
	folder, err := languages.Read("../..", tag)
	if err != nil {
		t.Fatal(err)
	}
	return folder
}
