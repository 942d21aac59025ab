package tablefile

import (
	"strings"

	"yesand/app/text"
)

// perchancePattern finds an escape, a [call] or a {choice}.
var perchancePattern = pattern(`\\.|\[[^\[\]]*\]|\{[^{}]*\}`)

// perchanceLine takes off a line's comment, and measures its indent.
func perchanceLine(raw string) (text string, indent int) {
	raw = strings.ReplaceAll(raw, "\t", "  ")
	text, _, _ = strings.Cut(" "+raw, " //")
	return strings.TrimSpace(text), len(raw) - len(strings.TrimLeft(raw, " "))
}

// isPerchance looks for one-word names over indented items, with nothing else at the
// margin but properties and functions.
func isPerchance(lines []string) bool {
	lists, opened := 0, false
	for _, raw := range lines {
		text, indent := perchanceLine(raw)
		name, _, assigns := strings.Cut(text, "=")
		name, _, _ = strings.Cut(strings.TrimPrefix(name, "async "), "(")
		switch {
		case text == "":
		case indent == 0 && (!isIdentifier(strings.TrimSpace(name)) || !assigns && name != text):
			return false
		case indent == 0:
			opened = !assigns
		case opened:
			if l := newLine(0, text, false); l.bullet || l.marked() && lists == 0 {
				return false
			}
			lists, opened = lists+1, false
		}
	}
	return lists > 0
}

// perchance reads named lists. An item with items of its own is a list too.
func (r *reader) perchance(lines []string) {
	type level struct {
		indent int
		draft  draft
		list   *draft
	}
	var open []level
	skip := -1
	for i, raw := range lines {
		r.tick()
		text, indent := perchanceLine(raw)
		if text == "" || skip >= 0 && indent > skip {
			continue
		}
		for skip = -1; len(open) > 0 && open[len(open)-1].indent >= indent; {
			open = open[:len(open)-1]
		}
		name, value, assigns := strings.Cut(text, "=")
		name, value = strings.TrimSpace(name), strings.TrimSpace(value)
		switch {
		case assigns && indent == 0 && name == "title":
			r.Name = value
			continue
		case assigns && (indent == 0 || isIdentifier(name)), text == "$meta", len(open) > 10:
			r.around.add(text)
			skip = indent
			continue
		}
		it := weightedItem(i+1, text)
		own := draft{name: it.text, key: it.text}
		if len(open) > 0 {
			parent := &open[len(open)-1]
			if parent.list == nil {
				parent.list = r.add(parent.draft)
			}
			own = parent.draft
			own.descend(it.text)
			own.key += "." + own.name
			if text, _, coded := strings.Cut(it.text, "^["); coded {
				it.text = text
				parent.list.note("Weights that are worked out in code were left out, so each counts as 1.")
			}
			it.text = r.perchanceText(parent.list, it.text)
			parent.list.items = append(parent.list.items, it)
		}
		open = append(open, level{indent: indent, draft: own})
	}
	r.dropWrappers()
}

// dropWrappers takes out a list that only gives the title, or only calls one other.
func (r *reader) dropWrappers() {
	var kept []*draft
	known := countBy(r.drafts, func(d *draft) string { return d.key })
	for _, d := range r.drafts {
		for _, it := range d.items {
			resolve(it.text, func(key, otherwise string) string {
				if known[key] == 0 {
					d.note("There is no list for %.40s here, so it stays as it is written.", otherwise)
				}
				return ""
			})
		}
		only := len(d.items) == 1 && len(r.drafts) > 1
		text := d.items[0].text
		parts := strings.Split(text, linkMark)
		switch {
		case only && d.key == "title":
			r.Name = text
		case only && strings.HasPrefix(text, "{import:"):
			r.note("The list “%.40s” only imports another generator, so it is left out.", d.name)
		case only && d.key == "output" && len(parts) == 4 && parts[0] == "" && parts[3] == "":
			r.note("The list “output” only calls another, so it is left out.")
		default:
			kept = append(kept, d)
		}
	}
	r.drafts = kept
}

// perchanceText turns [lists] into calls, {1-6} into dice, and {a|b} into a table.
func (r *reader) perchanceText(d *draft, item string) string {
	return perchancePattern().ReplaceAllStringFunc(item, func(found string) string {
		inner := found[1:max(1, len(found)-1)]
		s := cellSpans(inner)
		options := strings.Split(inner, "|")
		switch {
		case found == `\s`, found == `\n`, found == `\t`:
			return " "
		case found[0] == '\\':
			return found[1:]
		case found[0] == '[' && isIdentifier(strings.ReplaceAll(inner, ".", "")):
			key := inner
			for _, method := range words("perchance method").all() {
				key = strings.ReplaceAll(key, "."+method, "")
			}
			if key != strings.TrimSuffix(inner, ".selectOne") {
				d.note("Changes of form, as in %.40s, are not made.", found)
			}
			return link(key, "["+inner+"]")
		case found[0] == '[':
		case inner == "a" || inner == "A":
			return inner + "(n)"
		case inner == "s":
			return "(s)"
		case len(s) == 1 && s[0].to > s[0].from && s[0].from >= 0:
			return roll(flatOver(s[0].from, s[0].to))
		case len(options) > 1 && len(filled(options)) == len(options) && len(r.drafts) <= maxTables:
			choice := r.add(draft{name: text.T("%s choice // a table’s name", d.name), parents: d.parents})
			for _, option := range options {
				choice.items = append(choice.items, weightedItem(0, r.perchanceText(choice, option)))
			}
			return r.call(choice)
		}
		d.note("Perchance’s code, such as %.40s, stays as it is written.", found)
		return found
	})
}
