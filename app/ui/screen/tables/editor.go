package tables

import (
	"cmp"
	"path"
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"yesand/app/archive"
	"yesand/app/browser"
	"yesand/app/campaign"
	"yesand/app/exchange/tablefile"
	"yesand/app/play"
	"yesand/app/text"
	"yesand/app/ui/kit"
	"yesand/app/ui/session"
	"yesand/rules"
	"yesand/rules/dice"
	"yesand/rules/table"
)

// maxDraft is the longest text that is kept as a draft. A longer one came from a
// file or a paste, and would take a fair part of storage.
const maxDraft = 50_000

// editor is the one box for typed, pasted or chosen text, and its reading. Mending a
// lone table rewrites the text. The mends to one of several are kept beside the text,
// and made again whenever it is read.
type editor struct {
	app.Compo
	session.Visit

	// original is the table being edited. One of ours has no id, and is saved as a copy.
	original table.Table
	form     *play.Form
	text     play.Field[string]
	details  play.Field[details]
	// long stands in for the text while that is too long for a draft.
	long  string
	mends play.Field[tablefile.Mends]
	// receipts say which tables Save all has made from the text.
	receipts play.Field[tablefile.Receipts]
	// longMends and longReceipts stand in for those while the text is long.
	longMends    tablefile.Mends
	longReceipts tablefile.Receipts

	// fileNote is about the file's encoding.
	fileNote string
	// fileProblem says why the file could not be used.
	fileProblem string

	// hidden keeps a long file's text out of the box, where it would slow each keystroke.
	hidden bool

	reading reading
}

// details are the editor's other fields. Name overrides the one in the text.
type details struct {
	Name  string
	Hints tablefile.Hints
	// Overlaps is the table's. Deck makes a deck of a text that is none, and the reverse.
	Overlaps, Deck bool
}

type source struct {
	text  string
	hints tablefile.Hints
}

const (
	textDraft     archive.DraftName = "table"
	detailsDraft  archive.DraftName = "table-details"
	mendsDraft    archive.DraftName = "table-mends"
	receiptsDraft archive.DraftName = "table-receipts"
)

func (e *editor) OnInit() {
	t, owned := find(e.S, rules.ID(strings.TrimPrefix(e.Fragment, editPrefix)))
	e.original, e.form = t, e.S.Game.Drafts.Form()
	if !owned {
		e.original.ID = ""
	}
	saved := ""
	if t.Rows != nil {
		saved = tablefile.Editable(t)
	}
	e.text = play.Declare(e.form, textDraft.Of(t.ID), saved)
	e.details = play.Declare(e.form, detailsDraft.Of(t.ID), details{Name: t.Name, Overlaps: t.Overlaps, Deck: t.Deck})
	e.mends = play.Declare(e.form, mendsDraft.Of(t.ID), tablefile.Mends(nil))
	e.receipts = play.Declare(e.form, receiptsDraft.Of(t.ID), tablefile.Receipts(nil))
	e.hidden = len(saved) > maxDraft
	e.startReading()
}

func (e *editor) OnUpdate(app.Context) {
	if e.input() != e.reading.wanted {
		e.startReading()
	}
}

func (e *editor) OnDismount() { e.reading.cancel() }

const textField browser.Element = "table-text"

func (e *editor) source() source { return source{cmp.Or(e.long, e.text.Get()), e.details.Get().Hints} }

func (e *editor) setText(typed string) {
	mends, receipts := e.getMends(), e.getReceipts()
	e.long, e.fileProblem = "", ""
	if len(typed) > maxDraft {
		e.long = typed
	} else {
		e.text.Set(typed)
	}
	e.setMends(mends)
	e.setReceipts(receipts)
}

func (e *editor) getReceipts() tablefile.Receipts {
	if e.long != "" {
		return e.longReceipts
	}
	return e.receipts.Get()
}

func (e *editor) setReceipts(receipts tablefile.Receipts) {
	if e.long != "" {
		e.longReceipts = receipts
	} else {
		e.receipts.Set(receipts)
	}
}

func (e *editor) getMends() tablefile.Mends {
	if e.long != "" {
		return e.longMends
	}
	return e.mends.Get()
}

func (e *editor) setMends(mends tablefile.Mends) {
	if e.long != "" {
		e.longMends = mends
	} else {
		e.mends.Set(mends)
	}
}

func (e *editor) chosen(event browser.Event) {
	event.ReadFile(tablefile.MaxMegabytes, func(f browser.File, err error) {
		if err != nil {
			e.fileProblem = text.Error(err)
		} else {
			e.load(f)
		}
		e.S.Stage.Redraw()
	})
}

// load puts a file's text in the box.
func (e *editor) load(f browser.File) {
	switch content, note, err := tablefile.Text(f.Data); {
	case err != nil:
		e.fileProblem = text.Error(err)
	case strings.TrimSpace(content) == "":
		e.fileProblem = text.T("“%s” is empty.", f.Name)
	default:
		e.fileNote, e.hidden = note, len(content) > maxDraft
		e.details.Change(func(d *details) { d.Hints = tablefile.Hints{FileName: f.Name} })
		e.setText(content)
		e.setMends(nil)
		e.reading.mended++
	}
}

// close drops the form, and shows a table or else the list.
func (e *editor) close(id rules.ID) {
	e.form.Discard()
	if id == "" {
		e.S.Stage.Swap(session.TablesPath)
	} else {
		e.S.Stage.Swap(href(id))
	}
}

