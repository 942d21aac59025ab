package backups

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"yesand/app/archive"
	"yesand/app/text"
	"yesand/app/ui/kit"
	"yesand/app/ui/part/versions"
)

// plannedAdventures gives a line to each adventure that a restore changes, and one to all that it skips.
func plannedAdventures(adventures []archive.PlannedAdventure) (lines []app.UI) {
	skipped := 0
	for _, a := range adventures {
		if a.Action == archive.Skip {
			skipped++
			continue
		}
		detail := text.Dotted(adventureAction(a), text.N("%d part", "%d parts", len(a.Parts)))
		sources := kit.If(a.Action == archive.Merge, &versions.Sources{Preview: a.Preview})
		lines = append(lines, kit.Div("", kit.Item(a.Title, detail), sources))
	}
	skippedCount := text.N("%d adventure", "%d adventures", skipped)
	return append(lines, kit.If(skipped > 0, kit.Item(skippedCount, text.T("Already here, so skipped"))))
}

func adventureAction(a archive.PlannedAdventure) string {
	switch {
	case a.Action == archive.LeaveOut:
		return text.T("An adventure that there is no room for")
	case a.Deleted:
		return text.T("An adventure for Recently deleted")
	case a.Mine.Deleted:
		return text.T("An adventure, brought back from Recently deleted")
	case a.Action == archive.Merge:
		return text.T("An adventure, which merges with yours")
	case a.Action == archive.KeepBoth:
		return text.T("An adventure, added beside yours")
	case a.Action == archive.Replace:
		return text.T("An adventure, in place of yours, which goes to Recently deleted")
	}
	return text.T("A new adventure")
}
