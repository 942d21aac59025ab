// Package pairing is what several screens show of paired devices: the dialog that offers a code, how
// the devices stand, and what is kept to this one.
package pairing

import (
	"slices"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"yesand/app/pair"
	"yesand/app/text"
	"yesand/app/ui/kit"
	"yesand/app/ui/session"
)

// Option is the line of a list that leads to the paired devices.
func Option(s *session.Session) app.UI {
	detail := text.T("Keep a laptop and a phone in step")
	if peers := s.Game.Paired.Peers(); len(peers) > 0 {
		detail = Standing(peers)
	}
	return kit.LinkOption(kit.Devices, text.T("Paired devices"), detail, session.DevicesPath)
}

// Mark is a subtitle that says how the devices stand, and leads to them.
func Mark(s *session.Session, peers []pair.Peer) app.UI {
	return kit.Tap(func() { s.Stage.Go(session.DevicesPath) }, StandingMark(peers))
}

// StandingMark is Standing after a dot, which is filled once all are in step.
func StandingMark(peers []pair.Peer) app.UI {
	behind := slices.ContainsFunc(peers, func(p pair.Peer) bool { return !p.Level() })
	return kit.Span("sync-mark", Standing(peers)).Class(kit.When(!behind, "level"))
}

// WhatIsShared says what pairing does, before it is done.
func WhatIsShared() app.UI {
	return kit.Div("secrets-note", kit.Lock.SVG(), kit.P(text.T(
		"Both devices get all your stories, tables, genres, adventures and pictures, secrets too. "+
			"Pair only devices of your own.")))
}
