//go:build audit && !js

package e2e

import (
	"testing"

	"yesand/app/e2e/drive"
)

func TestAuditInFirefox(t *testing.T) { smoke(t, "firefox", drive.StartFirefox(t)) }

func TestAuditInWebKit(t *testing.T) { smoke(t, "webkit", drive.StartWebKit(t)) }

// smoke plays a little of everything. The name is for its screenshots.
func smoke(t *testing.T, name string, w *drive.Remote) {
	t.Log(w.Version)
	w.Open(drive.Serve(t, built(t)).URL)
	w.Tap("Likely*")
	w.See("#result", "on Likely")
	keep(t, name+"-oracle.png", w.Screenshot())
	w.Tap("Write what happens")
	w.Type("What happens next?", "The tide turns.")
	keep(t, name+"-write.png", w.Screenshot())
	w.Tap("Add", "Heroes", "Build a hero")
	w.Type("Name", "Mara Quill")
	w.Tap("Surprise me", "Save character", "Dexterity*")
	w.See("#result", "Mara Quill · Dexterity")
	keep(t, name+"-sheet.png", w.Screenshot())
	w.Tap("Share")
	w.Open(w.Text("drive.find('Link').value"))
	w.See("h2", "Mara Quill")
	w.Tap("Add to my game", "Fight", "Try a sample fight", "Attack")
	keep(t, name+"-fight.png", w.Screenshot())
	w.Tap("Apply and next", "Journal")
	w.Reload()
	w.See("article", "The tide turns.")
	w.Tap("Heroes")
	w.Wait("document.querySelectorAll('.roster .strip a').length === 2 && !document.querySelector('[role=alert]')")
}
