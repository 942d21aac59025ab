package arc

import (
	"maps"
	"slices"
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"yesand/app/engine"
	"yesand/app/journal"
	"yesand/app/play"
	"yesand/app/text"
	"yesand/app/ui/kit"
	"yesand/app/ui/session"
	"yesand/rules"
	"yesand/rules/dice"
	"yesand/rules/opening"
	"yesand/rules/plot"
)

// Option is the line of a list that ends the story, or reopens it.
func Option(s *session.Session) app.UI {
	switch {
	case !s.May(engine.EndStory{}) || s.Game.Journal().Len() == 0:
		return kit.Nothing()
	case s.Game.State().Ended():
		toPlay := func() { s.Stage.Go(session.PlayPath) }
		return kit.IconOption(kit.Thread, text.T("Reopen this story"), "", s.Tap(engine.ReopenStory{}, toPlay))
	}
	return kit.IconOption(kit.Thread, text.T("End this story"), "", func() { End(s) })
}

// ending is the dialog that asks how a story ends.
type ending struct {
	s      *session.Session
	form   play.EndingForm
	people []journal.Fate
	// idea is the prompt that the dice gave for the last passage.
	idea string
}

// End opens the dialog that asks how the story ends, and what became of its people.
func End(s *session.Session) {
	dialog := &ending{s: s, form: s.Game.EndingForm(), people: s.Game.MainPeople()}
	s.Stage.Open(dialog.sheet)
}

func (d *ending) sheet() kit.Sheet {
	editor := session.Editor{Title: text.T("The ending"), Form: d.form.Form, Verb: text.T("The end"), Save: d.save}
	passage := &kit.Field{Label: text.T("How does it end?"), Lines: 3, Story: true, Value: session.Bind(d.form.Text)}
	passage.Placeholder = text.T("The last lines of your story")
	_, goalIsOpen := d.s.Game.State().InPlay(d.s.Game.State().Arc.Goal)
	closeGoal := kit.Checkbox(text.T("The goal is settled"), "", d.form.CloseGoal.Get(), d.form.CloseGoal.Set)
	return d.s.Edit(editor,
		kit.Div("with-dice", passage, kit.IconButton(kit.Die, text.T("Roll an idea for the ending"), d.rollIdea)),
		kit.P(d.idea).Class("ending-idea").Aria("live", "polite"),
		kit.Stack(kit.Each(d.present(), d.fateField)...),
		kit.If(goalIsOpen, closeGoal),
		kit.Hint(text.T("Leave out whatever you like. A finished story can be reopened.")),
	)
}

// present leaves out anyone who was deleted or made a secret since the dialog opened.
func (d *ending) present() []journal.Fate {
	return slices.DeleteFunc(slices.Clone(d.people), func(person journal.Fate) bool {
		_, public := d.s.Game.State().PublicName(person.Who)
		return !public
	})
}

// fate gives what is typed for someone, or else what an earlier ending said of them.
func (d *ending) fate(person journal.Fate) string {
	if typed, touched := d.form.Fates.Get()[person.Who]; touched {
		return typed
	}
	return person.Text
}

func (d *ending) setFate(person journal.Fate, words string) {
	fates := map[rules.ID]string{}
	maps.Copy(fates, d.form.Fates.Get())
	fates[person.Who] = words
	if words == person.Text {
		delete(fates, person.Who)
	}
	d.form.Fates.Set(fates)
}

func (d *ending) fateField(person journal.Fate) app.UI {
	field := &kit.Field{Label: text.T("What became of %s?", person.Name), Wraps: true, Story: true}
	field.Value = kit.Binding{Text: d.fate(person), Set: func(typed string) { d.setFate(person, typed) }}
	roll := kit.IconButton(kit.Die, text.T("Roll a fate for %s", person.Name), func() { d.rollFate(person) })
	return kit.Div("with-dice", field, roll)
}

func (d *ending) rollIdea() {
	others := slices.DeleteFunc(plot.Endings.Prompts(), func(idea string) bool { return idea == d.idea })
	idea, err := dice.Pick(d.s.Game.Chance(), others)
	if !d.s.Stage.Refused(err) {
		d.idea = idea
	}
}

// rollFate draws a fate that nobody has. It takes the place of one that was drawn, and follows
// whatever the player typed.
func (d *ending) rollFate(person journal.Fate) {
	prompts, own := d.fatesFor(person.Who).Prompts(), d.fate(person)
	for _, drawn := range prompts {
		own = strings.TrimSuffix(own, drawn)
	}
	taken := func(prompt string) bool {
		return slices.ContainsFunc(d.people, func(p journal.Fate) bool { return strings.HasSuffix(d.fate(p), prompt) })
	}
	if free := slices.DeleteFunc(slices.Clone(prompts), taken); len(free) > 0 {
		prompts = free
	}
	drawn, err := dice.Pick(d.s.Game.Chance(), prompts)
	if d.s.Stage.Refused(err) {
		return
	}
	own = strings.TrimSpace(own)
	if own != "" && !opening.EndsSentence(own) {
		own = text.T("%s.", own)
	}
	d.setFate(person, text.Sentences(own, drawn))
	d.s.Stage.Announce(drawn)
}

func (d *ending) fatesFor(who rules.ID) plot.List {
	switch state := d.s.Game.State(); {
	case state.IsHero(who):
		return plot.HeroFates
	case who == state.Arc.Opponent:
		return plot.OpponentFates
	}
	return plot.OtherFates
}

func (d *ending) save() {
	a := engine.EndStory{Text: d.form.Text.Get(), CloseGoal: d.form.CloseGoal.Get()}
	for _, person := range d.present() {
		a.Fates = append(a.Fates, journal.Fate{Who: person.Who, Text: d.fate(person)})
	}
	toLastPage := func() { d.s.Stage.Go(session.PlayPath) }
	d.s.Do(a, d.form.Discard, d.s.Stage.CloseAll, toLastPage)
}
