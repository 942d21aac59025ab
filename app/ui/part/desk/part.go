package desk

import (
	"cmp"
	"strconv"
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"yesand/app/adventure"
	"yesand/app/engine"
	"yesand/app/exchange/prose"
	"yesand/app/text"
	"yesand/app/ui/kit"
	"yesand/app/ui/part/markdown"
	"yesand/app/ui/part/result"
	"yesand/app/ui/session"
	"yesand/rules"
)

// presentPart draws the part that is being played.
func presentPart(ref session.Ref) app.UI {
	s := ref.S
	running := s.Game.State().Adventure
	part, index := running.Present()
	if part.ID == "" {
		return nil
	}
	return kit.Div("stack part-run",
		kit.Div("part-head",
			app.H2().Dir("auto").Text(numbered(part, index)),
			kit.Plain(text.T("All parts"), func() { listParts(s) }).Attr("aria-haspopup", "dialog"),
		),
		kit.If(pickingFirst(s), readyHeroes(s)),
		kit.If(part.Tip != "", kit.Div("part-tip", kit.Span("eyebrow", text.T("Tip")), kit.P(part.Tip).Dir("auto"))),
		passages(s, part),
		kit.If(strings.TrimSpace(part.Notes) != "", privateNotes(part.Notes).Role("note")),
		cues(ref, part),
	)
}

func partTitle(part adventure.Part, index int) string {
	return cmp.Or(part.Title, text.T("Part %d", index+1))
}

func numbered(part adventure.Part, index int) string {
	if part.Title == "" {
		return partTitle(part, index)
	}
	return strconv.Itoa(index+1) + " " + part.Title
}

// passages draws what is to be read aloud. The first button has the released name, and the rest say
// which passage they read.
func passages(s *session.Session, part adventure.Part) app.UI {
	var cards []app.UI
	for _, passage := range part.ReadAloud {
		if strings.TrimSpace(passage.Text) == "" {
			continue
		}
		tap := readAloud(s, engine.ReadAloud{ID: passage.ID})
		read := readButton(tap, passage.Text)
		if cards == nil {
			read = kit.Plain(text.T("Read aloud"), tap)
		}
		done := tick(s.Game.State().Adventure.IsDone(passage.ID), text.T("In the story"))
		cards = append(cards, forPlayers(passage.Text, done, read, showPassage(s, passage)))
	}
	return kit.Stack(cards...)
}

// forPlayers has its buttons at the top, where a long passage does not push them out of sight.
func forPlayers(passage string, foot app.UI, buttons ...app.UI) app.UI {
	head := append([]app.UI{kit.P(text.T("For the players")).Class("eyebrow")}, buttons...)
	return kit.Div("passage", kit.Div("passage-head", head...), markdown.Of(passage), foot)
}

func readButton(tap func(), passage string) *kit.Control {
	return kit.Plain(text.T("Read aloud"), tap).Label(text.T("Read aloud: %s", firstWords(passage)))
}

// firstWords stands for some Markdown in a control's name.
func firstWords(typed string) string {
	const most = 40
	return rules.Shorten(prose.Flat(rules.Cut(typed, 4*most)), most)
}

func privateNotes(notes string) app.HTMLDiv {
	return kit.Div("private-notes", result.OnlyYou(text.T("Only you see this")), markdown.Of(notes))
}

// tick says that something has been used. It can be used again.
func tick(done bool, words string) app.UI { return kit.If(done, kit.Span("detail done", words)) }

// listParts opens the dialog from which any part can be read ahead, or started.
func listParts(s *session.Session) {
	s.Stage.Open(func() kit.Sheet {
		running := s.Game.State().Adventure
		var lines []app.UI
		for i, part := range running.Prepared().Parts {
			status := kit.When(running.IsDone(part.ID), text.T("Played"))
			if part.ID == running.Part {
				status = text.T("You are here")
			}
			look := kit.Option(numbered(part, i), status, func() { readAhead(s, part, i) })
			start := kit.Plain(text.T("Go there"), openPart(s, engine.OpenPart{ID: part.ID}))
			start.Label(text.T("Go there: %s", partTitle(part, i)))
			lines = append(lines, kit.Div("split", look, kit.If(part.ID != running.Part, start)))
		}
		return kit.Sheet{Title: text.T("All parts"), Body: kit.Stack(
			kit.Hint(text.T("Tap a part to read ahead. Going there starts a scene, and any order will do.")),
			kit.List(lines...).Class("all-parts"),
		)}
	})
}

// readAhead shows a part's texts, and changes nothing.
func readAhead(s *session.Session, part adventure.Part, index int) {
	s.Stage.Over(func() kit.Sheet {
		passage := func(p adventure.Passage) app.UI { return forPlayers(p.Text, nil) }
		start := kit.Primary(text.T("Go there"), openPart(s, engine.OpenPart{ID: part.ID}))
		return kit.Sheet{Title: numbered(part, index), Body: kit.Stack(
			kit.Stack(kit.Each(part.ReadAloud, passage)...),
			kit.If(part.Notes != "", privateNotes(part.Notes)),
			kit.If(part.ID != s.Game.State().Adventure.Part, kit.Div("going-there", kit.Buttons(start))),
		)}
	})
}
