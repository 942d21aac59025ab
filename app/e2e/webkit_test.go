//go:build audit && !js

package e2e

import (
	"testing"

	"yesand/app/e2e/drive"
	"yesand/app/live"
)

func TestAuditWebKitJoinsALiveTable(t *testing.T) {
	gm := openDevice(t, siteWith(t, embeddedRelay(t)), "/party")
	w := drive.StartWebKit(t)
	w.Open(startTable(gm))
	w.Tap("Build a hero")
	w.Type("Name", "Mara")
	w.Tap("Surprise me", "Save character")
	gm.Tap("Let in Mara")
	w.Wait(drive.JS("document.documentElement.dataset.live === %s", live.Seated))
	w.Tap("Dexterity*")
	w.See("#result", "Mara · Dexterity")
	keep(t, "webkit-seated.png", w.Screenshot())
	gm.See(".member", "Dexterity: ")
	gm.Tap("Journal")
	gm.See("article", "Mara · Dexterity")
	w.Reload()
	write(gm, "The bridge sways.")
	w.See("article", "The bridge sways.")
	w.Tap("Journal")
	w.See("article", "The bridge sways.")
}
