// Package tablefile reads random tables in the forms that people keep them in,
// and writes them as Markdown and CSV. docs/tables.md lists the forms.
package tablefile

import (
	"path"
	"slices"
	"strings"

	"yesand/rules"
	"yesand/rules/table"
)

// MaxMegabytes is the largest file that is read.
const MaxMegabytes = 8

const (
	maxLines   = 100_000
	maxTables  = 2_000
	maxColumns = 100
	// maxCompared is the longest text whose other readings are made before they are chosen.
	maxCompared = 200_000
	// maxLineBytes has room for the longest row in any script.
	maxLineBytes = 5 * rules.MaxProse
)

// Why nothing could be read.
const (
	ErrEmpty    rules.Code = "tablefile.empty"
	ErrTooLarge rules.Code = "tablefile.tooLarge"
	ErrBinary   rules.Code = "tablefile.binary"
	ErrUnmarked rules.Code = "tablefile.unmarked"
	ErrYAML     rules.Code = "tablefile.yaml"

	errTooManyLines   rules.Code = "tablefile.tooManyLines"
	errTooManyTables  rules.Code = "tablefile.tooManyTables"
	errTooManyColumns rules.Code = "tablefile.tooManyColumns"
)

// Hints are what is known besides the text.
type Hints struct {
	// FileName is empty for pasted text.
	FileName string
	// Dice overrides the dice that the text names or implies.
	Dice string
	// Plain takes each line as a row, numbers and all.
	Plain bool
	// Choice is a place in the document's Choices.
	Choice int
}

// ReadAll is the one way in for a text of tables. It reads the text in the usual way, and again for each
// fork that this meets, and keeps the readings that fit their dice. It calls step now and then, which
// may pause it.
func ReadAll(text string, hints Hints, step func()) (Document, error) {
	// Decoding a file can make three bytes of one.
	if len(text) > 3*MaxMegabytes<<20 || hints.FileName == "" && len(text) > MaxMegabytes<<20 {
		return Document{}, ErrTooLarge
	}
	text = strings.ReplaceAll(strings.ReplaceAll(text, "\r", ""), linkMark, "")
	all := []*reader{{hints: hints, step: step}}
	all[0].read(text)
	for i, f := range all[0].forks {
		all = append(all, &reader{hints: hints, step: step, taken: f})
		if len(text) <= maxCompared || hints.Choice == i+1 {
			all[i+1].read(text)
		}
	}
	if len(text) <= maxCompared {
		all = sift(all)
	}
	chosen := all[0]
	if hints.Choice > 0 && hints.Choice < len(all) {
		chosen = all[hints.Choice]
	}
	for i := 0; len(all) > 1 && i < len(all); i++ {
		chosen.Choices = append(chosen.Choices, all[i].choiceName(all))
		chosen.Readings = append(chosen.Readings, all[i].library())
	}
	return chosen.Document, chosen.err
}

// reader gathers drafts from any form, and then makes a document of them.
type reader struct {
	Document
	hints  Hints
	step   func()
	ticks  int
	drafts []*draft
	err    error
	// forks are those that were met, and taken the one at which this reading goes the other way.
	forks []fork
	taken fork
	// worst is the fit of the worst table, and sound counts those that fit.
	worst fit
	sound int
	// strict is set within a chapter, where only what names its dice is a table.
	strict bool
	// wary is set in any Markdown, where lines such as "**Range:** Touch" are no rows.
	wary bool
	// around is the prose that is left out, and skipped the lists and tables.
	around, skipped omissions
}

// tick counts one line's worth of work, and lets the caller pause after every 200.
func (r *reader) tick() {
	r.ticks++
	if r.ticks%200 == 0 {
		r.step()
	}
}

func (r *reader) extension() string { return strings.ToLower(path.Ext(r.hints.FileName)) }

func (r *reader) isSpreadsheet() bool { return r.extension() == ".csv" || r.extension() == ".tsv" }

func (r *reader) read(text string) {
	r.step()
	if r.err = r.gather(text); r.err == nil {
		r.err = r.finish()
	}
}

// gather gives the text to the grammar that it is written in.
func (r *reader) gather(text string) error {
	if data, found := findJSON(text); found && !r.hints.Plain {
		return r.json(data)
	}
	if data := r.fencedFoundry(text); data != "" {
		return r.json(data)
	}
	if err := countLines(text); err != nil {
		return err
	}
	if r.hints.Plain {
		d := r.add(draft{})
		for i, l := range strings.Split(text, "\n") {
			r.tick()
			if table.Line(l) != "" {
				d.items = append(d.items, item{line: i + 1, text: l})
			}
		}
		return nil
	}
	if r.isSpreadsheet() {
		lines := strings.Split(text, "\n")
		r.unwrap(lines)
		r.loose(draft{}, r.lines(lines))
		return nil
	}
	lines := strings.Split(asMarkdown(text), "\n")
	fronted := r.unwrap(lines)
	switch r.alignedTables(lines); {
	case r.extension() == ".yaml" || r.extension() == ".yml" || isYAML(lines):
		return ErrYAML
	case isPerchance(lines):
		r.perchance(lines)
	case fronted || r.extension() == ".md" || slices.ContainsFunc(lines, isMarkdownOnly):
		return r.markdown(strings.Join(lines, "\n"))
	default:
		r.loose(draft{}, r.lines(lines))
	}
	return nil
}

// countLines refuses what is plainly too long, before any of it is read. A table may
// have titles, and a row may take two lines, so one just past the limit is read first.
func countLines(text string) error {
	const most = table.MaxRows + 10
	lines, run, labelled := 0, 0, 0
	for l := range strings.Lines(text) {
		lines++
		run++
		if l == "\n" || l[0] == '#' {
			run, labelled = 0, 0
		} else if strings.IndexByte(digits+"|-*", l[0]) >= 0 {
			labelled++
		}
		switch {
		case labelled > most, run > most && labelled == 0, run > 2*most:
			return table.ErrTooManyRows
		case lines > maxLines:
			return errTooManyLines
		case len(l) > maxLineBytes:
			return rules.Refuse("tablefile.lineTooLong", lines)
		}
	}
	return nil
}
