// Package share sends things as links and QR codes, and follows pasted links.
package share

import (
	"cmp"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"yesand/app/archive"
	"yesand/app/browser"
	"yesand/app/campaign"
	"yesand/app/exchange/link"
	"yesand/app/redact"
	"yesand/app/text"
	"yesand/app/text/tell"
	"yesand/app/ui/kit"
	"yesand/app/ui/session"
	"yesand/rules/genre"
	"yesand/rules/table"
	"yesand/rules/yesno"
)

// The lengths past which a link has trouble.
const (
	// splitByChats is about where some chat apps break a link in two.
	splitByChats = 350
	// maxQR is as dense as a code can be and still be read off a phone.
	maxQR = 1000
	// maxChat is the longest message that Discord takes.
	maxChat = 2000
)

var paths = map[link.Kind]string{
	link.Character: session.SheetPath,
	link.Builder:   session.BuilderPath,
	link.Table:     session.TablesPath,
	link.Genre:     session.GenresPath,
	link.Adventure: session.AdventurePath,
	link.Join:      session.JoinPath,
	link.Transfer:  session.ReceivePath,
	link.Pairing:   session.DevicesPath,
}

// Href is the address, within the site, that opens a link's payload.
func Href(kind link.Kind, payload string) string { return paths[kind] + "#" + payload }

// openLink goes to what a pasted link holds, whichever site made it.
func openLink(s *session.Session, pasted string, opened func()) {
	p, err := link.Open(pasted)
	if err == nil && paths[p.Kind] == "" {
		err = link.ErrNewer
	}
	if s.Stage.Refused(err) {
		return
	}
	opened()
	s.Stage.Go(Href(p.Kind, p.Text))
}

// Paste is the field for a link that the app was not opened by.
type Paste struct {
	app.Compo
	session.Ref
}

// Render implements app.Composer.
func (p *Paste) Render() app.UI {
	const linkDraft archive.DraftName = "link"
	s := p.S
	field := &kit.Field{Label: text.T("Paste a link"), Placeholder: "https://…", Value: s.Draft(linkDraft), Code: true}
	open := func() { openLink(s, s.Game.Drafts.Get(linkDraft), s.Sent(linkDraft)) }
	return kit.Form(open, kit.Inline(field, kit.Submit(text.T("Open")).Class("quiet")))
}

// Broken explains a link that will not open, and offers a way on.
func Broken(err error, label, href string) app.UI {
	return kit.Empty(kit.LinkIcon, text.T("This link will not open"), text.T("Nothing in your game has changed."),
		kit.Fault(err),
		kit.LinkButton(label, href),
	)
}

// QRCode is a link's QR code. Encoding one is slow, so it is rendered only when the link changes.
type QRCode struct {
	app.Compo
	URL string
}

// Render implements app.Composer.
func (q *QRCode) Render() app.UI {
	code, _ := kit.QR(q.URL) // A link that is too long has no code, and can still be copied.
	return code
}

// outgoing is a link that is ready to send, or the reason why there is none.
type outgoing struct {
	title, url string
	// sendLabel names the button that sends the link, if it has a name of its own.
	sendLabel string
	// quiet is set if none of the link's buttons is the main one.
	quiet bool
	err   error
}

func newOutgoing(title string, kind link.Kind, payload string, err error) outgoing {
	return outgoing{title: title, url: browser.Origin() + Href(kind, payload), err: err}
}

// problem says what the link is too long for, if anything.
func (o outgoing) problem() string {
	switch length := len(o.url); {
	case o.err != nil:
		return text.Error(o.err)
	case length > maxChat:
		return text.T("At %d characters, this link is too long for a QR code or a chat message.", length)
	case length > maxQR:
		return text.T(
			"At %d characters, this link is too long for a QR code, and some chat apps will split it.",
			length,
		)
	case length > splitByChats:
		return text.T(
			"At %d characters, this link may be too long for a chat message: some apps will split it.",
			length,
		)
	}
	return ""
}

// render shows the link's code, then the options, then the ways to send it.
func (o outgoing) render(s *session.Session, options ...app.UI) app.UI {
	return kit.Stack(o.code(), kit.Stack(options...), o.field(), o.buttons(s))
}

func (o outgoing) code() app.UI {
	return kit.If(o.err == nil && len(o.url) <= maxQR, &QRCode{URL: o.url})
}

func (o outgoing) field() app.UI {
	return kit.If(o.err == nil, &kit.Field{Label: text.T("Link"), Value: kit.Binding{Text: o.url}, Code: true})
}

func (o outgoing) buttons(s *session.Session) app.UI {
	canSend := browser.CanShare() || o.sendLabel != ""
	main := kit.When(!o.quiet, "primary")
	buttons := kit.Buttons(
		kit.Button(text.T("Copy link"), func() { Copy(s, o.url) }).Class(kit.When(!canSend, main)),
		kit.If(canSend, kit.Button(cmp.Or(o.sendLabel, text.T("Send…")), func() { o.send(s) }).Class(main)),
	)
	return kit.If(o.err == nil, buttons)
}

