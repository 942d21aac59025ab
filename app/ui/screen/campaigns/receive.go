package campaigns

import (
	"errors"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"yesand/app/exchange/link"
	"yesand/app/text"
	"yesand/app/transfer"
	"yesand/app/ui/kit"
	"yesand/app/ui/part/backups"
	"yesand/app/ui/part/relay"
	"yesand/app/ui/session"
)

// receiving is the screen that takes a campaign from another device, or from a backup.
type receiving struct {
	app.Compo
	session.Visit

	code     *relay.TypedCode
	restorer *backups.Restorer
	// arrived is set once the restorer has been given what waits in the inbox.
	arrived bool
}

// OpenReceive makes that screen. The fragment may be a transfer's address.
func OpenReceive(v session.Visit) app.Composer { return &receiving{Visit: v} }

func (r *receiving) OnInit() {
	r.code = relay.NewTypedCode(r.S, link.Transfer, r.Fragment)
	r.discardPreview()
	r.readArrival()
}

func (r *receiving) OnUpdate(app.Context) { r.readArrival() }

func (r *receiving) OnDismount() { r.S.Game.Inbox.Stop() }

// readArrival previews a campaign that has just arrived, or that waits from before a reload.
func (r *receiving) readArrival() {
	if packed := r.S.Game.Inbox.Waiting(); packed != nil && !r.arrived && !r.S.Work.Running() {
		r.arrived, r.restorer.Cancelled = true, r.discard
		r.restorer.Onward = "" // The arrival has its own way on.
		r.restorer.ReadSent(packed)
	}
}

func (r *receiving) fetch() {
	if at, ok := r.code.Resolve(); ok {
		r.S.Stage.Refused(r.S.Game.Inbox.Fetch(at))
	}
}

func (r *receiving) discard() {
	r.S.Game.Inbox.Discard()
	r.discardPreview()
}

func (r *receiving) discardPreview() {
	r.restorer, r.arrived = backups.NewRestorer(r.S), false
	r.restorer.Onward = session.PlayPath
}

func (r *receiving) Render() app.UI {
	page := kit.Page{Title: text.T("Bring a story here"), Form: true}
	switch receiver := r.S.Game.Inbox.Receiver(); {
	case r.arrived:
		page.Body = r.arrival()
	case receiver != nil:
		page.Body = kit.Card(
			kit.Progress(text.T("Receiving… Keep both screens open."), receiver.Percent()),
			kit.Fault(receiver.Problem()),
			kit.If(errors.Is(receiver.Problem(), transfer.ErrNoSender) && receiver.Percent() == 0,
				relay.Elsewhere(r.S.Stage, link.Transfer, receiver.Address, r.S.Game.Inbox.Stop)),
			kit.Button(text.T("Cancel"), r.S.Game.Inbox.Stop),
		)
	default:
		page.Body = kit.Stack(
			r.codeForm(),
			kit.If(r.Fragment == "", r.backupForm()),
			kit.If(r.Fragment == "", r.journalForm()),
		)
	}
	return r.S.Page(page)
}

func (r *receiving) arrival() app.UI {
	onward := kit.LinkButton(text.T("Go to Play"), session.PlayPath).Class("primary")
	waiting := r.S.Game.Inbox.Waiting() != nil
	// What cannot be read, or did not all fit, has no preview to cancel.
	stuck := waiting && !r.restorer.Previewing() && !r.S.Work.Running()
	return kit.Stack(
		app.H2().Text(text.T("It has arrived")),
		&backups.Preview{Ref: r.Ref, Restorer: r.restorer},
		kit.If(stuck, kit.Danger(text.T("Discard it"), r.discard)),
		kit.If(!waiting, onward),
	)
}

func (r *receiving) codeForm() app.UI {
	how := text.T("For a code, open Save and share there, and tap “Continue on another device”.")
	return kit.Section(text.T("From another device"), kit.Form(r.fetch,
		kit.If(r.Fragment == "", kit.Hint(how)),
		&relay.CodeField{Ref: r.Ref, Label: text.T("Transfer code"), Code: r.code},
		kit.Submit(text.T("Receive it")),
	))
}

func (r *receiving) backupForm() app.UI {
	return kit.Section(text.T("From a copy"),
		kit.FileField(text.T("Restore a backup"), r.restorer.ReadFile),
		&backups.Preview{Ref: r.Ref, Restorer: r.restorer},
		kit.Fold(text.T("It was copied as text"), r.restorer.PasteForm()),
	)
}

func (r *receiving) journalForm() app.UI {
	return kit.Section(text.T("From your own writing"),
		kit.Hint(text.T("Markdown or plain text, such as an Obsidian note, becomes a new story.")),
		journalField(r.S),
	)
}
