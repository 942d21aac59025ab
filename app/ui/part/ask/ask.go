// Package ask is a question to RPGSolo's oracle.
package ask

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"yesand/app/browser"
	"yesand/app/engine"
	"yesand/app/journal"
	"yesand/app/play"
	"yesand/app/text"
	"yesand/app/ui/kit"
	"yesand/app/ui/part/odds"
	"yesand/app/ui/session"
	"yesand/rules/solo"
)

// QuestionField is the id of the question.
const QuestionField browser.Element = "question"

// Asker puts the question that has been typed. It holds nothing: the words and the
// switch are drafts.
type Asker struct {
	s *session.Session
	// inDialog closes the dialog after a roll.
	inDialog bool
}

// New makes one for a screen.
func New(s *session.Session) Asker { return Asker{s: s} }

// Open opens the question and its rows in a dialog, over another screen.
func Open(s *session.Session) {
	a := Asker{s: s, inDialog: true}
	s.Stage.Open(func() kit.Sheet {
		return kit.Sheet{Title: text.T("Ask the oracle"), Body: kit.Div("asking", a.question(), a.chips(), a.tiles())}
	})
}

// Panel is the question with its d10 and modifiers.
type Panel struct {
	app.Compo
	session.Ref
	// Tiles adds the nine rows, and the way to the full table.
	Tiles bool
}

// Render implements app.Composer.
func (p *Panel) Render() app.UI {
	a, state := New(p.S), p.S.Game.State()
	hint := kit.Hint(text.T("Tap the odds of a yes, or let the d10 set them.")).Class("how")
	neverRolled := state.Scene.Number == 1 && state.Latest.Seq == 0
	var tiles, fullTable app.UI
	if p.Tiles {
		tiles, fullTable = a.tiles(), kit.Plain(text.T("Full table"), a.openTable)
	}
	return kit.Div("asking",
		kit.Early(kit.Inline(a.question(), p.S.IfMay(engine.RollOdds{}, a.d10()))),
		&Picked{Ref: p.Ref},
		a.badNews(),
		kit.Div("folds",
			kit.Div("modifiers", a.chips(), fullTable),
			kit.If(neverRolled || !p.Tiles && a.asked(), hint),
			tiles,
		),
	)
}

// d10 is the button with which RPGSolo starts a question: the die sets the odds.
func (a Asker) d10() app.UI {
	die := app.Small().Body(kit.Oracle.SVG(), kit.Span("", text.T("d10")))
	button := kit.Tap(a.RollOdds, kit.Span("", text.T("Roll odds")), kit.Span("unseen", " · "), die)
	return button.Class("button d10").ID("roll-odds").Attr("data-early", "true")
}

func (a Asker) asked() bool { return a.s.Game.Drafts.Get(play.QuestionDraft) != "" }

func (a Asker) question() app.UI {
	return &kit.Field{
		ID: QuestionField, Label: text.T("Question"), Quiet: true, Wraps: true,
		Placeholder: text.T("Ask a yes or no question"),
		Value:       a.s.Draft(play.QuestionDraft), Send: odds.RowID(int(solo.FiftyFifty)).Focus,
	}
}

// waiting gives the latest roll's odds, if they wait for a decision.
func (a Asker) waiting() (journal.Odds, bool) {
	e, _ := a.s.Game.Latest()
	waiting, _ := e.Body.(journal.Odds)
	return waiting, a.s.Game.State().CanDecide(e)
}

// Ask rolls on a row.
func (a Asker) Ask(row solo.Likelihood) {
	a.s.Do(engine.Ask{Question: a.s.Question(), Row: row, YesIsBad: a.bad()}, a.rolled)
}

// RollOdds rolls the d10.
func (a Asker) RollOdds() {
	a.s.Do(engine.RollOdds{Question: a.s.Question(), YesIsBad: a.bad()}, a.rolled)
}

func (a Asker) rolled() {
	a.s.Sent(play.QuestionDraft, play.YesIsBadDraft)()
	if a.inDialog {
		a.s.Stage.Close()
	}
}
