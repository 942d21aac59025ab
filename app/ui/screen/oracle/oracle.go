// Package oracle is the first screen: RPGSolo's table, a tap a roll.
package oracle

import (
	"strconv"

	"yesand/app/browser"
	"yesand/app/campaign"
	"yesand/app/ui/kit"
	"yesand/app/ui/part/result"
	"yesand/app/ui/session"
	"yesand/rules/solo"
	"yesand/rules/spark"
)

const questionField browser.Element = "question"

type screen struct{ *asker }

// Open makes the screen.
func Open(s *session.Session, _ string) session.Screen { return screen{&asker{s: s}} }

func (o screen) Page() kit.Page {
	s := o.s
	state := s.State()
	return kit.Page{
		Title: state.Name,
		Subtitle: kit.Tap(
			func() { NewScene(s) },
			kit.Span("", state.Scene.String()),
			kit.Plus.Node(),
			kit.Span("unseen", " (start a new scene)"),
		),
		Tools: []*kit.Node{kit.LinkChip("d6", session.D6Path)},
		Top:   result.Card(s, "Think of a yes-or-no question, then tap how likely a yes is.").Class("steady"),
		Body: kit.Div("oracle",
			kit.Div("ask", o.question(), kit.Primary("Roll odds · d10", o.rollOdds)),
			o.chips(),
			o.table(),
			kit.Memo("toolbar", func() *kit.Node { return toolbar(s) }),
		),
	}
}

func toolbar(s *session.Session) *kit.Node {
	return kit.Chips("More oracles",
		kit.Chip("Either / or", func() { s.Open(choose(s)) }),
		kit.Chip("Inspire me", s.Tap(campaign.Inspire{Spark: spark.Idea})),
		kit.Chip("Dice", func() { s.Open(diceBox(s)) }),
		kit.LinkChip("Tables", session.TablesPath),
		kit.LinkChip("Threads", session.ThreadsPath),
	).Class("toolbar")
}

// Key implements session.Keyed.
func (o screen) Key(name string) func() {
	if n, err := strconv.Atoi(name); err == nil && solo.Likelihood(n).Valid() {
		return func() { o.ask(solo.Likelihood(n)) }
	}
	switch name {
	case "0":
		if e, _ := o.s.Latest(); e.Waiting() {
			return o.s.Tap(campaign.GoOn{})
		}
		return o.rollOdds
	case "i":
		return o.s.Tap(campaign.Inspire{Spark: spark.Idea})
	case "q":
		return questionField.Focus
	case "b":
		return o.flip
	}
	return nil
}

// asker is the question being put: its words, its switch and the table.
type asker struct {
	s        *session.Session
	yesIsBad bool
	ranges   bool
	// inDialog closes the dialog after a roll.
	inDialog bool
}

// Ask opens the table in a dialog, over another screen.
func Ask(s *session.Session) {
	a := &asker{s: s, inDialog: true}
	s.Open(func() kit.Sheet {
		return kit.Sheet{Title: "Ask the oracle", Body: kit.Div("oracle", a.question(), a.chips(), a.table())}
	})
}

// bad is the switch, which belongs to the odds while any are waiting.
func (a *asker) bad() bool {
	if e, _ := a.s.Latest(); e.Waiting() {
		return e.Odds.YesIsBad
	}
	return a.yesIsBad
}

func (a *asker) flip() {
	if e, _ := a.s.Latest(); e.Waiting() {
		a.s.Do(campaign.FlipOdds{})
		return
	}
	a.yesIsBad = !a.yesIsBad
}

func (a *asker) question() *kit.Node {
	return kit.Field{
		ID:          questionField,
		Label:       "Question",
		Quiet:       true,
		Placeholder: "Question (optional)",
		Value:       a.s.Draft(session.QuestionDraft),
		Send:        kit.RowID(int(solo.FiftyFifty)).Focus,
	}.Node()
}

func (a *asker) ask(row solo.Likelihood) {
	a.s.Do(campaign.Ask{Question: a.s.Store.Draft(session.QuestionDraft), Row: row, YesIsBad: a.bad()}, a.asked)
}

func (a *asker) rollOdds() {
	a.s.Do(campaign.RollOdds{Question: a.s.Store.Draft(session.QuestionDraft), YesIsBad: a.bad()}, a.asked)
}

func (a *asker) asked() {
	a.yesIsBad = false
	a.s.Store.SetDraft(session.QuestionDraft, "")
	if a.inDialog {
		a.s.Close()
	}
}

// chips are all that bears on the next roll.
func (a *asker) chips() *kit.Node {
	s := a.s
	state := s.State()
	return kit.Div(
		"modifiers",
		kit.Chips(
			"For the next roll",
			kit.If(
				len(state.Noted) > 0 && !a.inDialog,
				kit.Chip("Noted · "+strconv.Itoa(len(state.Noted)), func() { s.Open(noted(s)) }),
			),
			kit.Chip("Yes is bad", a.flip).Pressed(a.bad()),
		).Class("strip").Add(kit.Each(state.Modifiers, func(m campaign.Modifier) *kit.Node { return modifierChip(s, m) })...),
		kit.If(
			!a.inDialog,
			kit.Chip("+ Modifier", func() { editModifier(s, campaign.Modifier{}) }).
				Label("Add a modifier").
				ClassIf(len(state.Modifiers) > 0, "brief"),
		),
		kit.If(
			!a.inDialog && len(state.Modifiers) > 0,
			kit.IconButton(kit.Pen, "Edit modifiers", func() { s.Open(modifiers(s)) }),
		),
	)
}
