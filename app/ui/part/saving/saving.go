// Package saving is the Save and share sheet: every way for a story to leave the device, and the
// way to the screen where one comes in.
package saving

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"yesand/app/archive"
	"yesand/app/browser"
	"yesand/app/text"
	"yesand/app/ui/kit"
	"yesand/app/ui/part/backups"
	"yesand/app/ui/part/pairing"
	"yesand/app/ui/part/recap"
	"yesand/app/ui/session"
)

// Open shows the sheet for the open campaign.
func Open(s *session.Session) {
	s.Stage.Open(func() kit.Sheet { return sheet(s, s.Game.Campaigns.Open()) })
}

// OpenFor shows the sheet for any campaign.
func OpenFor(s *session.Session, l archive.Listing) {
	s.Stage.Open(func() kit.Sheet { return sheet(s, l) })
}

// Option is the line of a list that opens the sheet.
func Option(s *session.Session) app.UI {
	detail := text.T("Keep a copy, or continue on another device")
	return kit.IconOption(kit.Share, text.T("Save and share"), detail, func() { Open(s) })
}

func sheet(s *session.Session, l archive.Listing) kit.Sheet {
	over := func(d kit.Dialog) func() { return func() { s.Stage.Over(d) } }
	keep := kit.IconOption(kit.Install, text.T("Keep a copy"), backups.Last(l), over(copies(s, l)))
	file := kit.IconOption(kit.Cycle, text.T("Keep a file up to date"), linkStatus(s), over(linkedFile(s)))
	onward := kit.IconOption(kit.Devices, text.T("Continue on another device"),
		text.T("Send “%s” with a code", l.Name), func() { send(s, l) })
	share := kit.IconOption(kit.Book, text.T("Share the book"),
		text.T("To read or print, with no secrets"), func() { ShareBook(s, l.ID) })
	isOpen := l.ID == s.Game.Campaigns.Open().ID // A recap is a draft of the open campaign.
	bring := kit.LinkOption(kit.Inbox, text.T("Bring a story here"),
		text.T("From a copy, a journal or a code"), session.ReceivePath)
	return kit.Sheet{Title: text.T("Save and share"), Body: kit.Stack(
		kit.List(keep, kit.If(browser.CanLinkFiles(), file), pairing.Option(s)),
		kit.List(kit.If(s.Game.Campaigns.Stored(l.ID), onward), share, kit.If(isOpen, recap.Option(s))),
		kit.List(bring),
	)}
}

// secretsNote says that something is not for a GM's players.
func secretsNote(words string) app.UI { return kit.Div("secrets-note", kit.Lock.SVG(), kit.P(words)) }

// copies is the dialog of the kinds of backup.
func copies(s *session.Session, l archive.Listing) kit.Dialog {
	option := func(name, detail string, save func()) app.UI {
		tap := func() {
			s.Stage.CloseAll()
			save()
		}
		return kit.Tap(tap, kit.Install.SVG(), kit.Words(name, detail)).Class("item option").Disabled(s.Work.Running())
	}
	return func() kit.Sheet {
		everything := option(text.T("Everything"), text.T("All your stories, pictures, random tables and settings"),
			func() { backups.Everything(s) })
		one := option(text.T("Only “%s”", l.Name), text.T("This story and its pictures, with your random tables"),
			func() { backups.One(s, l.ID) })
		moveOut := option(text.T("Move out to a file"), text.T("Save it, then remove it from this device"),
			func() { backups.MoveOut(s, l) })
		return kit.Sheet{Title: text.T("Keep a copy"), Body: kit.Stack(
			kit.P(text.T("A copy is one file. Put it somewhere safe, and it can bring your story back on any device.")),
			kit.List(everything, kit.If(l.Entries > 0, one), kit.If(l.Entries > 0, moveOut)),
			secretsNote(text.T("It holds your secrets. Keep it to yourself.")),
			kit.If(browser.Wipes(), kit.Warning(backups.AppleAdvice())),
			kit.Fold(text.T("More ways to keep it"),
				kit.Buttons(
					kit.Button(text.T("Copy a backup as text"), func() { backups.CopyEverything(s) }),
					backups.RawButton(s),
				),
				kit.Hint(text.T("Neither of these holds pictures.")),
			),
		)}
	}
}