// send hands the link to the share sheet, or else copies it.
func (o outgoing) send(s *session.Session) {
	if browser.CanShare() {
		browser.Share(o.title, o.url)
	} else {
		Copy(s, o.url)
	}
}

// Copy puts a text on the clipboard, and says how that went.
func Copy(s *session.Session, words string) {
	browser.Copy(words, func(copied bool) {
		if copied {
			s.Stage.Say(text.T("Copied."))
		} else {
			s.Stage.Say(text.T("This browser would not copy it. Select it and copy it yourself."))
		}
		s.Stage.Redraw()
	})
}

// Character opens the dialog that shares a character's sheet.
func Character(s *session.Session, c yesno.Character) {
	character(s, c, text.T("Share %s", c.Name), "")
}

// ToGM is Character for a hero who was built on an invitation.
func ToGM(s *session.Session, c yesno.Character) {
	character(s, c, text.T("%s is ready", c.Name), text.T("Send to your GM"))
}

func character(s *session.Session, c yesno.Character, title, sendLabel string) {
	sheet := redact.SharedSheet(*s.Game.State(), c)
	var out outgoing
	withNotes := false
	hasPortrait := !s.Game.State().PictureOf(c.ID).IsZero()
	pack := func(notes bool) {
		withNotes = notes
		sent := sheet
		if !notes {
			sent.Notes = ""
		}
		payload, err := link.ForCharacter(sent, campaign.UIDOf(c))
		out = newOutgoing(sheet.Name, link.Character, payload, err)
		out.sendLabel = sendLabel
	}
	pack(false)
	s.Stage.Open(func() kit.Sheet {
		problem := out.problem()
		notes := kit.Checkbox(text.T("Include notes"), text.T("Whoever opens the link can read them."), withNotes, pack)
		return kit.Sheet{Title: title, Body: out.render(s,
			kit.Hint(text.T("It opens as a fresh sheet, or updates this character for whoever has them.")),
			kit.If(hasPortrait, kit.Hint(text.T("A link carries no pictures, so the portrait stays here."))),
			kit.If(sheet.Notes != "", notes),
			kit.If(problem != "", kit.Problem(problem)),
			kit.If(problem != "" && withNotes, kit.Button(text.T("Leave the notes out"), func() { pack(false) })),
		)}
	})
}

// Builder opens the dialog that invites players to build a hero under this campaign's rules.
func Builder(s *session.Session) {
	const lineDraft archive.DraftName = "invitation-line"
	s.Stage.Over(func() kit.Sheet {
		state, line := s.Game.State(), s.Draft(lineDraft)
		line.Restored = false
		payload, err := link.ForBuilder(link.Invitation{Options: state.Options, Campaign: state.Name, Line: line.Text})
		out := newOutgoing(text.T("Build a hero"), link.Builder, payload, err)
		name := text.Campaign(state.Name)
		about := text.T("This opens a blank builder for “%s”, which plays with every optional rule.", name)
		if off := tell.PartsOff(state.Options); off != "" {
			about = text.T("This opens a blank builder for “%[1]s”, which plays without %[2]s.", name, off)
		}
		field := &kit.Field{Label: text.T("A line for your players"), Value: line}
		field.Placeholder = text.T("Bring a reason to leave town")
		return kit.Sheet{Title: text.T("Invite them to build a hero"), Body: out.render(s,
			kit.Hint(about),
			field,
			kit.If(out.problem() != "", kit.Problem(out.problem())),
		)}
	})
}

// Table opens the dialog that shares a table, if it is short enough.
func Table(s *session.Session, t table.Table) {
	payload, err := link.ForTable(t)
	out := newOutgoing(t.Name, link.Table, payload, err)
	s.Stage.Open(func() kit.Sheet {
		advice := text.Sentences(out.problem(), text.T("You can export the table and send the file."))
		return kit.Sheet{Title: text.T("Share %s", t.Name), Body: out.render(s,
			kit.Hint(text.T("Tables that its rows call are not included.")),
			kit.If(out.problem() != "", kit.Problem(advice)),
		)}
	})
}

// Beside offers a link in a dialog whose main button is another. Its code comes last, so that a phone has
// every button in sight.
func Beside(s *session.Session, title string, kind link.Kind, payload string) app.UI {
	out := newOutgoing(title, kind, payload, nil)
	out.quiet = true
	return kit.Stack(out.field(), out.buttons(s), kit.If(out.problem() != "", kit.Hint(out.problem())), out.code())
}

// Genre opens the dialog that shares a genre, with whatever other ways render gives under its link.
func Genre(s *session.Session, g genre.Genre, render func() app.UI) {
	payload, err := link.ForGenre(g)
	out := newOutgoing(g.Name, link.Genre, payload, err)
	s.Stage.Open(func() kit.Sheet {
		advice := text.Sentences(out.problem(), text.T("You can save it as a file and send that."))
		return kit.Sheet{Title: text.T("Share %s", g.Name), Body: kit.Stack(
			out.render(s, kit.If(out.problem() != "", kit.Warning(advice))),
			render(),
		)}
	})
}
