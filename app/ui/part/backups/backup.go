// Package backups gets a player's campaigns out of the browser and back in: backups,
// restores, and what to do when storage lets them down.
package backups

import (
	"errors"
	"time"

	"yesand/app/browser"
	"yesand/app/campaign"
	"yesand/app/exchange/backup"
	"yesand/app/exchange/export"
	"yesand/app/store"
	"yesand/app/ui/kit"
	"yesand/app/ui/session"
	"yesand/rules"
)

const jsonType = "application/json"

// Deliver hands a file to the player, and then calls saved. Where making it took
// so long that the share sheet will no longer open, it asks for another tap.
func Deliver(s *session.Session, f browser.File, saved func()) {
	f.Save(func(err error) {
		switch {
		case errors.Is(err, browser.ErrNeedsTap):
			s.Open(func() kit.Sheet {
				return kit.Sheet{
					Title: "Your file is ready",
					Body:  kit.Stack(kit.P(f.Name), kit.Primary("Save the file", func() { Deliver(s, f, saved) })),
				}
			})
		case !s.Refused(err):
			s.Close()
			s.Say("Saved as " + f.Name)
			saved()
		}
		s.Host.Redraw()
	})
}

// Mention tells the player what a file had to leave out, if anything.
func Mention(s *session.Session, gaps store.Gaps) {
	var missing []string
	count := func(n int, one, many string) {
		if n > 0 {
			missing = append(missing, rules.Count(n, one, many))
		}
	}
	count(gaps.Campaigns, "campaign", "campaigns")
	count(gaps.Entries, "entry", "entries")
	count(gaps.Tables, "table", "tables")
	if missing != nil {
		s.Refused(
			rules.Refusef(
				"Left out as unreadable: %s. The raw data file in Settings keeps everything as it is.",
				rules.List(missing),
			),
		)
	}
}

func makeBackup(s *session.Session, everything bool, send func(f browser.File, sent func())) {
	s.Busy("Making the backup…", func(progress campaign.Progress) {
		title := "Yes And"
		if !everything {
			title = s.State().Name
		}
		s.Store.Sync()
		a, gaps := s.Store.Archive(everything, progress.Part(0, 2))
		a.Made = campaign.Moment(time.Now().Unix())
		name := export.FileName(title, "-backup-"+time.Now().Format(time.DateOnly)+".json")
		send(browser.File{Name: name, Type: jsonType, Data: backup.Write(a, progress.Part(1, 2))}, func() {
			s.Store.BackedUp(a)
			Mention(s, gaps)
		})
	})
}

// BackUp saves the open campaign or everything as a file, unsaved play included.
func BackUp(s *session.Session, everything bool) {
	makeBackup(s, everything, func(f browser.File, sent func()) { Deliver(s, f, sent) })
}

// CopyBackup puts a backup of everything on the clipboard.
func CopyBackup(s *session.Session) {
	makeBackup(s, true, func(f browser.File, sent func()) { copyText(s, string(f.Data), sent) })
}

// copyText falls back on a dialog, since a browser may copy only straight after
// a tap, or not at all.
func copyText(s *session.Session, text string, copied func()) {
	browser.Copy(text, func(ok bool) {
		defer s.Host.Redraw()
		if ok {
			s.Close()
			s.Say("Copied. Paste it somewhere safe.")
			copied()
			return
		}
		s.Open(func() kit.Sheet {
			return kit.Sheet{Title: "Copy the backup", Body: kit.Stack(
				kit.Field{Label: "The backup as text", Value: kit.Binding{Text: text}, Lines: 4, Code: true}.Node(),
				kit.Primary("Copy it", func() { copyText(s, text, copied) }),
			)}
		})
	})
}

// RawButton offers everything in storage just as it stands, readable or not.
func RawButton(s *session.Session) *kit.Node {
	return kit.Button("Download raw data", func() {
		Deliver(s, browser.File{Name: "yes-and-raw-data.json", Type: jsonType, Data: s.Store.Raw()}, func() {})
	})
}
