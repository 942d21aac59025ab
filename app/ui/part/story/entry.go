package story

import (
	"strconv"

	"yesand/app/browser"
	"yesand/app/campaign"
	"yesand/app/exchange/prose"
	"yesand/app/ui/kit"
	"yesand/app/ui/part/result"
	"yesand/app/ui/session"
)

func element(id campaign.EntryID) browser.Element {
	return browser.Element("entry-" + strconv.Itoa(int(id)))
}

// Version changes whenever the entry does.
func Version(s *session.Session, e campaign.Entry) string {
	return string(element(e.ID)) + "." + strconv.Itoa(s.Journal().Edits(e.ID)) + "." + strconv.Itoa(s.Edition().Journal)
}

// article draws an entry with its Edit button, once for each of its versions.
func article(s *session.Session, e campaign.Entry) *kit.Node {
	if e.Body == nil {
		return kit.Warning("A damaged page belongs here. It is kept in the raw data, which Settings can download.")
	}
	if e.ID == 0 {
		return kit.El("article", Content(e))
	}
	return kit.Memo(Version(s, e), func() *kit.Node {
		return kit.El("article",
			Content(e),
			kit.IconButton(kit.Pen, "Edit entry", func() { s.Open(edit(s, e.ID)) }),
		).ID(element(e.ID)).Focusable()
	})
}

// Content draws an entry with no controls.
func Content(e campaign.Entry) *kit.Node {
	var body *kit.Node
	switch b := e.Body.(type) {
	case campaign.Prose:
		body = kit.Div("prose", kit.Each(prose.Parse(string(b)), piece)...)
	case campaign.Scene:
		body = kit.Tag("h2", b.String())
	default:
		body = result.Quote(e)
	}
	return kit.Div("content", body, kit.If(e.Note != "", kit.P(e.Note).Class("note"))).Attr("dir", "auto")
}
