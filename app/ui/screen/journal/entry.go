package journal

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

// version changes whenever the entry does.
func version(s *session.Session, e campaign.Entry) string {
	return string(element(e.ID)) + "." + strconv.Itoa(s.Book().Edits(e.ID)) + "." + strconv.Itoa(s.Store.Opened())
}

// article draws an entry with its Edit button, once for each of its versions.
func article(s *session.Session, e campaign.Entry) *kit.Node {
	if e.ID == 0 {
		return kit.Warning("A damaged page belongs here. It is kept in the raw data, which Settings can download.")
	}
	return kit.Memo(version(s, e), func() *kit.Node {
		return kit.El("article",
			content(e),
			kit.IconButton(kit.Pen, "Edit entry", func() { s.Open(edit(s, e.ID)) }),
		).ID(element(e.ID)).Focusable()
	})
}

func content(e campaign.Entry) *kit.Node {
	var body *kit.Node
	switch {
	case e.Prose != "":
		body = kit.Div("prose", kit.Each(prose.Parse(e.Prose), piece)...)
	case e.Scene != nil:
		body = kit.Tag("h2", e.Scene.String())
	default:
		body = result.Quote(e)
	}
	return kit.Div("content", body, kit.If(e.Note != "", kit.P(e.Note).Class("note"))).Attr("dir", "auto")
}
