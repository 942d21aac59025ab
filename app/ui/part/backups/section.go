package backups

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"yesand/app/archive"
	"yesand/app/browser"
	"yesand/app/text"
	"yesand/app/ui/kit"
	"yesand/app/ui/part/picture"
	"yesand/app/ui/session"
)

const (
	// At halfFull percent of storage the player is told how much is left, and at
	// nearlyFull warned.
	halfFull, nearlyFull = 50, 80
	// worthKeeping is how many entries with no backup earn a warning that Safari wipes.
	worthKeeping = 15
	// muchPlayed is how many entries since a backup earn a reminder.
	muchPlayed = 200
	// someWritten and muchWritten are the same for an adventure, in characters.
	someWritten, muchWritten = 1000, 3000
)

// entriesLeft estimates the room in storage, by what an entry takes in a long game with much prose.
func entriesLeft(percentUsed int) int {
	const entriesAPercent = 600
	return (100 - percentUsed) * entriesAPercent
}

func roomWarning(percentUsed int) string {
	return text.T("Storage is %[1]s full, with room for about %[2]d more entries. "+
		"To make room, move a finished story out to a file, from its Save and share in Stories.",
		text.Percent(percentUsed), entriesLeft(percentUsed))
}

func roomMeter(percentUsed int) app.UI {
	room := text.T("Room used: %[1]s of about 5 MB, with room for about %[2]d more entries",
		text.Percent(percentUsed), entriesLeft(percentUsed))
	meter := app.Meter().Max(100).Optimum(0).High(nearlyFull - 1).Value(percentUsed)
	return app.Label().Class("progress").Body(kit.Span("hint", room), meter)
}

// reminder names the play and the preparation that call for a backup. It is empty if none does.
func reminder(s *session.Session) string {
	var said []string
	if n := s.Game.Campaigns.Open().SinceBackup; n >= muchPlayed {
		said = append(said,
			text.N("You have %d entry that no backup holds.", "You have %d entries that no backup holds.", n))
	}
	if title, found := s.Game.Adventures.AtRisk(muchWritten); found {
		said = append(said, text.T("No backup holds your latest work on “%s”.", title))
	}
	return text.Sentences(said...)
}

// Last says when a campaign was last backed up.
func Last(l archive.Listing) string {
	if l.BackedUp == 0 {
		return text.T("Not backed up yet")
	}
	return text.T("Last backup: %s", text.Date(l.BackedUp.Time()))
}

// Section is the part of Settings that keeps campaigns safe.
type Section struct {
	app.Compo
	session.Ref

	restorer *Restorer
}

// OnInit implements app.Initializer.
func (b *Section) OnInit() { b.restorer = NewRestorer(b.S) }

// Render implements app.Composer.
func (b *Section) Render() app.UI {
	s, r := b.S, b.restorer
	used, open := s.Game.Backups.PercentUsed(), s.Game.Campaigns.Open()
	due := reminder(s)
	return kit.Section(text.T("Backups"),
		kit.P(text.T("Every action is saved at once, in this browser. Clearing this site’s data deletes it all.")),
		kit.Words(open.Name, Last(open)),
		kit.If(due != "", kit.P(due)),
		kit.If(browser.Wipes(), kit.Warning(AppleAdvice())),
		kit.If(browser.AsksToPersist(), kit.Button(text.T("Ask the browser to keep it"), browser.Persist)),
		kit.Primary(text.T("Back up everything"), func() { Everything(s) }).Disabled(s.Work.Running()),
		kit.Stack(kit.FileField(text.T("Restore a backup"), r.ReadFile), &Preview{Ref: b.Ref, Restorer: r}),
		roomMeter(used),
		kit.If(used >= halfFull, kit.Warning(roomWarning(used))),
		&picture.Room{Ref: b.Ref},
	)
}

// AppleAdvice explains what Safari does to storage.
func AppleAdvice() string {
	if browser.Installed() {
		return text.T("The installed app has its own storage, apart from Safari’s. " +
			"To bring a story over, back it up in Safari and restore it here.")
	}
	return text.T("Safari may wipe a site that you have not used for 7 days. Installing the app prevents that, " +
		"but the installed app starts empty: back up here first, then restore the file there.")
}
