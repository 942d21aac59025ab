package backups

import (
	"strconv"

	"yesand/app/browser"
	"yesand/app/store"
	"yesand/app/ui/kit"
	"yesand/app/ui/session"
	"yesand/rules"
)

const dateLayout = "2 January 2006"

const (
	// nearlyFull is the percentage of storage at which the player is warned.
	nearlyFull = 80
	// muchPlayed is how many entries since a backup earn a reminder.
	muchPlayed = 200
)

// percentUsed is how full storage is.
func percentUsed() int { return min(100, 100*browser.StorageUsed()/store.Capacity) }

func roomWarning(used int) string {
	return "Storage is " + kit.Percent(used) + " full. Back up, then delete a campaign for good to make room."
}

func reminder(s *session.Session) string {
	return "You have " + rules.Count(s.Store.SinceBackup(), "entry", "entries") + " that no backup holds."
}

// Section draws the part of Settings that keeps campaigns safe.
func Section(s *session.Session, r *Restorer) *kit.Node {
	used, last := percentUsed(), "You have not made a backup yet."
	if made := s.Store.LastBackup(); made != 0 {
		last = "Last backup: " + made.Time().Format(dateLayout) + "."
	}
	if s.Store.SinceBackup() >= muchPlayed {
		last += " " + reminder(s)
	}
	return kit.Section("Backups",
		kit.P("Your story lives only in this browser. "+last),
		kit.If(browser.IOS(), kit.Warning(AppleAdvice())),
		kit.Primary("Back up everything", func() { BackUp(s, true) }).Disabled(s.Work.Running()),
		r.Node(),
		kit.El(
			"label",
			kit.Span("hint", "Room used: "+kit.Percent(used)+" of about 5 MB"),
			kit.El("meter").
				Attr("max", "100").
				Attr("high", strconv.Itoa(nearlyFull-1)).
				Attr("optimum", "0").
				Attr("value", strconv.Itoa(used)),
		).Class("progress"),
		kit.If(used >= nearlyFull, kit.Warning(roomWarning(used))),
		kit.Fold(
			"More ways to keep it",
			kit.Buttons(
				kit.Button("Back up this campaign", func() { BackUp(s, false) }),
				kit.Button("Copy a backup as text", func() { CopyBackup(s) }),
				RawButton(s),
			),
			r.Paste(),
			kit.Hint(
				"Every action is saved at once, though a browser that crashes can lose its last minute of writes. Clearing this site’s data deletes everything.",
			),
		),
	)
}

// AppleAdvice explains what iOS does to storage.
func AppleAdvice() string {
	if browser.Installed() {
		return "The installed app has its own storage, apart from Safari’s. To bring a story over, back it up in Safari and restore it here."
	}
	return "Safari may wipe a site that you have not used for 7 days. Installing the app prevents that, but the installed app starts empty: back up here first, then restore the file there."
}
