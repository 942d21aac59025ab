package tablefile

import (
	"bytes"
	"cmp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"yesand/app/text"
	"yesand/rules"
	"yesand/rules/table"
)

// draft is a table as it was written, before it has dice and a name of its own.
type draft struct {
	Reading
	// label is what its header calls it, and parents are the headings above its name.
	name, label string
	parents     []string
	// key is what links know it by.
	key   string
	items []item
	// declared is the dice that it names, and mentioned those in the prose above it.
	declared, mentioned string
	// bounds is set if each single number is the top of a range.
	bounds bool
	// shares is set if a roll gives every row that holds its total, as in Foundry.
	shares bool
	// sure is set if the text around the table shows that it is a random table, and apart if it shows that
	// each column is one.
	sure, apart bool
	// rollsLeft is set if its texts hold ranges that could be its rolls.
	rollsLeft bool
	err       error
}

// item is a row as it was written: with spans, a weight, or neither.
type item struct {
	line int
	text string
	// more holds the lines that the text runs on to.
	more   []string
	spans  []span
	weight *float64
}

// whole joins the row's lines. A word that was wrapped at a hyphen keeps it, since it may be the word's own.
func (it item) whole() string {
	text := []byte(it.text)
	for _, more := range it.more {
		stem, hyphen := bytes.CutSuffix(text, []byte("-"))
		if last, _ := utf8.DecodeLastRune(stem); !hyphen || !unicode.IsLetter(last) || !startsLower(more) {
			text = append(text, ' ')
		}
		text = append(text, more...)
	}
	return table.Line(string(text))
}

// add starts a table with what is known of it so far.
func (r *reader) add(d draft) *draft {
	d.Notes = slices.Clone(d.Notes)
	r.drafts = append(r.drafts, &d)
	return &d
}

// descend names the draft, and makes its former name the last of its parent headings.
func (d *draft) descend(name string) {
	if name == "" || strings.EqualFold(name, d.name) {
		return
	}
	if d.name != "" {
		d.parents = append(slices.Clip(d.parents), d.name)
	}
	d.name = rules.Cut(name, 2*rules.MaxName)
}

// wrapped adds a line with no number to the row above it.
func (d *draft) wrapped(text string) {
	last := &d.items[len(d.items)-1]
	if last.text == "" {
		last.text = text
		return
	}
	d.note("Lines with no number were joined to the row above them.")
	last.more = append(last.more, text)
}

// titles takes the lines above the rows as the name, the dice, or both.
func (r *reader) titles(d *draft, lines []string) {
	named, passing := false, false // passing is set while the dice are only from a sentence.
	for _, text := range lines {
		if strings.HasPrefix(text, creditLabel) {
			r.prose(text)
			continue
		}
		text = strings.Trim(strings.TrimLeft(text, "#"), " *_:,;\t")
		notation, rest := findDice(text)
		short := strings.Count(text, " ") < 10
		if !short {
			d.mentioned = cmp.Or(notation, d.mentioned)
		} else if notation != "" && (d.declared == "" || d.declared == notation || rest == "" || passing) {
			d.declared, text, passing = notation, rest, strings.HasSuffix(rest, ".")
		}
		switch {
		case text == "" || isHeading(text):
		case !named && (short && !strings.HasSuffix(text, ".") || d.name == ""):
			d.descend(text)
			named = true
		default:
			r.prose(text)
		}
	}
}

// joinAll adds a table that rolls each of some others, if the player chose that.
func (r *reader) joinAll(d draft, parts []*draft, usual text.Message) {
	if len(parts) < 2 || !r.offer(usual, joinColumns) {
		return
	}
	var calls []string
	for _, part := range parts {
		calls = append(calls, r.call(part))
	}
	all := r.add(draft{name: cmp.Or(d.name, text.T("All columns")), parents: d.parents, key: d.key})
	all.items = []item{{text: strings.Join(calls, " ")}}
}
