package result

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"yesand/app/engine"
	"yesand/app/journal"
	"yesand/app/text"
	"yesand/app/text/tell"
	"yesand/app/ui/kit"
	"yesand/app/ui/session"
	"yesand/rules"
	"yesand/rules/spark"
)

func twistEntry(s *session.Session) journal.Entry {
	e, _ := s.Game.Journal().Entry(s.Game.Card().Twist)
	return e
}

// Twist is the text of the twist drawn for the latest roll, or "".
func Twist(s *session.Session) string {
	draw, _ := twistEntry(s).Body.(journal.Draw)
	return draw.Text
}

func drawTwist(s *session.Session, kind spark.Kind) func() {
	return s.Tap(engine.AddTwist{Kind: kind}, func() { s.Stage.Announce(Twist(s)) })
}

// TwistButton offers a twist, or another, if the latest roll has a but or an and.
func TwistButton(s *session.Session, button func(label string, tap func()) *kit.Control) app.UI {
	e, _ := s.Game.Latest()
	_, fits := e.Twist()
	label := text.T("Twist")
	if Twist(s) != "" {
		label = text.T("Another twist")
	}
	return kit.If(fits && s.May(engine.AddTwist{}), button(label, drawTwist(s, "")))
}

// switchableKind gives the kind of roll that the twist was drawn for, if this player may change it.
func switchableKind(s *session.Session) (spark.Kind, bool) {
	kind, twisted := twistEntry(s).TwistKind()
	return kind, twisted && s.May(engine.AddTwist{})
}

// kindSwitch offers a twist for the other kind of roll. To save a line, it shows the roll's caption too.
func kindSwitch(s *session.Session, t tell.Telling) app.UI {
	kind, switches := switchableKind(s)
	if !switches {
		return kit.Nothing()
	}
	label := text.T("Twist as an action")
	if kind == spark.AnAction {
		label = text.T("Twist as an observation")
	}
	caption := app.Span().Aria("hidden", "true").Text(twistedCaption(t)) // Screen readers have it in the result.
	return kit.Div("twist-kind", caption, kit.Plain(label, drawTwist(s, kind.Other())))
}

// twistedCaption leaves out what the answer means, since a twist says that.
func twistedCaption(t tell.Telling) string {
	return text.Sentences(text.T("%s.", rules.Capital(t.Dice)), text.Sentences(t.Then...))
}
