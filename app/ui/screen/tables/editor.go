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
	s     *session.Session
	id    rules.ID
	draft play.DraftName
	done  func(saved rules.ID)

	source
	// name overrides the one in the text, and fileNote is about the file's encoding.
	name, fileNote string
	fileErr        error

	// The rest is the reading of read.
	read    *source
	reading tablefile.Reading
	faults  []table.Fault
	err     error
	rows    rows
}

type source struct {
	text  string
	hints tablefile.Hints
}

func newEditor(s *session.Session, t table.Table, done func(rules.ID)) *editor {
	e := &editor{s: s, id: t.ID, name: t.Name, draft: play.DraftName("table").Of(t.ID), done: done}
	if e.text = s.Drafts.Get(e.draft); t.Rows != nil && (e.text == "" || t.ID == "") {
		e.text = tablefile.Editable(t)
	}
	s.AfterDraw(browser.Element(session.Pane).ScrollToStart)
	s.AfterDraw(textField.Hold)
	return e
}

const textField browser.Element = "table-text"

func (e *editor) setText(text string) {
	e.text, e.fileErr = text, nil
	if len(text) > maxDraft {
		text = ""
	}
	e.s.Drafts.Set(e.draft, text)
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
			e.hints, e.fileNote = tablefile.Hints{FileName: f.Name}, note
			e.setText(text)
		}
	})
}

// table is the reading under the name that the player, the text or the file gives.
func (e *editor) table() table.Table {
	t := e.reading.Table
	t.ID, t.Name = e.id, table.Line(
		cmp.Or(e.name, t.Name, strings.TrimSuffix(e.hints.FileName, path.Ext(e.hints.FileName))),
	)
	return t
}

func (e *editor) reread() {
	if e.read != nil && *e.read == e.source {
		return
	}
	e.read, e.faults = new(e.source), nil
	if e.reading, e.err = tablefile.Read(e.text, e.hints); e.err == nil {
		e.faults, e.err = e.reading.Table.Faults()
	}
}

// rewrite replaces the text with a mended table.
func (e *editor) rewrite(t table.Table) {
	e.name, e.hints, e.fileNote = t.Name, tablefile.Hints{}, ""
	e.setText(tablefile.Editable(t))
}

func (e *editor) close(saved rules.ID) {
	e.s.Drafts.Set(e.draft, "")
	e.done(saved)
}

func (e *editor) save() {
	if e.s.Refused(e.err) {
		return
	}
	if id, err := e.s.Tables.Save(e.table()); !e.s.Refused(err) {
		e.close(id)
	}
}

func (e *editor) page() kit.Page {
	title, t := "New table", e.table()
	if e.id != "" {
		title = "Edit table"
	}
	var fileProblem *kit.Node
	if e.fileErr != nil {
		fileProblem = kit.Problem(e.fileErr.Error())
	}
	return kit.Page{
		Title: title,
		Form:  true,
		Body: kit.Stack(
			kit.Field{
				ID:          textField,
				Label:       "Rows",
				Placeholder: "1-3 Fog\n4-5 {2d6} crows\n6 {Weather}",
				Value:       kit.Binding{Text: e.text, Set: e.setText},
				Lines:       4,
				Code:        true,
			}.Node(),
			kit.Hint(
				"Type a list, or paste from a book, a spreadsheet, Markdown or Foundry. Braces call dice or another table.",
			),
			kit.FileField("Table file", e.chosen),
			fileProblem,
			kit.Div(
				"inline",
				kit.Field{Label: "Table name", Placeholder: t.Name, Value: kit.Bind(&e.name)}.Node(),
				kit.Field{
					Label:       "Its dice",
					Placeholder: t.Dice,
					Value:       kit.Bind(&e.hints.Dice),
					Code:        true,
				}.Node().
					Class("narrow"),
			),
			kit.If(strings.TrimSpace(e.text) != "", e.preview(t)),
		),
		Dock: kit.Buttons(kit.Button("Cancel", func() { e.done("") }), kit.Primary("Save table", e.save)),
	}
}

func (e *editor) preview(t table.Table) *kit.Node {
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
		kit.If(t.Rows != nil, e.rows.node(t, nil, func(i int) { e.s.Open(e.editRow(t, i)) })),
		kit.Tick("Take each line as a row", "For lines whose numbers are part of the text.", &e.hints.Plain),
	)
}
