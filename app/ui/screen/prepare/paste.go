package prepare

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"yesand/app/adventure"
	"yesand/app/browser"
	"yesand/app/campaign"
	"yesand/app/exchange/adventuretext"
	"yesand/app/text"
	"yesand/app/ui/kit"
	"yesand/app/ui/session"
)

// openPaste takes Markdown, pasted or from a file.
func openPaste(d *document) {
	s, draft := d.s, session.AdventureDraft("", "markdown")
	opened := func(e browser.Event) {
		e.ReadFile(adventuretext.MaxMegabytes, func(file browser.File, err error) {
			if !s.Stage.Refused(err) {
				readMarkdown(d, file.Name, file.Data, func() {})
			}
			s.Stage.Redraw()
		})
	}
	pasted := func() { readMarkdown(d, "", []byte(s.Game.Drafts.Get(draft)), s.Sent(draft)) }
	s.Stage.Open(func() kit.Sheet {
		example := text.T("# The sea cave\n> The tide has left the cave shining.\n\nThe crabs have the key.")
		return kit.Sheet{Title: text.T("Paste Markdown"), Body: kit.Stack(
			kit.Hint(text.T("Headings are parts, quotes are read aloud, and the rest is private.")),
			&kit.Field{Label: text.T("Markdown"), Placeholder: example, Value: s.Draft(draft), Lines: 4, Send: pasted},
			kit.Primary(text.T("See the parts"), pasted),
			kit.FileField(text.T("Or open a Markdown file"), opened),
		)}
	})
}

// readMarkdown shows what a text would add. It calls added once that is done.
func readMarkdown(d *document, name string, data []byte, added func()) {
	s := d.s
	s.Busy(text.T("Reading the text…"), func(progress campaign.Progress) {
		read, err := adventuretext.Read(name, data, progress)
		if s.Stage.Refused(err) {
			return
		}
		add := func() {
			if d.change(func(a *adventure.Adventure) { read.AddTo(a, d.newID) }) {
				added()
				s.Stage.CloseAll()
			}
		}
		s.Stage.Over(func() kit.Sheet { return readingSheet(s, read, add) })
	})
}

func readingSheet(s *session.Session, read adventuretext.Reading, add func()) kit.Sheet {
	a, private, absent := read.Adventure, read.PrivateQuotes, len(read.Absent)
	rows := kit.Each(a.Parts, func(p adventure.Part) app.UI { return kit.Item(p.Title, contents(a, p)) })
	return kit.Sheet{Title: a.Title, Body: kit.Stack(
		kit.If(a.Pitch != "", kit.P(text.T("The pitch, which players see: %s", a.Pitch))),
		kit.List(rows...),
		kit.If(private > 0, kit.Hint(text.N(
			"%d quote may be for your eyes only, so it is in the private notes.",
			"%d quotes may be for your eyes only, so they are in the private notes.", private))),
		kit.If(absent > 0, kit.Hint(text.N(
			"%d embedded file cannot come along. A picture can be added as a handout.",
			"%d embedded files cannot come along. Pictures can be added as handouts.", absent))),
		kit.Buttons(kit.Button(text.T("Cancel"), s.Stage.Close), kit.Primary(text.T("Add to the adventure"), add)),
	)}
}
