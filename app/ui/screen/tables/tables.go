// Package tables is the screen of a player's own random tables, and of the
// app's.
package tables

import (
	"slices"
	"strings"

	"yesand/app/campaign"
	"yesand/app/exchange/link"
	"yesand/app/ui/kit"
	"yesand/app/ui/part/result"
	"yesand/app/ui/session"
	"yesand/rules"
	"yesand/rules/spark"
	"yesand/rules/table"
)

// A fragment starts with one of these and ends with a table's id. Editing with no
// id makes a new table.
const (
	showPrefix = "table="
	editPrefix = "edit="
)

func href(id rules.ID) string { return session.TablesPath + "#" + showPrefix + string(id) }

func editHref(id rules.ID) string { return session.TablesPath + "#" + editPrefix + string(id) }

type screen struct {
	s *session.Session
	// id is the table on display, if one is.
	id   rules.ID
	rows rows
}

// Open makes the screen: the list, one table, its editor, or a table that came
// by a link.
func Open(s *session.Session, fragment string) session.Screen {
	if id, named := strings.CutPrefix(fragment, showPrefix); named || fragment == "" {
		return &screen{s: s, id: rules.ID(id)}
	}
	if id, editing := strings.CutPrefix(fragment, editPrefix); editing {
		return newEditor(s, rules.ID(id))
	}
	r := &received{s: s}
	p, err := link.Open(fragment)
	if r.err = err; err == nil {
		r.table, r.err = p.Table()
	}
	return r
}

// Kept implements session.Kept.
func (*screen) Kept() {}

// find looks among the player's tables and the sparks, and says which it is.
func find(s *session.Session, id rules.ID) (t table.Table, owned bool) {
	own := s.Tables.List()
	for i, t := range s.State().Setting.Library(own) {
		if t.ID == id {
			return t, i < len(own)
		}
	}
	return table.Table{}, false
}

func roll(s *session.Session, t table.Table) func() { return s.Tap(campaign.RollTable{ID: t.ID}) }

func size(t table.Table) string { return t.Dice + " · " + rules.Count(len(t.Rows), "row", "rows") }

func (sc *screen) Page() kit.Page {
	s := sc.s
	if t, owned := find(s, sc.id); t.ID != "" {
		return sc.one(t, owned)
	}
	tables, unreadable := s.Tables.List(), s.Tables.Unreadable()
	damaged := rules.Count(unreadable, "table is", "tables are") + " damaged, and kept in the raw data in Settings."
	const none = "You have no tables of your own yet. Type a list, paste one from a book or choose a file."
	return kit.Page{
		Title:    "Tables",
		Subtitle: kit.Span("", "Tap one to roll on it"),
		Body: kit.Stack(
			kit.If(unreadable > 0, kit.Problem(damaged)),
			kit.If(len(tables) == 0, kit.Hint(none)),
			kit.List(kit.Each(tables, sc.line)...),
			kit.List(kit.Each(s.Tables.Deleted(), sc.binned)...),
			kit.Tag("h2", "Sparks").Class("eyebrow"),
			kit.List(kit.Each(sparks(s), sc.line)...),
		),
		Foot: result.Own(s, campaign.Is[campaign.Draw]),
		Dock: kit.Buttons(kit.Primary("New table", func() { s.Go(editHref("")) })),
	}
}

// sparks lists those of the campaign's setting, once each.
func sparks(s *session.Session) table.Library {
	all := s.State().Setting.Library(nil)
	listed := slices.Clone(spark.Library())
	for i, t := range listed {
		listed[i], _ = all.Find(t.Name)
	}
	return listed
}

func (sc *screen) line(t table.Table) *kit.Node {
	detail := size(t)
	if len(t.Rows) == 1 {
		detail = strings.NewReplacer("{", "", "}", "").Replace(rules.Shorten(t.Rows[0].Text, 60))
	}
	rows := kit.Link(href(t.ID), kit.Rows.Node()).Class("icon-button").Label("Rows and odds of " + t.Name)
	return kit.Div("split", kit.Option(t.Name, detail, roll(sc.s, t)), rows)
}

func (sc *screen) binned(t table.Table) *kit.Node {
	s := sc.s
	purge := func() {
		s.Tables.Purge(t.ID)
		s.SayUndoable("“"+t.Name+"” is gone.", func() { s.Refused(s.Tables.Recover(t)) })
	}
	return kit.Item(t.Name, "Deleted · "+size(t), kit.Buttons(
		kit.Button("Recover", func() { s.Refused(s.Tables.Recover(t)) }),
		kit.Danger("Delete for good", purge),
	))
}
