// Package ask is a question to RPGSolo's oracle.
package ask

import (
	"strconv"

	"yesand/app/browser"
	"yesand/app/campaign"
	"yesand/app/play"
	"yesand/app/ui/kit"
	"yesand/app/ui/part/modifier"
	"yesand/app/ui/part/odds"
	"yesand/app/ui/session"
	"yesand/rules/solo"
)

// QuestionField is the id of the question.
const QuestionField browser.Element = "question"

// Asker is the question being put: its words, its switch and the table.
type Asker struct {
	s        *session.Session
	yesIsBad bool
	ranges   bool
	// inDialog closes the dialog after a roll.
	inDialog bool
}

// New makes one with nothing asked.
func New(s *session.Session) *Asker { return &Asker{s: s} }

// Open opens the table in a dialog, over another screen.
func Open(s *session.Session) {
	a := &Asker{s: s, inDialog: true}
	s.Open(func() kit.Sheet {
		return kit.Sheet{Title: "Ask the oracle", Body: kit.Div("oracle", a.Question(), a.Chips(), a.Table())}
	})
}

// bad is the switch, which belongs to the odds while any are waiting.
func (a *Asker) bad() bool {
	if e, _ := a.s.Latest(); e.Waiting() {
		return e.Body.(campaign.Odds).YesIsBad
	}
	return a.yesIsBad
}

// Flip switches whether yes is bad.
func (a *Asker) Flip() {
	if e, _ := a.s.Latest(); e.Waiting() {
		a.s.Do(campaign.FlipOdds{})
		return
	}
	a.yesIsBad = !a.yesIsBad
}

// Question draws the field.
func (a *Asker) Question() *kit.Node {
	return kit.Field{
		ID:          QuestionField,
		Label:       "Question",
		Quiet:       true,
		Placeholder: "Question (optional)",
		Value:       a.s.Draft(play.QuestionDraft),
		Send:        odds.RowID(int(solo.FiftyFifty)).Focus,
	}.Node()
}

// Ask rolls on a row.
func (a *Asker) Ask(row solo.Likelihood) {
	a.s.Do(campaign.Ask{Question: a.s.Drafts.Get(play.QuestionDraft), Row: row, YesIsBad: a.bad()}, a.asked)
}

// RollOdds rolls the d10.
func (a *Asker) RollOdds() {
	a.s.Do(campaign.RollOdds{Question: a.s.Drafts.Get(play.QuestionDraft), YesIsBad: a.bad()}, a.asked)
}

func (a *Asker) asked() {
	a.yesIsBad = false
	a.s.Drafts.Set(play.QuestionDraft, "")
	if a.inDialog {
		a.s.Close()
	}
}

// Chips are all that bears on the next roll.
func (a *Asker) Chips() *kit.Node {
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
			kit.Chip("Yes is bad", a.Flip).Pressed(a.bad()),
		).Class("strip").Add(kit.Each(state.Modifiers, func(m campaign.Modifier) *kit.Node { return modifier.Chip(s, m) })...),
		kit.If(
			!a.inDialog,
			kit.Chip("+ Modifier", func() { modifier.Edit(s, campaign.Modifier{}) }).
				Label("Add a modifier").
				ClassIf(len(state.Modifiers) > 0, "brief"),
		),
		kit.If(
			!a.inDialog && len(state.Modifiers) > 0,
			kit.IconButton(kit.Pen, "Edit modifiers", func() { s.Open(modifier.List(s)) }),
		),
	)
}
