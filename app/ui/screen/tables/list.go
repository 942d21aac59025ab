package tables

import (
	"maps"
	"slices"
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"yesand/app/engine"
	"yesand/app/text"
	"yesand/app/ui/kit"
	"yesand/app/ui/session"
	"yesand/rules"
	"yesand/rules/spark"
	"yesand/rules/table"
)

// linesAtOnce is how many tables a list shows before the player asks for more.
const linesAtOnce = 30

// listState is how the player has left the list of tables.
type listState struct {
	sought string
	// hasConflicts is whether a merge had left any when the tables were read.
	hasConflicts bool
	// open and extra go by the name of a collection.
	open  map[string]bool
	extra map[string]int
}

// foundName is that of the list of search results. No collection can have it.
const foundName = "\nfound"

func (sc *Screen) all() app.UI {
	s := sc.S
	if strings.TrimSpace(sc.list.sought) != "" {
		found := s.Game.Tables.Search(sc.list.sought)
		count := kit.Hint(text.N("%d table found.", "%d tables found.", len(found))).Aria("live", "polite")
		return kit.Stack(count, sc.lines(foundName, found))
	}
	tables, unreadable := s.Game.Tables.List(), s.Game.Tables.Unreadable()
	sizes := map[string]int{}
	for i := range tables {
		sizes[tables[i].Collection]++
	}
	delete(sizes, "")
	collections := kit.Each(slices.Sorted(maps.Keys(sizes)), func(name string) app.UI {
		return sc.collection(name, sizes[name])
	})
	damaged := text.N("%d table is damaged, and kept in the raw data in Settings.",
		"%d tables are damaged, and kept in the raw data in Settings.", unreadable)
	none := text.T("You have no tables of your own yet. Type a list, paste one from a book or choose a file.")
	return kit.Stack(
		kit.If(unreadable > 0, kit.Problem(damaged)),
		kit.If(len(tables) == 0, kit.Hint(none)),
		sc.lines("", inCollection(tables, "")),
		kit.Stack(collections...),
		sc.elsewhere(),
		app.H2().Class("eyebrow").Text(text.T("Sparks")),
		kit.List(kit.Each(sparks(s), sc.line)...),
	)
}

func inCollection(tables table.Library, name string) table.Library {
	return slices.DeleteFunc(slices.Clone(tables), func(t table.Table) bool { return t.Collection != name })
}

func (sc *Screen) lines(name string, tables table.Library) app.UI {
	shown := min(len(tables), linesAtOnce*(1+sc.list.extra[name]))
	more := kit.Plain(text.T("Show more of the %d", len(tables)), func() { sc.list.extra[name] += 2 })
	return kit.Stack(kit.List(kit.Each(tables[:shown], sc.line)...), kit.If(shown < len(tables), more))
}

func (sc *Screen) collection(name string, size int) app.UI {
	open := sc.list.open[name]
	var within app.UI
	if open {
		tables := inCollection(sc.S.Game.Tables.List(), name)
		remove := kit.Danger(text.T("Delete the collection"), func() { discard(sc.S, name, tables) })
		within = kit.Stack(sc.lines(name, tables), credit(tables[0]), remove)
	}
	return kit.Unfolding(kit.Words(name, tableCount(size)), open, func() { sc.list.open[name] = !open }, within)
}

// elsewhere leads to the genres, to deleted tables, and to versions that a merge has kept.
func (sc *Screen) elsewhere() app.UI {
	return kit.Div("actions",
		kit.PlainLink(text.T("Use tables in a genre"), session.GenresPath),
		kit.If(sc.S.Game.Tables.Deleted() != nil, kit.PlainLink(text.T("Recently deleted"), session.DeletedPath)),
		kit.If(sc.list.hasConflicts, kit.PlainLink(text.T("See what was changed on two devices"), session.MergedPath)),
	)
}

// sparks lists those of the campaign's genre, once each.
func sparks(s *session.Session) table.Library {
	all := s.Game.State().Genre.Library(s.Game.Genres.OfStory())
	listed := slices.Clone(spark.Library())
	for i, t := range listed {
		listed[i], _ = all.Find(t.Name)
		if drawn, isSpark := spark.Named(t.Name); isSpark {
			listed[i].Name = text.Spark(drawn)
		}
	}
	return listed
}

// inWords gives a row without its braces. A call names a spark in English, and is shown in the player's language.
func inWords(row string) string {
	pieces := strings.FieldsFunc(row, func(r rune) bool { return r == '{' || r == '}' })
	for i, piece := range pieces {
		if called, isSpark := spark.Named(piece); isSpark && strings.Contains(row, "{"+piece+"}") {
			pieces[i] = text.Spark(called)
		}
	}
	return strings.Join(pieces, "")
}

func (sc *Screen) line(t table.Table) app.UI {
	l := &tableLine{S: sc.S, ID: t.ID, Name: t.Name, Dice: t.Dice, Rows: len(t.Rows)}
	if len(t.Rows) == 1 {
		l.OnlyRow = t.Rows[0].Text
	}
	if sc.list.sought != "" {
		l.Collection = t.Collection
	}
	return l
}

// tableLine is a table in a list: a button that rolls on it, and a link to its rows.
type tableLine struct {
	app.Compo
	S          *session.Session
	ID         rules.ID
	Name, Dice string
	Rows       int
	// OnlyRow is the text of a table that has one row.
	OnlyRow string
	// Collection is set where the list does not show it.
	Collection string
}

func (l *tableLine) Render() app.UI {
	detail := size(l.Dice, l.Rows)
	if l.Rows == 1 {
		detail = inWords(rules.Shorten(l.OnlyRow, 60))
	}
	return kit.Div("split",
		kit.Option(l.Name, text.Dotted(l.Collection, detail), l.S.Tap(engine.RollTable{ID: l.ID})),
		kit.Link(href(l.ID), kit.Rows.SVG()).Class("icon-button").Aria("label", text.T("Rows and odds of %s", l.Name)),
	)
}
