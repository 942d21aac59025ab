// Package devices is the screen of paired devices: how each stands, and the way to pair another.
package devices

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"yesand/app/archive"
	"yesand/app/exchange/link"
	"yesand/app/pair"
	"yesand/app/play"
	"yesand/app/text"
	"yesand/app/ui/kit"
	"yesand/app/ui/part/pairing"
	"yesand/app/ui/part/relay"
	"yesand/app/ui/session"
)

// Screen lists the paired devices, and takes another's code.
type Screen struct {
	app.Compo
	session.Visit

	stories []archive.Listing
	code    *relay.TypedCode
	form    *play.Form
	name    play.Value[string]
	// accepting is nil until the player has tapped Pair.
	accepting *pair.Pairing
}

// Open makes the screen. The fragment may be a pairing code's address.
func Open(v session.Visit) app.Composer { return &Screen{Visit: v} }

// OnInit implements app.Initializer.
func (sc *Screen) OnInit() {
	sc.stories = pairing.Stories(sc.S)
	sc.resetForm()
}

// OnUpdate implements app.Updater.
func (sc *Screen) OnUpdate(app.Context) {
	if !sc.S.Stage.Covered() { // Listing is too much for each keystroke in a dialog.
		sc.stories = pairing.Stories(sc.S)
	}
	if sc.accepting != nil && sc.accepting.With() != "" {
		sc.finishPairing()
	}
}

// OnDismount implements app.Dismounter.
func (sc *Screen) OnDismount() { sc.stopAccepting() }

func (sc *Screen) resetForm() {
	sc.code = relay.NewTypedCode(sc.S, link.Pairing, sc.Fragment)
	sc.form = sc.S.Game.Drafts.Form()
	sc.name = pairing.NameValue(sc.S, sc.form)
}

// Render implements app.Composer.
func (sc *Screen) Render() app.UI {
	page := kit.Page{Title: text.T("Paired devices"), Form: true}
	offer := kit.Button(text.T("Pair a device"), func() { pairing.Offer(sc.S) })
	switch peers := sc.S.Game.Paired.Peers(); {
	case sc.accepting != nil:
		page.Title, page.Body = text.T("Pair this device"), sc.waiting()
	case sc.Fragment != "":
		page.Title, page.Body = text.T("Pair this device"), sc.invitation()
	case len(peers) == 0:
		page.Body = sc.unpaired(offer.Class("primary"))
	default:
		page.Body, page.Dock = sc.paired(peers), kit.Buttons(offer)
	}
	return sc.S.Page(page)
}

func (sc *Screen) unpaired(offer app.UI) app.UI {
	what := text.T("Pair a laptop and a phone once, and what you play on one is there on the other. " +
		"There is no account.")
	return kit.Stack(
		kit.Empty(kit.Devices, text.T("Your stories on every device"), what, offer),
		kit.Section(text.T("Or type the other device’s code"), sc.codeForm()),
	).Class("devices")
}

func (sc *Screen) paired(peers []pair.Peer) app.UI {
	s := sc.S
	return kit.Stack(
		kit.Fault(s.Game.Paired.Err()),
		kit.Stack(kit.Each(peers, sc.peer)...),
		pairing.ThisDevice(s),
		sc.conflicts(),
		pairing.KeepSome(s, sc.stories),
		kit.Fold(text.T("Type another device’s code"), sc.codeForm()),
		kit.If(len(peers) > 1, kit.Plain(text.T("Unpair this device from all"), sc.askToLeave)),
	)
}

// conflicts leads to the versions that merges have kept, in any story, table or adventure.
func (sc *Screen) conflicts() app.UI {
	return kit.List(kit.LinkOption(kit.Cycle, text.T("Changed on two devices"),
		text.T("Where both changed one thing, both versions are kept"), session.MergedPath))
}
