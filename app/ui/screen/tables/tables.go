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

const showPrefix = "table="

func href(id rules.ID) string { return session.TablesPath + "#" + showPrefix + string(id) }

type screen struct {
	s *session.Session
	// id is the table on display, if one is.
	id     rules.ID
	rows   rows
	editor *editor
}

// Open makes the screen: the list, one table, or a table that came by a link.
func Open(s *session.Session, fragment string) session.Screen {
	if id, named := strings.CutPrefix(fragment, showPrefix); named || fragment == "" {
		return &screen{s: s, id: rules.ID(id)}
	}
	r := &received{s: s}
	p, err := link.Open(fragment)
	if r.err = err; err == nil {
		r.table, r.err = p.Table()
	}
	return r
}

func roll(s *session.Session, t table.Table) func() {
	return s.Tap(campaign.RollTable{ID: t.ID})
}

func size(t table.Table) string { return t.Dice + " · " + rules.Count(len(t.Rows), "row", "rows") }

// Follow implements session.Follower.
func (sc *screen) Follow() {
	if sc.editor != nil {
		sc.editor.reread()
	}
}

func (sc *screen) Page() kit.Page {
	s := sc.s
	if sc.editor != nil {
		return sc.editor.page()
	}
	tables, unreadable := s.Tables.List(), s.Tables.Unreadable()
	all := campaign.Callable(tables)
	if i := slices.IndexFunc(all, func(t table.Table) bool { return t.ID == sc.id }); i >= 0 {
		return sc.one(all[i], i < len(tables))
	}
	return kit.Page{
		Title:    "Tables",
		Subtitle: kit.Span("", "Shared by all your campaigns"),
		Top:      result.Slim(s, "Tap a table to roll on it.", campaign.Is[campaign.Draw]),
		Body: kit.Stack(
			kit.If(
				unreadable > 0,
				kit.Problem(
					rules.Count(
						unreadable,
						"table is",
						"tables are",
					)+" damaged, and kept in the raw data that Settings can download.",
				),
			),
			kit.If(
				len(tables) == 0,
				kit.Hint("You have no tables of your own yet. Type a list, paste one from a book or choose a file."),
			),
			sc.list(tables),
			kit.List(kit.Each(s.Tables.Deleted(), sc.binned)...),
			kit.Tag("h2", "Sparks"),
			sc.list(spark.Library()),
		),
		Dock: kit.Buttons(kit.Primary("New table", func() { sc.edit(table.Table{}) })),
	}
}

func (sc *screen) list(tables table.Library) *kit.Node {
	return kit.List(kit.Each(tables, func(t table.Table) *kit.Node {
		detail := size(t)
		if len(t.Rows) == 1 {
			detail = strings.NewReplacer("{", "", "}", "").Replace(rules.Shorten(t.Rows[0].Text, 60))
		}
		return kit.Div(
			"split",
			kit.Option(t.Name, detail, roll(sc.s, t)),
			kit.Link(href(t.ID), kit.Rows.Node()).Class("icon-button").Label("Rows and odds of "+t.Name),
		)
	})...)
}

func (sc *screen) edit(t table.Table) {
	sc.editor = newEditor(sc.s, t, func(saved rules.ID) {
		if sc.editor = nil; saved != "" {
			sc.s.Go(href(saved))
		}
	})
}

func (sc *screen) binned(t table.Table) *kit.Node {
	s := sc.s
	return kit.Item(t.Name, "Deleted · "+size(t), kit.Buttons(
		kit.Button("Recover", func() { s.Refused(s.Tables.Recover(t)) }),
		kit.Danger("Delete for good", func() { s.Tables.Purge(t.ID) }),
	))
}
