package story

import (
	"slices"
	"strconv"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"yesand/app/journal"
	"yesand/app/search"
	"yesand/app/text"
	"yesand/app/ui/kit"
	"yesand/app/ui/part/arc"
	"yesand/app/ui/part/result"
	"yesand/app/ui/session"
)

// Book shows a reader's window.
type Book struct {
	app.Compo
	session.Ref
	Reader *Reader
	// WriteOn, if set, has the latest roll shown as a card, and starts a sentence from it.
	WriteOn func()
}

// Render gives the card a slot of its own, so that it stays one element from roll to roll.
func (b *Book) Render() app.UI {
	r, struck := b.Reader, b.Reader.placeStruck()
	before, after := r.entries, []app.UI(nil)
	latest := journal.Entries(r.entries).Position(b.S.Game.Card().Entry)
	if b.WriteOn != nil && latest >= 0 {
		before = r.entries[:latest]
		after = append(struck.following(r.entries[latest]), b.blocks(b.offCard(r.entries[latest+1:]), struck)...)
	}
	hasEarlier, hasLater := r.from > 0, r.to < b.S.Game.Journal().Len()
	var earlier, later, none app.UI
	if hasEarlier {
		onSight := kit.When(r.brief, strconv.Itoa(r.from))
		earlier = kit.Button(text.T("Earlier entries"), r.earlier).Attr("data-on-sight", onSight)
	}
	if hasLater {
		later = kit.Buttons(kit.Button(text.T("Later entries"), r.later), kit.Button(text.T("Newest"), r.ToEnd))
	}
	if len(r.entries) == 0 && !r.brief {
		none = kit.Hint(text.T("Nothing of this kind in this stretch of the journal."))
	}
	return kit.Div("book",
		kit.If(hasEarlier || hasLater, printNotice()),
		earlier,
		kit.Div("entries", append(struck.following(journal.Entry{}), b.fromTheTop(before, struck)...)...),
		kit.If(b.WriteOn != nil, &result.Card{Ref: b.Ref, Write: b.WriteOn}),
		kit.Div("entries", after...),
		b.offers(),
		none,
		later,
	).Class(kit.When(r.brief, "brief"))
}

// offers has the ways on from the newest entries, for whoever may take them.
func (b *Book) offers() app.UI {
	r := b.Reader
	unfiltered := r.filter == search.Everything || r.filter == search.Told
	if !r.following || !r.look.editable || !unfiltered {
		return kit.Nothing()
	}
	return arc.Offers(b.S, r.entries)
}

// offCard leaves out the twist that the card shows, unless it has a note or a notice of its own.
func (b *Book) offCard(entries []journal.Entry) []journal.Entry {
	return slices.DeleteFunc(slices.Clone(entries), func(e journal.Entry) bool {
		return e.ID != 0 && e.ID == b.S.Game.Card().Twist && e.Note == "" && len(e.Withheld) == 0
	})
}

func printNotice() app.UI {
	return kit.P(text.Sentences(
		text.T("This screen holds only part of the story."),
		text.T("To print all of it, open Read, tap Share the book, and choose Print."),
	)).Class("print-notice")
}

// blocks renders entries, with each fight as one block.
func (b *Book) blocks(entries []journal.Entry, struck struckAfter) (blocks []app.UI) {
	for len(entries) > 0 {
		n := 1
		if entries[0].Fight.Number == 0 {
			blocks = append(blocks, b.article(entries[0]))
		} else {
			n = fightEnd(entries)
			blocks = append(blocks, b.fight(entries[:n]))
		}
		blocks = append(blocks, struck.following(entries[:n]...)...)
		entries = entries[n:]
	}
	return blocks
}

func (b *Book) article(e journal.Entry) app.UI {
	look := b.Reader.look
	switch {
	case e.Body == nil:
		return kit.Warning(
			text.T("A damaged page belongs here. It is kept in the raw data, which Settings can download."),
		)
	case e.ID == 0:
		return kit.Tag("article", "", Content(e, nil)).UI()
	case look.brief && look.editable && b.S.Game.State().CanDecide(e):
		return waiting(b.S, e)
	}
	return &entry{S: b.S, ID: e.ID, Edits: b.Reader.journal.Edits(e.ID), Look: look}
}
