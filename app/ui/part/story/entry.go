package story

import (
	"strconv"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"yesand/app/browser"
	"yesand/app/journal"
	"yesand/app/search"
	"yesand/app/text"
	"yesand/app/text/tell"
	"yesand/app/ui/kit"
	"yesand/app/ui/part/arc"
	"yesand/app/ui/part/markdown"
	"yesand/app/ui/part/mention"
	"yesand/app/ui/part/picture"
	"yesand/app/ui/part/result"
	"yesand/app/ui/session"
)

func element(id journal.EntryID) browser.Element {
	return browser.Element("entry-" + strconv.Itoa(int(id)))
}

// entry is one article of the story, with its Edit button. go-app skips it until one of
// its fields changes.
type entry struct {
	app.Compo
	S  *session.Session
	ID journal.EntryID
	// Edits counts the entry's changes since the journal was read from storage.
	Edits int
	Look  *look
}

// look is all that decides how entries are set, besides what they say. Entries share one
// by pointer, which go-app compares at no cost.
type look struct {
	// brief shows a roll in a line.
	brief    bool
	editable bool
	// sought is what was searched for, which is marked in place of the world's names.
	sought string
	// names is the version of those names.
	names int
	// loads counts the times that the journal was read from storage.
	loads int
}

func (v *entry) Render() app.UI {
	e, _ := v.S.Game.Journal().Entry(v.ID)
	article := app.Article().ID(string(element(v.ID))).TabIndex(-1).Class(kit.When(len(e.Withheld) > 0, "has-withheld"))
	return article.Body(
		v.body(e),
		kit.If(v.Look.editable, kit.IconButton(kit.Pen, text.T("Edit entry"), func() { Edit(v.S, v.ID) })),
		result.Withheld(v.S, v.ID, withheldAsTold(e)),
	)
}

func (v *entry) body(e journal.Entry) app.UI {
	if shown, is := e.Body.(journal.Illustration); is {
		return v.illustrated(e, shown)
	}
	return v.content(e).UI()
}

// marker links the world's names, or marks what was searched for.
func (v *entry) marker(e journal.Entry) kit.Marker {
	if v.Look.sought != "" {
		return Highlight(search.For(v.Look.sought, search.Everything).Within(e).Spans)
	}
	return mention.Links(v.S)
}

func (v *entry) content(e journal.Entry) kit.HTML {
	mark := v.marker(e)
	changed, _ := e.Body.(journal.ItemChanged)
	switch {
	case changed.Change == journal.ClockTicked && changed.Item.Full():
		return noted(e, nil, fullClock(changed.Item))
	case changed.Change == journal.ItemRevealed:
		return noted(e, mark, kit.Tag("p", "revealed", mark.HTML(tell.Entry(e).String())))
	case v.Look.brief && !e.IsWriting() && !e.IsPrompt():
		return noted(e, mark, result.LineHTML(e, mark))
	}
	return Content(e, mark)
}

// waiting renders odds that another roll has passed, which can still be decided.
func waiting(s *session.Session, e journal.Entry) app.UI {
	odds, _ := e.Body.(journal.Odds)
	odds.Modifiers = s.Game.State().Picked()
	seen := e
	seen.Body = odds
	return app.Article().ID(string(element(e.ID))).Body(kit.Div("content",
		result.Line(seen),
		kit.If(e.Note != "", kit.P(e.Note).Class("note")),
		kit.Div("actions quiet", result.Decisions(s, e)...),
	).Dir("auto"))
}

// Content sets an entry in full, with no controls. The marker may be nil.
func Content(e journal.Entry, mark kit.Marker) kit.HTML {
	switch body := e.Body.(type) {
	case journal.Prose:
		by := kit.Tag("span", "eyebrow by", mark.HTML(e.By)).If(e.By != "")
		return noted(e, mark, markdown.HTML(string(body), by, mark))
	case journal.Scene:
		return noted(e, mark, sceneHeading(body, mark))
	case journal.Illustration:
		return noted(e, mark, picture.HTML(body.Picture))
	case journal.Fate:
		name := kit.Tag("strong", "", mark.HTML(body.Name))
		return noted(e, mark, kit.Tag("p", "prose", name, " — ", mark.HTML(body.Text)))
	case journal.TheEnd:
		return noted(e, mark, kit.Tag("p", "the-end", mark.HTML(tell.TheEnd())))
	case journal.Milestone:
		if e.IsPrompt() {
			return noted(e, mark, arc.Prompt(body, mark))
		}
	default:
	}
	return noted(e, mark, result.QuoteHTML(e, mark))
}

func fullClock(clock journal.WorldItem) kit.HTML {
	name := kit.Tag("span", "name", kit.Escape(text.T("Clock full: %s", clock.Name)))
	detail := kit.Tag("span", "detail", kit.Escape(text.T("Time is up. What happens now?")))
	dial := kit.DialHTML(clock.Filled, clock.Segments)
	return kit.Tag("div", "struck-clock", dial, kit.Tag("span", "words", name, " ", detail))
}

// noted sets an entry's body above its note.
func noted(e journal.Entry, mark kit.Marker, body kit.HTML) kit.HTML {
	note := kit.Tag("p", "note", mark.HTML(e.Note)).If(e.Note != "")
	return kit.Tag("div", "content", body, note).With("dir", "auto")
}

func sceneHeading(scene journal.Scene, mark kit.Marker) kit.HTML {
	number := kit.Tag("span", "eyebrow", mark.HTML(tell.Scene(journal.Scene{Number: scene.Number})))
	title := kit.Tag("span", "unseen", " · ") + kit.Tag("span", "", mark.HTML(scene.Title))
	return kit.Tag("h2", "scene", number, title.If(scene.Title != ""))
}
