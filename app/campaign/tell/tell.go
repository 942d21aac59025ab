// Package tell words journal entries. The result card, the journal, search and
// the exports all read from here, so they agree.
package tell

import (
	"slices"
	"strconv"
	"strings"

	"yesand/app/campaign"
	"yesand/rules"
	"yesand/rules/dice"
)

// Telling is a roll or a piece of bookkeeping in words.
type Telling struct {
	// Lead is the question, or who rolled what.
	Lead string
	// Answer is the result in a word or two.
	Answer string
	// Dice says what was rolled and Why what bore on it.
	Dice, Why string
	// Struck are the results that Do-Overs replaced.
	Struck []string
	// Then lists what followed from it.
	Then []string

	// Outcome is set if HasOutcome is.
	Outcome    rules.Outcome
	HasOutcome bool
	// Faces are the deciding dice, and Kept the index of the one that counts.
	Faces []int
	Kept  int
	// Shown is how the dice read, where Faces and Kept do not say it.
	Shown []dice.Shown
}

// Entry words anything but prose and scenes, which are words already.
func Entry(e campaign.Entry) Telling {
	var t Telling
	switch {
	case e.Oracle != nil:
		t = oracle(*e.Oracle)
	case e.Odds != nil:
		t = odds(*e.Odds)
	case e.Choice != nil:
		t = choice(*e.Choice)
	case e.Check != nil:
		t = check(*e.Check)
	case e.Dice != nil:
		t = rolled(*e.Dice)
	case e.Draw != nil:
		t = drawn(*e.Draw)
	case e.Beat != nil:
		t.Then = []string{beat(*e.Beat)}
	case e.Count != nil:
		t.Then = []string{count(*e.Count)}
	}
	if e.Deed != nil {
		if t.Lead = Deed(*e.Deed); e.Check != nil {
			t.Lead = Join(" · ", t.Lead, e.Check.Using)
		}
	}
	t.Lead = Join(" · ", t.Lead, e.Question)
	for _, s := range e.Struck {
		t.Struck = append(t.Struck, struck(s))
	}
	if len(e.Events) > 0 {
		t.Then = append(t.Then, Events(e.Events))
	}
	if e.Reused {
		t.Why = Join(" · ", t.Why, "same dice as the undone roll")
	}
	return t
}

// AllDice gives each die, with all but those that count marked as dropped.
func (t Telling) AllDice() []dice.Shown {
	shown := t.Shown
	for i, face := range t.Faces {
		if t.Shown == nil {
			shown = append(shown, dice.Shown{Text: strconv.Itoa(face), Dropped: i != t.Kept})
		}
	}
	return shown
}

// Detail is the dice and the reasons on one line.
func (t Telling) Detail() string { return Join(" · ", t.Dice, t.Why) }

// String is the whole telling on one line.
func (t Telling) String() string {
	struck := ""
	if len(t.Struck) > 0 {
		struck = "Do-Over, was " + strings.Join(t.Struck, "; ")
	}
	return Join(" | ", t.Lead, t.Answer, t.Detail(), struck, strings.Join(t.Then, " "))
}

// Text is every word of an entry on display, for reading and searching.
func Text(e campaign.Entry) string {
	switch {
	case e.Prose != "":
		return Join(" | ", e.Prose, e.Note)
	case e.Scene != nil:
		return Join(" | ", e.Scene.String(), e.Note)
	}
	return Join(" | ", Entry(e).String(), e.Note)
}

func count(c campaign.Count) string {
	what := "Do-Overs left"
	if c.Of == campaign.DoOversPerScene {
		what = "Do-Overs a scene"
	}
	return what + ": " + fromTo(c.From, c.To) + "."
}

func fromTo(from, to int) string { return strconv.Itoa(from) + "→" + strconv.Itoa(to) }

// Join is strings.Join without the blanks.
func Join(sep string, parts ...string) string {
	return strings.Join(slices.DeleteFunc(slices.Clone(parts), func(s string) bool { return s == "" }), sep)
}
