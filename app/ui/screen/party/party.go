// Package party is the screen of the GM's desk.
package party

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"yesand/app/ui/part/desk"
	"yesand/app/ui/session"
)

// Screen shows the heroes and, to the GM, the adventure and the loose notes.
type Screen struct {
	app.Compo
	session.Visit
}

// Open makes the screen.
func Open(v session.Visit) app.Composer { return &Screen{Visit: v} }

// Keep implements session.Kept.
func (*Screen) Keep() {}

// Render implements app.Composer.
func (sc *Screen) Render() app.UI { return sc.S.Page(desk.Page(sc.Ref, nil)) }
