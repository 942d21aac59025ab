package tables

import (
	"cmp"
	"path"
	"strings"

	"yesand/app/browser"
	"yesand/app/exchange/tablefile"
	"yesand/app/play"
	"yesand/app/ui/kit"
	"yesand/app/ui/session"
	"yesand/rules"
	"yesand/rules/table"
)

// maxDraft is the longest text that is kept as a draft. A longer one came from a
// file or a paste, and would take a fair part of storage.
const maxDraft = 50_000

// editor is the one box for typed, pasted or chosen text, and its reading. The
// text is the truth: mending a row rewrites it.
type editor struct {
	s *session.Session
	// original is the table being edited. One of ours has no id, and is saved as a copy.
	original table.Table
	form     *play.Form
	text     play.Field[string]
	details  play.Field[details]
	// long stands in for the text while that is too long for a draft.
	long string

	// fileNote is about the file's encoding.
	fileNote string
	fileErr  error

	// The rest is the reading of read.
	read    *source
	reading tablefile.Reading
	faults  []table.Fault
	err     error
	rows    rows
}

// details are the editor's other fields. Name overrides the one in the text.
type details struct {
	Name  string
	Hints tablefile.Hints
}

type source struct {
	text  string
	hints tablefile.Hints
}

const (
	textDraft    play.DraftName = "table"
	detailsDraft play.DraftName = "table-details"
)

func newEditor(s *session.Session, id rules.ID) *editor {
	t, owned := find(s, id)
	e, text := &editor{s: s, original: t, form: s.Drafts.Form()}, ""
	if t.Rows != nil {
		text = tablefile.Editable(t)
	}
	if !owned {
		e.original.ID = ""
	}
	e.text = play.Declare(e.form, textDraft.Of(t.ID), text)
	e.details = play.Declare(e.form, detailsDraft.Of(t.ID), details{Name: t.Name})
	return e
}

const textField browser.Element = "table-text"

func (e *editor) source() source { return source{cmp.Or(e.long, e.text.Get()), e.details.Get().Hints} }

func (e *editor) setText(text string) {
	if e.long, e.fileErr = "", nil; len(text) > maxDraft {
		e.long = text
		return
	}
	e.text.Set(text)
}

func (e *editor) chosen(event browser.Event) {
	event.ReadFile(tablefile.MaxMegabytes, func(f browser.File, err error) {
		defer e.s.Redraw()
		text, note := "", ""
		if err == nil {
			text, note, err = tablefile.Text(f.Data)
		}
		if err == nil && strings.TrimSpace(text) == "" {
			err = rules.Refusef("“%s” is empty.", f.Name)
		}
		if e.fileErr = err; err == nil {
			e.fileNote = note
			e.details.Change(func(d *details) { d.Hints = tablefile.Hints{FileName: f.Name} })
			e.setText(text)
		}
	})
}

// table is the reading under the name that the player, the text or the file gives.
func (e *editor) table() table.Table {
	t, d := e.reading.Table, e.details.Get()
	file := strings.TrimSuffix(d.Hints.FileName, path.Ext(d.Hints.FileName))
	t.ID, t.Pinned, t.Name = e.original.ID, e.original.Pinned, table.Line(cmp.Or(d.Name, t.Name, file))
	return t
}

// Follow implements session.Follower.
func (e *editor) Follow() {
	now := e.source()
	if e.read != nil && *e.read == now {
		return
	}
	e.read, e.faults = &now, nil
	if e.reading, e.err = tablefile.Read(now.text, now.hints); e.err == nil {
		e.faults, e.err = e.reading.Table.Faults()
	}
}

// rewrite replaces the text with a mended table.
func (e *editor) rewrite(t table.Table) {
	e.fileNote = ""
	e.details.Set(details{Name: t.Name})
	e.setText(tablefile.Editable(t))
}

// close drops the form, and shows a table or else the list.
func (e *editor) close(id rules.ID) {
	e.form.Discard()
	if id == "" {
		e.s.Swap(session.TablesPath)
	} else {
		e.s.Swap(href(id))
	}
}

func (e *editor) save() {
	if e.s.Refused(e.err) {
		return
	}
	if id, err := e.s.Tables.Save(e.table()); !e.s.Refused(err) {
		e.close(id)
	}
}

func (e *editor) Page() kit.Page {
	title, t, text := "New table", e.table(), e.source().text
	if t.ID != "" {
		title = "Edit table"
	}
	var fileProblem *kit.Node
	if e.fileErr != nil {
		fileProblem = kit.Problem(e.fileErr.Error())
	}
	detail := func(label, placeholder string, field func(*details) *string) kit.Field {
		set := func(typed string) { e.details.Change(func(d *details) { *field(d) = typed }) }
		value := kit.Binding{Text: *field(new(e.details.Get())), Set: set}
		return kit.Field{Label: label, Placeholder: placeholder, Value: value, Code: true}
	}
	rows := kit.Field{ID: textField, Label: "Rows", Placeholder: "1-3 Fog\n4-5 {2d6} crows\n6 {Weather}", Lines: 4}
	rows.Value, rows.Code = kit.Binding{Text: text, Set: e.setText}, true
	return kit.Page{
		Title: title,
		Form:  true,
		Body: kit.Stack(
			session.Restored(e.form),
			rows.Node(),
			kit.Hint("Type a list, or paste from a book, a spreadsheet, Markdown or Foundry. "+
				"Braces call dice or another table."),
			kit.If(e.long != "", kit.Warning("This is too long to keep as a draft. Save it before you leave.")),
			kit.FileField("Table file", e.chosen),
			fileProblem,
			kit.Inline(
				detail("Table name", t.Name, func(d *details) *string { return &d.Name }).Node(),
				detail("Its dice", t.Dice, func(d *details) *string { return &d.Hints.Dice }).Node().Class("narrow"),
			),
			kit.If(strings.TrimSpace(text) != "", e.preview(t)),
		),
		Dock: kit.Buttons(kit.Button("Cancel", func() { e.close(e.original.ID) }), kit.Primary("Save table", e.save)),
	}
}

func (e *editor) preview(t table.Table) *kit.Node {
	plain := func(on bool) { e.details.Change(func(d *details) { d.Hints.Plain = on }) }
	notes, err := callNotes(e.s, t)
	var problem *kit.Node
	if err = cmp.Or(e.err, err); err != nil {
		problem = kit.Problem(err.Error())
	}
	if notes = append(notes, e.reading.Notes...); e.fileNote != "" {
		notes = append(notes, e.fileNote)
	}
	return kit.Stack(
		kit.Tag("h2", "How it reads"),
		problem,
		e.mending(t),
		kit.Div("stack", kit.Each(notes, kit.Warning)...),
		kit.If(t.Rows != nil, e.rows.node(t, nil, func(i int) { e.editRow(t, i) })),
		kit.Checkbox(
			"Take each line as a row",
			"For lines whose numbers are part of the text.",
			e.read.hints.Plain,
			plain,
		),
	)
}
