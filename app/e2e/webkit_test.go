//go:build audit && !js

package e2e

import (
	"testing"

	"yesand/app/e2e/drive"
)

func TestAuditInWebKit(t *testing.T) {
	origin := drive.Serve(t, built(t)).URL
	w := drive.StartWebKit(t)
	t.Log(w.Version)
	w.Open(origin)
	w.Tap("Likely*")
	w.See("#result", "on Likely")
	keep(t, "webkit-oracle.png", w.Screenshot())
	w.Tap("Write what happens")
	w.Type("What happens next?", "The tide turns.")
	keep(t, "webkit-write.png", w.Screenshot())
	w.Tap("Add", "Heroes", "Build a hero")
	w.Type("Name", "Mara Quill")
	w.Tap("Surprise me", "Save character", "Dexterity*")
	w.See("#result", "Mara Quill · Dexterity")
	keep(t, "webkit-sheet.png", w.Screenshot())
	w.Tap("Share")
	w.Open(w.Text("drive.find('Link').value"))
	w.See("h2", "Mara Quill")
	w.Tap("Add to my game", "Fight", "Try a sample fight", "Attack")
	keep(t, "webkit-fight.png", w.Screenshot())
	w.Tap("Apply and next", "Journal")
	w.Reload()
	w.See("article", "The tide turns.")
	w.Tap("Heroes")
	w.Wait("document.querySelectorAll('.roster .strip a').length === 2 && !document.querySelector('[role=alert]')")
}
