package backups

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"yesand/app/archive"
	"yesand/app/play"
	"yesand/app/reconcile"
	"yesand/app/text"
	"yesand/app/ui/kit"
	"yesand/app/ui/part/versions"
)

const megabyte = 1 << 20

// planned lists everything that a restore will do.
func planned(r *play.Restore, here archive.Settings) app.UI {
	plan := r.Plan()
	lines := kit.Each(plan.Campaigns, func(c archive.PlannedCampaign) app.UI { return plannedCampaign(r, c) })
	lines = append(lines, plannedPictures(r.Pictures()))
	lines = append(lines, plannedAdventures(plan.Adventures)...)
	lines = append(lines, plannedGenres(plan.Tables)...)
	lines = append(lines, plannedTables(plan.Tables)...)
	return kit.List(append(lines, plannedSettings(plan, here))...)
}

// plannedCampaign is a campaign's line, with a tick box if there is something to choose between.
func plannedCampaign(r *play.Restore, c archive.PlannedCampaign) app.UI {
	detail := text.Dotted(
		entryCount(len(c.Entries)),
		text.N("%d character", "%d characters", len(c.Campaign.State.Characters)),
		kit.When(c.Deleted, text.T("deleted")),
		kit.When(c.Size > 0, megabytes(c.Size)),
		restoreAction(c, r.Discards()),
	)
	alone := len(r.Plan().Campaigns) == 1 && c.Action != archive.LeaveOut && r.Choices().Picked == nil
	line := kit.Item(c.Name(), detail)
	if !alone && c.Action != archive.Skip && c.Action != archive.Offer {
		pick := func(take bool) { r.Pick(c.Source, take) }
		line = kit.Div("item", kit.Checkbox(c.Name(), detail, c.Action != archive.LeaveOut, pick))
	}
	var sources app.UI
	if c.Action == archive.Merge {
		sources = &versions.Sources{Preview: c.Merged.Preview}
	}
	return kit.Div("", line, sources)
}

// conflicts shows the first few values that both copies changed. The rest follow the merge.
func conflicts(plan archive.Plan) app.UI {
	var cards []app.UI
	add := func(within string, p reconcile.Preview) {
		for _, c := range p.Conflicts {
			cards = append(cards, &versions.Conflict{Conflict: c, Within: within})
		}
	}
	for _, c := range plan.Campaigns {
		if c.Action == archive.Merge {
			add(kit.When(len(plan.Campaigns) > 1, c.Name()), c.Merged.Preview)
		}
	}
	for _, t := range plan.Tables {
		if t.Action == archive.Merge {
			add(t.Name, t.Preview)
		}
	}
	for _, a := range plan.Adventures {
		if a.Action == archive.Merge {
			add(a.Title, a.Preview)
		}
	}
	const most = 3
	n := len(cards)
	return kit.If(n > 0, kit.Stack(
		kit.P(text.N("%d thing was changed on both. You can choose after the merge.",
			"%d things were changed on both. You can choose after the merge.", n)),
		kit.Stack(cards[:min(n, most)]...),
	))
}

func plannedPictures(p play.PicturePlan) app.UI {
	detail := text.T("Already here, so skipped")
	if p.New > 0 {
		detail = text.Dotted(
			text.N("%d to bring to this device // picture", "%d to bring to this device // pictures", p.New),
			megabytes(p.NewBytes),
		)
	}
	return kit.If(p.Held > 0, kit.Item(pictureCount(p.Held), detail))
}

func megabytes(size int) string { return text.T("%.2f MB", max(0.01, float64(size)/megabyte)) }

func pictureCount(n int) string { return text.N("%d picture", "%d pictures", n) }

func entryCount(n int) string { return text.N("%d entry", "%d entries", n) }

// restoreAction words what a restore will do with a campaign.
func restoreAction(c archive.PlannedCampaign, discards bool) string {
	mine := text.T("“%[1]s” (%[2]s)", c.Mine.Name, entryCount(c.Mine.Entries))
	switch c.Action {
	case archive.Add:
	case archive.Merge:
		return text.T("merges with %s", mine)
	case archive.Offer:
		return text.T("a player’s copy of %s, so not merged", mine)
	case archive.Skip:
		if c.Merged != nil && c.Merged.Preview.Relation() == reconcile.Older {
			return text.T("simply older than %s, so skipped", mine)
		}
		return text.T("already here and the same, so skipped")
	case archive.Recover:
		return text.T("already here, and brought back from Recently deleted")
	case archive.LeaveOut:
		return text.T("not restored")
	case archive.KeepBoth:
		if c.Mine.Err != nil {
			return text.T("added beside a copy that cannot be opened")
		}
		return text.T("added beside %s, which is already here", mine)
	case archive.Replace:
		if discards {
			return text.T("replaces %s. There is no room to keep that, so it is first saved as a file", mine)
		}
		return text.T("replaces %s, which goes to Recently deleted", mine)
	}
	return text.T("new")
}

// shortage says why some of the backup stays in the file, if that is for want of room.
func shortage(r *play.Restore) app.UI {
	free, measured := r.Free()
	switch plan := r.Plan(); {
	case plan.Excess > 0:
		return kit.Fault(play.ErrExcess)
	case !measured || !plan.LeavesOut():
		return kit.Nothing()
	}
	return kit.Warning(text.T("This browser has room for %.2f MB. Keep the file: what is not restored now "+
		"can be restored from it later, here or on another device.", float64(free)/megabyte))
}