// name is the one that the player, the text or the file gives.
func (e *editor) name(inText string) string {
	d := e.details.Get()
	return table.Line(cmp.Or(d.Name, inText, strings.TrimSuffix(d.Hints.FileName, path.Ext(d.Hints.FileName))))
}

// table is the only one that was read, as it will be saved.
func (e *editor) table() table.Table {
	t, was := e.reading.tables[0].Table, e.original
	t.ID, t.Pinned, t.Collection, t.Credit = was.ID, was.Pinned, was.Collection, cmp.Or(t.Credit, was.Credit)
	t.Name, t.Deck = e.name(t.Name), e.deck()
	return t
}

// deck reports whether a lone table is a deck.
func (e *editor) deck() bool {
	return len(e.reading.tables) == 1 && e.reading.tables[0].Table.Deck != e.details.Get().Deck
}

func (e *editor) save() {
	s := e.S
	switch {
	case !e.reading.current(e):
		s.Busy(text.T("Reading…"), func(progress campaign.Progress) {
			e.reading.read(e, progress)
			s.Stage.AfterDraw(e.save)
		})
	case e.reading.err != nil:
		s.Stage.Refused(e.reading.err)
	case e.reading.collection:
		s.Busy(text.T("Saving the tables…"), e.saveAll)
	default:
		s.SaveTable(e.table(), e.close)
	}
}

func (e *editor) saveAll(progress campaign.Progress) {
	s, tables := e.S, e.reading.tables
	receipts := e.getReceipts().For(asMended(tables))
	var sound []play.Pasted
	for i, t := range tables {
		if t.sound() {
			sound = append(sound, play.Pasted{Table: t.Table, Receipt: &receipts[i]})
		}
	}
	name := rules.Cut(cmp.Or(e.name(e.reading.Name), text.T("Imported")), rules.MaxName)
	saved, err := s.Game.Tables.SaveAll(name, sound, progress)
	if s.Stage.Refused(err) {
		return
	}
	had, left := len(sound)-saved, len(tables)-len(sound)
	if left > 0 {
		e.setReceipts(receipts)
		e.reading.openFaulty()
	} else {
		e.close("")
	}
	s.Stage.Say(text.Sentences(
		text.N("%[1]d table saved in “%[2]s”.", "%[1]d tables saved in “%[2]s”.", saved, name),
		kit.When(had > 0, text.N("You had %d already.", "You had %d already.", had)),
		kit.When(
			left > 0,
			text.N("Still here, to mend and save: %d table.", "Still here, to mend and save: %d tables.", left),
		),
	))
}

func (e *editor) Render() app.UI {
	title, verb, typed := text.T("New table"), text.T("Save table"), e.source().text
	if e.original.ID != "" {
		title = text.T("Edit table")
	}
	if e.reading.collection {
		verb = text.T("Save all")
	}
	hint := text.T("Type a list, or paste from a book, a spreadsheet, Markdown, Foundry, Datasworn, Mythic or " +
		"Perchance. Braces call dice or another table.")
	return e.S.Page(kit.Page{
		Title: title,
		Form:  true,
		Body: kit.Stack(
			session.Restored(e.form),
			e.box(typed),
			kit.If(strings.Count(typed, "\n") < 3, kit.Hint(hint)), // With more lines, the preview needs the room.
			kit.If(e.long != "", kit.Warning(text.T("This is too long to keep as a draft. Save it before you leave."))),
			e.choices(), // On a phone, the preview is out of sight.
			kit.FileField(text.T("Table file"), e.chosen),
			kit.If(e.fileProblem != "", kit.Problem(e.fileProblem)),
			e.naming(),
			kit.If(strings.TrimSpace(typed) != "", e.preview()),
		),
		Dock: kit.Buttons(kit.Button(text.T("Cancel"), func() { e.close(e.original.ID) }), kit.Primary(verb, e.save)),
	})
}

func (e *editor) box(typed string) app.UI {
	if e.hidden {
		return kit.Button(text.T("Show the text, to edit it"), func() { e.hidden = false })
	}
	return &kit.Field{
		ID:          textField,
		Label:       text.T("Rows"),
		Placeholder: text.T("1-3 Fog\n4-5 {2d6} crows\n6 {Weather}"),
		Value:       kit.Binding{Text: typed, Set: e.setText},
		Lines:       4,
		Code:        true,
	}
}

func (e *editor) naming() app.UI {
	detail := func(label, placeholder string, field func(*details) *string) *kit.Field {
		set := func(typed string) { e.details.Change(func(d *details) { *field(d) = typed }) }
		value := kit.Binding{Text: *field(new(e.details.Get())), Set: set}
		return &kit.Field{Label: label, Placeholder: placeholder, Value: value, Code: true}
	}
	name := func(d *details) *string { return &d.Name }
	if e.reading.collection {
		return kit.Inline(detail(text.T("Name of the collection"), e.name(e.reading.Name), name))
	}
	var t table.Table
	if len(e.reading.tables) == 1 {
		t = e.table()
	}
	itsDice := detail(text.T("Its dice"), dice.Name(t.Dice), func(d *details) *string { return &d.Hints.Dice })
	itsDice.Class = "narrow"
	return kit.Inline(detail(text.T("Table name"), t.Name, name), itsDice)
}
