package journal

import (
	"strconv"

	"yesand/app/browser"
	"yesand/app/campaign"
	"yesand/app/ui/kit"
	"yesand/app/ui/result"
	"yesand/app/ui/session"
)

func element(id campaign.EntryID) browser.Element {
	return browser.Element("entry-" + strconv.Itoa(int(id)))
}

// article draws an entry with its Edit button, once for each of its versions.
func article(s *session.Session, e campaign.Entry) *kit.Node {
	key := string(element(e.ID)) + "." + strconv.Itoa(s.Book().Edits(e.ID)) + "." + strconv.Itoa(s.Store.Opened())
	return kit.Memo(key, func() *kit.Node {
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
		body = kit.Div("prose", kit.P(e.Prose))
	case e.Scene != nil:
		body = kit.Tag("h2", e.Scene.String())
	default:
		body = result.Quote(e)
	}
	return kit.Div("content", body, kit.If(e.Note != "", kit.P(e.Note).Class("note"))).Attr("dir", "auto")
}
