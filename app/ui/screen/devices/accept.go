package devices

import (
	"cmp"
	"errors"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"yesand/app/browser"
	"yesand/app/exchange/link"
	"yesand/app/pair"
	"yesand/app/text"
	"yesand/app/ui/kit"
	"yesand/app/ui/part/pairing"
	"yesand/app/ui/part/relay"
	"yesand/app/ui/session"
)

// invitation is what a pairing link opens. It contacts nobody until the player taps Pair.
func (sc *Screen) invitation() app.UI {
	stranger := text.T("Go on only if you have just made this code yourself, on your other device.")
	return kit.Stack(kit.P(stranger), sc.codeForm(), kit.PlainLink(text.T("Do not pair"), session.PlayPath))
}

func (sc *Screen) codeForm() app.UI {
	return kit.Form(sc.accept,
		&relay.CodeField{Ref: sc.Ref, Label: text.T("Pairing code"), Code: sc.code},
		kit.If(!sc.S.Game.Paired.Paired(), pairing.NameField(sc.name)),
		pairing.WhatIsShared(),
		kit.If(sc.Fragment != "" || !sc.S.Game.Paired.Paired(), pairing.KeepSome(sc.S, sc.stories)),
		kit.Submit(text.T("Pair")).Class(kit.When(sc.Fragment == "", "quiet")),
	)
}

func (sc *Screen) accept() {
	at, ok := sc.code.Resolve()
	if !ok {
		return
	}
	name := cmp.Or(sc.S.Game.Paired.Name(), sc.name.Get())
	if accepting, err := sc.S.Game.Paired.Accept(name, at); !sc.S.Stage.Refused(err) {
		sc.accepting = accepting
	}
}

func (sc *Screen) stopAccepting() {
	if sc.accepting != nil {
		sc.accepting.Cancel()
		sc.accepting = nil
	}
}

// finishPairing goes to the list of devices, and takes the spent code out of the address.
func (sc *Screen) finishPairing() {
	stage, other := sc.S.Stage, sc.accepting.With()
	sc.form.Discard()
	sc.stopAccepting()
	sc.resetForm()
	browser.PersistQuietly()
	stage.AfterDraw(func() {
		stage.Swap(session.DevicesPath)
		stage.Say(text.T("Paired with %s.", other))
	})
}

func (sc *Screen) waiting() app.UI {
	problem := sc.accepting.Err()
	heading, advice := text.T("Looking for the other device…"), text.T("Keep its code on its screen.")
	if sc.accepting.Ended() {
		heading, advice = text.T("Not paired"), text.T("Nothing has been shared.")
	}
	elsewhere := relay.Elsewhere(sc.S.Stage, link.Pairing, sc.accepting.Address, sc.stopAccepting)
	return kit.Empty(kit.Devices, heading, advice,
		kit.Fault(problem),
		kit.If(errors.Is(problem, pair.ErrNoAnswer), elsewhere),
		kit.Button(text.T("Cancel"), sc.stopAccepting),
	)
}
