package tables

import (
	"slices"

	"yesand/app/browser"
	"yesand/app/campaign"
	"yesand/app/campaign/tell"
	"yesand/app/exchange/export"
	"yesand/app/exchange/tablefile"
	"yesand/app/ui/kit"
	"yesand/app/ui/part/backups"
	"yesand/app/ui/part/result"
	"yesand/app/ui/part/share"
	"yesand/app/ui/session"
	"yesand/rules"
	"yesand/rules/table"
)

// one shows a table's rows with their odds.
func (sc *screen) one(t table.Table, owned bool) kit.Page {
	s := sc.s
	var hit *int
	e, _ := s.Latest()
	if draw, drawn := e.Body.(campaign.Draw); drawn && tell.Source(draw) == t.Name && (draw.Table != "") == owned {
		total, _ := draw.Roll.Tally()
		hit = &total
	}
	return kit.Page{
		Title:    t.Name,
		Subtitle: kit.Span("", size(t)),
		Tools:    []*kit.Node{kit.IconButton(kit.Dots, "Table menu", func() { s.Open(sc.menu(t, owned)) })},
		Foot:     result.Own(s, func(campaign.Entry) bool { return hit != nil }),
		Body:     sc.rows.node(t, hit, nil),
		Dock: kit.Buttons(
			kit.LinkButton("All tables", session.TablesPath),
			kit.Primary("Roll "+t.Dice, roll(s, t)),
		),
	}
}

func (sc *screen) menu(t table.Table, owned bool) kit.Dialog {
	s := sc.s
	save := func(ending, kind string, write func(table.Table) []byte) func() {
		return func() {
			backups.Deliver(
				s,
				browser.File{Name: export.FileName(t.Name, ending), Type: kind, Data: write(t)},
				func() {},
			)
		}
	}
	editLabel := "Edit"
	if !owned {
		editLabel = "Make my own version"
	}
	remove := func() {
		if !s.Refused(s.Tables.Delete(t)) {
			s.Swap(session.TablesPath)
			s.SayUndoable("“"+t.Name+"” deleted.", s.Undo)
		}
	}
	return func() kit.Sheet {
		return kit.Sheet{Title: t.Name, Body: kit.Stack(
			kit.LinkButton(editLabel, editHref(t.ID)),
			kit.Button("Share by link", func() { share.Table(s, t) }),
			kit.Buttons(
				kit.Button("Export Markdown", save(".md", "text/markdown", tablefile.Markdown)),
				kit.Button("Export CSV", save(".csv", "text/csv", tablefile.CSV)),
			),
			kit.If(owned, kit.Danger("Delete", remove)),
		)}
	}
}

// callNotes says what is amiss with the calls in a table's rows.
func callNotes(s *session.Session, t table.Table) (notes []string, err error) {
	others := slices.DeleteFunc(s.Tables.List(), func(old table.Table) bool { return old.ID == t.ID })
	unknown, err := campaign.Callable(others).Check(t)
	for _, name := range unknown {
		notes = append(
			notes,
			"{"+rules.Cut(name, 40)+"} is neither dice nor one of your tables, so for now it stays as written.",
		)
	}
	return notes, err
}

// received shows a table that came by a link, before anything is added.
type received struct {
	s     *session.Session
	table table.Table
	rows  rows
	err   error
}

func (r *received) Page() kit.Page {
	s, t := r.s, r.table
	if r.err != nil {
		return kit.Page{Title: "A shared table", Body: share.Broken(r.err, "Go to my tables", session.TablesPath)}
	}
	tables := s.Tables.List()
	had, taken := tables.Find(t.Name)
	add := func() {
		if taken {
			t.Name = tables.FreeName(t.Name, "shared")
		}
		if id, err := s.Tables.Save(t); !s.Refused(err) {
			s.Go(href(id))
		}
	}
	notes, _ := callNotes(s, t)
	dock := kit.Buttons(kit.Primary("Add to my tables", add))
	if had.Same(t) {
		dock = kit.Stack(
			kit.Warning("You already have this table."),
			kit.LinkButton("Open it", href(had.ID)).Class("primary"),
		)
	}
	return kit.Page{
		Title:    t.Name,
		Subtitle: kit.Span("", "A shared table · "+size(t)),
		Body:     kit.Stack(kit.Each(notes, kit.Hint)...).Add(r.rows.node(t, nil, nil)),
		Dock:     dock,
	}
}
