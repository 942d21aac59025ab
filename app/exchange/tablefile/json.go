package tablefile

import (
	"cmp"
	"encoding/json"
	"fmt"
	"path"
	"slices"
	"strings"

	"yesand/rules"
	"yesand/rules/dice"
	"yesand/rules/table"
)

const (
	errDamaged  rules.Code = "tablefile.damaged"
	errNoTables rules.Code = "tablefile.noTables"
)

// findJSON passes over the fence and comments that JSON has when copied from a chat.
func findJSON(text string) (data string, found bool) {
	data = strings.TrimSpace(text)
	for strings.HasPrefix(data, "//") || strings.HasPrefix(data, "```") {
		_, data, _ = strings.Cut(data, "\n")
		data = strings.TrimSpace(data)
	}
	inner := strings.TrimLeft(data, "[{ \t\n")
	return strings.TrimSuffix(data, "```"), inner != data && strings.HasPrefix(inner, `"`)
}

// node is a JSON value. Unlike a map, it keeps its members in order.
type node struct {
	key, text string
	list      bool
	children  []node
}

// get gives the first of some members that is there, or an empty node.
func (n node) get(keys ...string) node {
	for _, key := range keys {
		for _, child := range n.children {
			if strings.EqualFold(child.key, key) && (child.text != "" || child.children != nil) {
				return child
			}
		}
	}
	return node{}
}

func (r *reader) parseJSON(in *json.Decoder, depth int) (n node, err error) {
	r.tick()
	token, err := in.Token()
	if err != nil || depth > maxNesting {
		return n, errDamaged
	}
	switch value := token.(type) {
	case string:
		n.text = strings.ReplaceAll(value, linkMark, "")
	case json.Number, bool:
		n.text = fmt.Sprint(value)
	case json.Delim:
		for n.list = value == '['; in.More(); {
			var key, child node
			if !n.list {
				key, err = r.parseJSON(in, depth+1)
			}
			if err == nil {
				child, err = r.parseJSON(in, depth+1)
			}
			if err != nil {
				return n, err
			}
			child.key = key.text
			n.children = append(n.children, child)
			if len(n.children) > table.MaxRows {
				return n, table.ErrTooManyRows
			}
		}
		if _, err := in.Token(); err != nil {
			return n, errDamaged
		}
	}
	return n, nil
}

// json reads one JSON value, or several in a row as in a Foundry pack.
func (r *reader) json(text string) error {
	in := json.NewDecoder(strings.NewReader(text))
	in.UseNumber()
	for in.More() {
		root, err := r.parseJSON(in, 0)
		if err != nil {
			return err
		}
		r.Name = cmp.Or(r.Name, root.get("title", "label").text)
		r.source(root)
		if root.list && len(root.children) > 0 && (root.children[0].text != "" || isRow(root.children[0])) {
			root.key = "entries"
			root = node{children: []node{root}}
		}
		if r.search(draft{}, root); r.drafts == nil && !in.More() {
			r.jsonCells(draft{}, root)
			if len(r.drafts) > 1 {
				r.note(unsureTables)
			}
		}
	}
	if len(r.drafts) == 0 {
		return errNoTables
	}
	r.dropReplaced()
	return nil
}

// source takes the credit from a Datasworn package, or from a part of one.
func (r *reader) source(n node) {
	if n.get("authors").list {
		r.credit(n.get("title").text)
	}
	for _, author := range n.get("authors").children {
		r.credit(cmp.Or(author.get("name").text, author.text))
	}
	r.credit(n.get("license").text)
}

func isRow(n node) bool { return rowSpans(n) != nil || n.get("weight").text != "" }

// search finds the tables in a value, wherever a pack or a package keeps them.
func (r *reader) search(d draft, n node) {
	r.tick()
	d.descend(n.get("name", "displayName").text)
	first, diced := len(r.drafts), n.get("dice", "formula").text != ""
	for _, child := range n.children {
		if len(child.children) == 0 {
			continue
		}
		key, top := strings.ToLower(child.key), child.children[0]
		worded := top.text != "" || top.get("text", "result").text != ""
		switch {
		case !child.list:
			r.search(d, child)
		case words("json rows").has(key) && (worded || isRow(top)), diced && isRow(top):
			r.jsonTable(d, n, child)
		case rowSpans(top) != nil && worded:
			r.skipped.add(d.name + " " + child.key)
		default:
			r.search(d, child)
		}
	}
	if n.get("entries2").list || n.get("oracle_type").text == "table_shared_rolls" {
		r.joinAll(d, r.drafts[first:], eachColumn)
	}
}

