package tablefile

import (
	"cmp"
	"slices"
	"strings"

	"yesand/rules/dice"
	"yesand/rules/table"
)

var (
	tagPattern = pattern(`(?is)<script\b.*?(?:</script>|$)|<style\b.*?(?:</style>|$)|<!--.*?(?:-->|$)|</?[a-z][^<>]*>`)
	// Foundry writes rolls as [[/r 2d6]], and links as @UUID[id]{label}.
	enricherPattern = pattern(
		`(?:\[\[(?:/\w+ )?((?:[^\[\]]|\[[^\[\]]*\])*)\]\]|[@&]\w+\[([^\[\]]*)\])(?:\{([^{}]*)\})?`,
	)
)

// foundryText gives a result's words, in any version of Foundry.
func (d *draft) foundryText(result node) string {
	name := cmp.Or(d.fromHTML(result.get("text").text), table.Line(result.get("name").text))
	target := result.get("documentUuid", "documentId", "resultId").text
	if kind := result.get("type").text; kind != "0" && kind != "text" && name != "" {
		name = foundryLink(result.get("documentCollection", "collection").text+"."+target, name)
	}
	description := d.fromHTML(result.get("description").text)
	if name == "" || description == "" || description == unlinked(name) {
		return cmp.Or(name, description)
	}
	return name + ": " + description
}

// foundryLink calls the table that an address such as RollTable.id leads to. A link
// to anything else is its label.
func foundryLink(address, label string) string {
	id := address[strings.LastIndexByte(address, '.')+1:]
	label = cmp.Or(label, id)
	if slices.ContainsFunc(headerWords(address), words("foundry table").has) && !strings.Contains(address, ".Item.") {
		label = "{" + tidyName(label) + "}"
	}
	return link(id, label)
}

// fromHTML gives the words of a description.
func (d *draft) fromHTML(html string) string {
	if !strings.ContainsAny(html, "<&[") {
		return table.Line(html)
	}
	text := entities(tagPattern().ReplaceAllStringFunc(html, tagSpace))
	return table.Line(enricherPattern().ReplaceAllStringFunc(text, func(found string) string {
		parts := enricherPattern().FindStringSubmatch(found)
		inner, address, label := parts[1], parts[2], parts[3]
		if found[0] != '[' {
			return foundryLink(address, label)
		}
		if notation, same := foundryRoll(inner); same {
			// A label may say more than the dice, as in "2d6 days".
			_, words := findDice(label)
			return strings.TrimSpace("{" + notation + "} " + words)
		}
		if rollsDicePattern().MatchString(inner) {
			d.note("Rolls such as “%.40s” cannot be made here as Foundry makes them, so they stay as text.", inner)
		}
		return cmp.Or(label, inner)
	}))
}

// flavourPattern finds the labels, options and comment of a formula, which may stand anywhere in it.
var flavourPattern = pattern(`\[[^\[\]]*\]|#.*|formula=|\s[a-z]{3,}(?:=\S+|\b)`)

// foundryRoll gives our notation for a formula, if there is any that means the same.
func foundryRoll(formula string) (notation string, same bool) {
	return dice.FromFoundry(strings.TrimSpace(flavourPattern().ReplaceAllString(formula, "")))
}

var rollsDicePattern = pattern(`(?i)(?:^|[^a-z])d\d`)

// dropReplaced keeps the last table of each id, since a pack appends its changes.
func (r *reader) dropReplaced() {
	left := countBy(r.drafts, func(d *draft) string { return d.key })
	for i, d := range r.drafts {
		if left[d.key]--; d.key != "" && left[d.key] > 0 {
			r.note("An earlier copy of “%.60s” is left out.", d.name)
			r.drafts[i] = nil
		}
	}
	r.drafts = slices.DeleteFunc(r.drafts, func(d *draft) bool { return d == nil })
}
