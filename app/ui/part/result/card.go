// Package result is the card that shows the latest roll, and what the player
// can do about it.
package result

import (
	"strconv"
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"yesand/app/archive"
	"yesand/app/browser"
	"yesand/app/journal"
	"yesand/app/text"
	"yesand/app/text/tell"
	"yesand/app/ui/kit"
	"yesand/app/ui/part/dice"
	"yesand/app/ui/part/mention"
	"yesand/app/ui/session"
	"yesand/rules"
)

// Element is the id of the latest roll.
const Element browser.Element = "result"

// Card is the latest roll as the story's card.
type Card struct {
	app.Compo
	session.Ref
	// Write starts the next sentence.
	Write func()
}

// Render implements app.Composer.
func (c *Card) Render() app.UI {
	e, _ := c.S.Game.Latest()
	if e.Secret { // It is no entry of the story, and nor is its twist.
		return card(c.S, "div", e, c.Write)
	}
	return card(c.S, "article", e, c.Write)
}

// Own is the latest roll on another screen, if it is of that screen's kind. Otherwise it
// is there only for screen readers.
type Own struct {
	app.Compo
	session.Ref
	Owns func(journal.Entry) bool
}

// Render implements app.Composer.
func (o *Own) Render() app.UI {
	e, rolled := o.S.Game.Latest()
	if !rolled || !o.Owns(e) {
		return app.Elem("div").Class("unseen").Body(status(o.S))
	}
	return card(o.S, "div", e, func() { Write(o.S) })
}

// Status is the latest roll alone. Screen readers announce it as it changes.
type Status struct {
	app.Compo
	session.Ref
}

// Render implements app.Composer.
func (st *Status) Render() app.UI { return status(st.S) }

// OfTable is Status for the table's latest roll, e, even where a player's card keeps their own.
func OfTable(s *session.Session, e journal.Entry) app.UI {
	if latest := s.Game.State().Latest; latest != s.Game.Card() {
		return Told(tell.Entry(e), latest.Seq)
	}
	return status(s)
}

func status(s *session.Session) app.UI {
	e, rolled := s.Game.Latest()
	if !rolled || e.Secret {
		return Told(tell.Telling{}, 0).Class("unseen")
	}
	return told(s, e, telling(s, e), "p")
}

// card shows a roll and its twist, each in an element of the given tag.
func card(s *session.Session, tag string, e journal.Entry, write func()) app.UI {
	t, lesson := telling(s, e), lessons[s.Game.Lesson()]
	return app.Elem(tag).Class("result", string(t.Tone), kit.When(e.Secret, "secret")).Body(
		kit.If(e.Secret, OnlyYou(text.T("Only you see this"))),
		told(s, e, t, tag),
		kindSwitch(s, t),
		readAs(s, e),
		Withheld(s, e.ID, e.Withheld),
		kit.If(lesson != "" && Twist(s) == "", kit.P(text.T(lesson)).Class("lesson")),
		refillHint(s, e),
		buttons(s, e, write),
	)
}

// OnlyYou heads something that is secret.
func OnlyYou(words string) app.UI {
	return app.P().Class("eyebrow only-you").Body(kit.Lock.SVG(), kit.Span("", words))
}

var lessons = map[archive.Lessons]text.Message{
	archive.ButLesson:    "A “but” cuts the other way. You say how, or tap Twist.",
	archive.AndLesson:    "An “and” goes further still. You say how, or tap Twist.",
	archive.DoOverLesson: "A Do-Over rolls again or picks the answer. Each scene refills them.",
	archive.D10Lesson:    "The d10 sets the odds. Go on to roll, or back out for free.",
}

func telling(s *session.Session, e journal.Entry) tell.Telling {
	if s.Game.State().CanDecide(e) {
		return tell.Waiting(e, *s.Game.State())
	}
	return tell.Entry(e)
}

// told is Told for the latest roll, with the world's names as links.
func told(s *session.Session, e journal.Entry, t tell.Telling, twistTag string) app.UI {
	links := mention.Links(s)
	said := answer(t, links)
	if draw, is := e.Body.(journal.Draw); is {
		said = drawn(e, draw, links)
	}
	twist := kit.Nothing()
	if words := Twist(s); words != "" {
		twist = app.Elem(twistTag).Class("twist").Body(links.Text(words))
		t.Caption, t.Then = twistedCaption(t), nil
	}
	heard := kit.Nothing()
	if _, switches := switchableKind(s); switches { // The switch's line shows the caption.
		heard, t.Caption = kit.P(t.Caption).Class("unseen"), ""
	}
	return announced(t, s.Game.Card().Seq,
		saying(t, said, twist, links),
		heard,
		kit.If(e.Note != "", app.P().Class("note").Body(links.Text(e.Note))),
	)
}

// Told renders a telling as the result, with anything that follows it. seq differs for every roll.
func Told(t tell.Telling, seq int, after ...app.UI) app.HTMLDiv {
	return announced(t, seq, append([]app.UI{saying(t, answer(t, nil), kit.Nothing(), nil)}, after...)...)
}

// Reveal scrolls the result into view, or its answer if the whole is too tall.
func Reveal() {
	Element.Reveal()
	Element.RevealWithin(".answer")
}

// announced sets the dice and some words in the live region.
func announced(t tell.Telling, seq int, words ...app.UI) app.HTMLDiv {
	region := kit.Div("told", append([]app.UI{dice.Faces(t.Shown, seq)}, words...)...).Class(string(t.Tone))
	region.ID(string(Element)).Role("status").TabIndex(-1)
	region.Attr("data-seq", strconv.Itoa(seq)).Attr("data-dice", rules.Join(t.Faces, " "))
	if t.HasOutcome {
		region.Attr("data-outcome", t.Outcome.Slug())
	}
	return region
}

// saying sets an answer and its twist between what was asked and why it came out so.
func saying(t tell.Telling, answer, twist app.UI, links kit.Marker) app.UI {
	caption := text.Sentences(t.Caption, text.Sentences(t.Then...))
	return kit.Div("saying",
		kit.If(t.Lead != "", app.P().Class("lead").Dir("auto").Body(links.Text(t.Lead))),
		answer,
		twist,
		kit.If(caption != "", app.P().Class("why").Body(links.Text(caption))),
	)
}

func answer(t tell.Telling, links kit.Marker) app.UI {
	said := strings.TrimSuffix(t.Answer, t.Slant)
	return app.P().Class("answer", kit.When(len(said) > 13, "long")).Body(
		app.Span().Body(links.Text(said)),
		kit.If(t.Slant != "", app.Small().Text(t.Slant)),
	)
}

// drawn sets a draw as a line of prose, with any name in it in bold.
func drawn(e journal.Entry, d journal.Draw, links kit.Marker) app.UI {
	line := app.P().Class("answer drawn", kit.When(len(d.Text) > 160, "longer"))
	if item, keepable := e.Keepable(); keepable && item.Kind.IsPersonOrPlace() {
		if rest, named := strings.CutPrefix(d.Text, item.Name); named {
			return line.Body(app.Strong().Body(links.Text(item.Name)), app.Elem("ya-text").Body(links.Text(rest)))
		}
	}
	return line.Body(links.Text(d.Text))
}