// plannedTables gives a line to each table that clashes, and one to each group of the rest.
func plannedTables(tables []archive.PlannedTable) (lines []app.UI) {
	var added, binned, skipped, leftOut []string
	for _, t := range tables {
		if t.IsGenre() {
			continue
		}
		switch t.Action {
		case archive.Add:
			if t.Deleted {
				binned = append(binned, t.Name)
			} else {
				added = append(added, t.Name)
			}
		case archive.Merge:
			line := kit.Item(t.Name, text.T("A random table, which merges with yours"))
			lines = append(lines, kit.Div("", line, &versions.Sources{Preview: t.Preview}))
		case archive.Skip, archive.Recover, archive.Offer:
			skipped = append(skipped, t.Name)
		case archive.LeaveOut:
			leftOut = append(leftOut, t.Name)
		case archive.KeepBoth:
			action := text.T("A random table, added beside yours. The backup’s tables that call it follow the new name")
			lines = append(lines, kit.Item(t.Name, action))
		case archive.Replace:
			var mine []string
			for _, old := range t.Mine {
				mine = append(mine, text.Quoted(old.Name))
			}
			action := text.T("A random table, in place of your %s, which goes to Recently deleted", text.And(mine))
			lines = append(lines, kit.Item(t.Name, action))
		}
	}
	addedCount := text.N("%d new table", "%d new tables", len(added))
	binnedCount := text.N("%d table for Recently deleted", "%d tables for Recently deleted", len(binned))
	skippedCount := text.N("%d table", "%d tables", len(skipped))
	leftOutCount := text.N("%d table that there is no room for", "%d tables that there is no room for", len(leftOut))
	return append(lines,
		kit.If(added != nil, kit.Item(addedCount, text.And(added))),
		kit.If(binned != nil, kit.Item(binnedCount, text.And(binned))),
		kit.If(skipped != nil, kit.Item(skippedCount, text.T("Already here, so skipped"))),
		kit.If(leftOut != nil, kit.Item(leftOutCount, text.And(leftOut))),
	)
}

func plannedSettings(plan archive.Plan, here archive.Settings) app.UI {
	to := plan.Settings
	if to == nil {
		return kit.If(plan.SettingsDiffer, kit.Item(text.T("Settings"), text.T("This device keeps its own")))
	}
	var changes []string
	switched := func(was, now bool, on, off string) {
		switch {
		case now && !was:
			changes = append(changes, on)
		case was && !now:
			changes = append(changes, off)
		}
	}
	switched(here.OwnDice, to.OwnDice, text.T("own dice on"), text.T("own dice off"))
	switched(here.KeepAwake, to.KeepAwake, text.T("keeping awake on"), text.T("keeping awake off"))
	switched(here.Vibrate, to.Vibrate, text.T("vibration on"), text.T("vibration off"))
	if to.Theme != here.Theme {
		changes = append(changes, text.T("colours to “%s”", ThemeName(to.Theme)))
	}
	if to.TextSize != here.TextSize {
		changes = append(changes, text.T("text size to “%s”", TextSizeName(to.TextSize)))
	}
	return kit.Item(text.T("Settings"), text.T("Switches %s", text.And(changes)))
}

var textSizeNames = map[archive.TextSize]text.Message{
	archive.UsualText: "Usual // text size", archive.LargeText: "Large // text size",
	archive.LargerText: "Larger // text size", archive.LargestText: "Largest // text size",
}

// TextSizeName words a size of text.
func TextSizeName(size archive.TextSize) string { return text.T(textSizeNames[size]) }

// ThemeName words a choice of colours.
func ThemeName(t archive.Theme) string {
	switch t {
	case archive.LightTheme:
		return text.T("Light")
	case archive.DarkTheme:
		return text.T("Dark")
	case archive.SystemTheme:
	}
	return text.T("Match the system")
}

// choices renders what the player may choose about a restore.
func choices(r *play.Restore) app.UI {
	plan, c := r.Plan(), r.Choices()
	set := func(choice *bool) func(bool) {
		return func(on bool) {
			*choice = on
			r.Choose(c)
		}
	}
	either := func(label string, choice *archive.Resolution, names ...string) app.UI {
		all := []archive.Resolution{archive.Merging, archive.KeepingBoth, archive.Replacing}
		name := func(resolution archive.Resolution) string { return names[resolution] }
		return kit.Captioned(label, kit.Choices(label, all, *choice, name, func(resolution archive.Resolution) {
			*choice = resolution
			r.Choose(c)
		}))
	}
	campaigns := either(text.T("Stories that differ"), &c.Campaigns,
		text.T("Merge"), text.T("Keep both"), text.T("Replace mine"))
	records := either(text.T("Adventures, random tables and genres that differ"), &c.Records,
		text.T("Merge these"), text.T("Keep both of each"), text.T("Replace my own"))
	settings := kit.Checkbox(text.T("Use the backup’s settings"), "", c.TakeSettings, set(&c.TakeSettings))
	otherWays := kit.Fold(text.T("Other ways to restore"),
		kit.If(plan.CampaignsClash, campaigns),
		kit.If(plan.RecordsClash, records),
	)
	return kit.Stack(
		kit.If(plan.CampaignsClash || plan.RecordsClash, otherWays),
		kit.If(plan.SettingsDiffer, settings),
	)
}