// jsonCells reads JSON of no known form as cells: a list's texts, texts by number, or records that have a number.
func (r *reader) jsonCells(d draft, n node) {
	d.descend(cmp.Or(n.get("name", "title").text, n.key))
	var records []record
	for i, child := range n.children {
		keys, cells := []string{""}, []string{child.key, child.text}
		for _, member := range child.children {
			keys, cells = append(keys, member.key), append(cells[:len(keys)], member.text)
		}
		switch rec := newRecord(i+1, cells); {
		case !n.list && !numeric(child.key), child.text == "" && !rec.data:
			r.jsonCells(d, child)
		case records == nil && len(keys) > 1:
			records = append(records, newRecord(0, keys), rec)
		default:
			records = append(records, rec)
		}
	}
	if len(records) > 1 {
		r.grid(d, records)
	}
}

func (r *reader) jsonTable(d draft, n, rows node) {
	r.source(n.get("_source"))
	t := r.add(d)
	t.key = n.get("_id", "id").text
	if t.name == "" && rows.key != "results" {
		t.name = strings.ReplaceAll(t.key, "_", " ")
	}
	if rows.key == "entries2" {
		t.name, t.key = t.name+" 2", ""
	}
	formula := n.get("formula", "dice").text
	notation := formula
	if rows.key == "results" {
		notation, _ = foundryRoll(formula) // One that has no match here gives "", which is no dice.
		t.shares = true
	}
	if e, err := dice.Parse(notation); err == nil {
		t.declared = e.String()
	} else if formula != "" {
		t.note("The formula “%.40s” cannot be rolled here, so the dice come from the rows.", formula)
	}
	t.Table.Deck = n.get("replacement").text == "false"
	spanned := slices.ContainsFunc(rows.children, func(row node) bool { return rowSpans(row) != nil })
	for i, row := range rows.children {
		r.tick()
		it := item{line: i + 1, spans: rowSpans(row), weight: cellWeight(row.get("weight").text)}
		switch {
		case row.children == nil:
			it.text = row.text
		case rows.key == "results":
			it.text = t.foundryText(row)
		default:
			it.text = inline(rowText(row))
		}
		if spanned && it.spans == nil {
			t.note("“%.40s” has no range, so it is left out.", it.text)
			continue
		}
		t.items = append(t.items, it)
	}
	if rows.key == "options" {
		r.search(d, rows)
	}
}

// rowSpans reads range: [1, 3], min and max, or those within roll.
func rowSpans(row node) []span {
	if roll := row.get("roll"); roll.children != nil {
		row = roll
	}
	ends := row.get("range").children
	if len(ends) != 2 {
		ends = []node{row.get("min", "floor"), row.get("max", "ceiling")}
	}
	from, to := cellSpans(ends[0].text), cellSpans(ends[1].text)
	if from == nil || to == nil {
		return nil
	}
	return []span{{from: from[0].from, to: to[0].to, ranged: true}}
}

// rowText gives the Markdown of a Datasworn or Mythic row, without its embeds, and with the oracles
// that it rolls as calls.
func rowText(row node) string {
	text := row.get("text", "result", "summary").text
	text = joined(text, row.get("text2").text, row.get("text3").text, row.get("description").text)
	text = embedPattern().ReplaceAllString(text, "")
	for _, roll := range row.get("oracle_rolls").children {
		id, times := roll.get("oracle").text, roll.get("number_of_rolls").text
		if id == "" { // A table may not call itself, so "Roll twice" is left to the player.
			continue
		}
		key := strings.TrimPrefix(cmp.Or(times, "1")+timesMark+id, "1"+timesMark)
		if before, after, linked := strings.Cut(text, ":"+id+")"); linked && strings.Contains(before, "](") {
			before = before[:strings.LastIndex(before, "](")]
			start := max(0, strings.LastIndexByte(before, '['))
			text = before[:start] + escape(link(key, "{"+strings.TrimPrefix(before[start:], "[")+"}")) + after
		} else {
			text = joined(text, escape(link(key, "{"+path.Base(id)+"}")))
		}
	}
	return text
}

var embedPattern = pattern(`\{\{[^{}]*\}\}`)
