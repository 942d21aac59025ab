//go:build !js

package e2e

import (
	"yesand/app/adventure"
	"yesand/app/archive"
	"yesand/app/e2e/drive"
	"yesand/app/exchange/backup"
)

func backupOfTheMere(notes string) []byte {
	var a archive.Adventure
	a.ID, a.Title = "mere", "The Mere"
	a.Parts = []adventure.Part{{ID: "shore", Title: "The shore", Notes: notes}}
	return backup.Write(archive.Archive{Adventures: []archive.Adventure{a}}, nil)
}

func adventureCopiesTour(tab *drive.Tab, look func(string)) {
	tab.Tap("More", "Settings*")
	tab.Upload("Restore a backup", "backup.json", backupOfTheMere("The ferryman lies."))
	tab.See("main", "A new adventure")
	look("restore-adventure")
	tab.Tap("Restore")
	tab.See(".toast", "Restored")
	tab.Open("/settings")
	tab.Upload("Restore a backup", "backup.json", backupOfTheMere("The ferryman is a ghost."))
	tab.See("main", "which merges with yours")
	look("merge-adventure")
	tab.Tap("Restore")
	tab.See("main", "Both copies are now one")
	look("merged-adventure")
	tab.Open("/adventure")
	tab.See("main", "See what was changed on two devices")
	look("adventures-with-conflicts")
}
